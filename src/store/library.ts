import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Board } from '../core/board';
import { attempt, InputError } from '../core/input-error';
import { printable } from '../core/text';
import type { World } from '../mario/world/world';
import { parseSpelledWorld, parseWorld } from '../mario/world/world-text';
import { CAMPAIGN, type CampaignStep, campaignStep } from '../mazer/campaign/chapters';
import { parseMap } from '../mazer/map/check';
import { generateMap, type MapOptions } from '../mazer/map/generate/generate';
import { mazeNamed, mazeNames } from '../mazer/map/generate/name';
import { readMapText } from '../mazer/map/map-text';
import { type Replay, replayProblem } from '../mazer/race/replay';
import { parseReplay } from '../mazer/race/replay-text';
import { formatMap } from '../mazer/rules/map';
import { STANDARD_RULES } from '../mazer/rules/rules';
import { listFolder, shipped } from '../system/folders';
import { displayName, kindOfPath, readStoredText, readText, readUtf8, STANDARD_STREAM } from '../system/read-text';
import { CLUB_PREFIX, type ClubMap, clubMapsOf, findClubMap } from './club-maps';
import type { Home } from './home';
import { shippedPar } from './par-table';
import { type CourseRecords, mapKey, replayOf, scanOnce } from './results/results';

/** A map or world that can be asked for by name. */
export interface LibraryEntry {
  /** Opens this file, and no other in the library. */
  readonly name: string;
  readonly path: string;
  readonly isShipped: boolean;
}

const TEXT_EXTENSION = /\.txt$/i;

/** A file's name without `.txt`. A shipped one also loses its number: `08-spiral.txt` is `spiral`. */
function stemOf(fileName: string, isShipped: boolean): string {
  const stem = fileName.replace(TEXT_EXTENSION, '');
  return isShipped ? stem.replace(/^\d\d-/, '') : stem;
}

/** As a name is shown and typed: accents composed, and what cannot be seen spelt out. */
const displayed = (name: string): string => printable(name.normalize()).replace(/^\s|\s$/g, '\\x20');

const folded = (name: string): string => displayed(name).toLowerCase();

const ownerPrefix = (isShipped: boolean): string => (isShipped ? 'shipped/' : 'yours/');

/** A name that also says whose the map is. No file can have taken it, since it holds a slash. */
const fullNameOf = ({ name, isShipped }: LibraryEntry): string =>
  name.startsWith(ownerPrefix(isShipped)) ? name : ownerPrefix(isShipped) + name;

/** Gives each of a folder's files a name of its own: its stem, or its whole name if the stem is taken. */
function namesFor(fileNames: readonly string[], isShipped: boolean): string[] {
  const wholeNames = new Set(fileNames.map(displayed));
  const taken = new Set<string>();
  return fileNames.map((fileName) => {
    const [stem, whole] = [displayed(stemOf(fileName, isShipped)), displayed(fileName)];
    let name = wholeNames.has(stem) || taken.has(stem) ? whole : stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem}~${copy}`;
    taken.add(name);
    return name;
  });
}

/** Where a player's map has a shipped one's name, the player's keeps it. */
function withoutNameClashes(shipped: readonly LibraryEntry[], own: readonly LibraryEntry[]): LibraryEntry[] {
  const taken = new Set(own.map(({ name }) => name));
  return shipped.map((item) => (taken.has(item.name) ? { ...item, name: fullNameOf(item) } : item));
}

/** The listed name comes first, then the file's name, then either in any letter case. On a tie the player's wins. */
export function findEntry(name: string, library: readonly LibraryEntry[]): LibraryEntry | undefined {
  const ownFirst = library.toSorted((a, b) => Number(a.isShipped) - Number(b.isShipped));
  const listedNames = (item: LibraryEntry) => [item.name, fullNameOf(item)];
  const fileNames = ({ path }: LibraryEntry) => [basename(path), stemOf(basename(path), false)];
  const find = (wanted: string, namesOf: (item: LibraryEntry) => string[], form: (name: string) => string) => {
    const target = form(wanted);
    return ownFirst.find((item) => namesOf(item).some((one) => form(one) === target));
  };
  return (
    find(name, listedNames, displayed) ??
    find(name, fileNames, displayed) ??
    find(name, listedNames, folded) ??
    find(name, fileNames, folded) ??
    find(name.replace(TEXT_EXTENSION, ''), listedNames, folded)
  );
}

export interface NamedMap {
  readonly name: string;
  readonly board: Board;
  /** Absent for a map that has no file, such as a random one. */
  readonly path?: string;
  /** What made it, if it was generated. */
  readonly maze?: MapOptions;
}

export interface NamedWorld {
  readonly name: string;
  readonly world: World;
}

/** What a MAP stands for: a file, not read yet, or a maze to generate, or a map in the club. */
export type MapSource =
  | { readonly path: string; readonly isShipped: boolean }
  | { readonly path?: undefined; readonly name: string; readonly maze: MapOptions }
  | { readonly path?: undefined; readonly club: ClubMap };

const SHIPPED_MAPS = shipped('maps');
const SHIPPED_WORLDS = shipped('assets', 'worlds');

/** What a map or world in a file is called on the screen and in its records. */
export const nameOf = (path: string): string =>
  stemOf(basename(displayName(path)), [SHIPPED_MAPS, SHIPPED_WORLDS].includes(dirname(path)));

function entriesIn(folder: string, isShipped: boolean): LibraryEntry[] {
  const fileNames = listFolder(folder).filter(
    (name) => !/(\.bak|\.lock|~)$/.test(name) && kindOfPath(join(folder, name)) === 'file',
  );
  return namesFor(fileNames, isShipped).map((name, index) => ({
    name,
    path: join(folder, fileNames[index]),
    isShipped,
  }));
}

/** A shipped map's place in the campaign. A player's map of the same name has none. */
export const stepOf = ({ path }: { readonly path?: string }): CampaignStep | undefined =>
  path !== undefined && dirname(path) === SHIPPED_MAPS ? campaignStep(nameOf(path)) : undefined;

let shippedList: readonly LibraryEntry[] | undefined;

/** The shipped maps in the order of play, each under its own name whatever the player has. */
export function listShippedMaps(): LibraryEntry[] {
  const placeOf = (map: LibraryEntry) => stepOf(map)?.number ?? CAMPAIGN.length + 1;
  shippedList ??= entriesIn(SHIPPED_MAPS, true).sort((a, b) => placeOf(a) - placeOf(b));
  return [...shippedList];
}

/** The shipped maps and then the player's own. If the player's folder cannot be read, `problem` says why. */
export function readLibrary(home: Home): { maps: LibraryEntry[]; problem?: InputError } {
  const own = attempt(() => entriesIn(home.maps, false));
  if (own instanceof InputError) return { maps: listShippedMaps(), problem: own };
  return { maps: [...withoutNameClashes(listShippedMaps(), own), ...own] };
}

export const listMaps = (home: Home): LibraryEntry[] => readLibrary(home).maps;

export const listWorlds = (): LibraryEntry[] => entriesIn(SHIPPED_WORLDS, true);

/** Whether an argument is taken for a path before any name is tried. One too long to be a path may be a maze's name. */
export const isFileHere = (argument: string): boolean =>
  argument === STANDARD_STREAM || (existsSync(argument) && kindOfPath(argument) !== 'folder');

/** A missing `caves-old.txt` must be reported, and not pass as the maze of the seed "old.txt". */
const isMeantAsPath = (name: string): boolean =>
  /\.(txt|json|png)$/i.test(name) || (dirname(name) !== '.' && kindOfPath(dirname(name)) === 'folder');

/** The maps in a club's records that are not in the library. */
export function listClubMaps(home: Home, courses?: readonly CourseRecords[]): ClubMap[] {
  if (!home.club) return [];
  const all = courses ?? [...scanOnce({ folder: home.club, isShared: true }).courses.values()];
  if (all.length === 0) return [];
  const keyOf = ({ path, isShipped }: LibraryEntry) =>
    attempt(() => mapKey((isShipped ? loadShippedMap(path) : loadMap(path, readStoredText)).board));
  // Of the player's own, which may be thousands, only those with a name in the club are read.
  const names = new Set(all.map(({ name }) => name));
  const known = new Set(
    listMaps(home).flatMap((map) => (map.isShipped || names.has(nameOf(map.path)) ? [keyOf(map)] : [])),
  );
  return clubMapsOf(all, (course) => known.has(course.mapKey));
}

/** The map of that name in the library, or else the generated maze, or else the club's. The current folder plays no part. */
export function findMapByName(name: string, home: Home): MapSource | undefined {
  const entry = findEntry(name, listMaps(home));
  if (entry || isMeantAsPath(name.replace(/^club\//, ''))) return entry;
  const maze = mazeNamed(name);
  if (maze) return { name: /^daily-/i.test(name) ? name.toLowerCase() : mazeName(maze, home), maze };
  const club = findClubMap(name, listClubMaps(home));
  return club && { club };
}

/** The config's map: one in the library, or else the file at `path`, or else a generated maze. */
export function findConfiguredMap(name: string, path: string, home: Home): MapSource {
  const named = isFileHere(path) ? findEntry(name, listMaps(home)) : findMapByName(name, home);
  return named ?? { path, isShipped: false };
}

/** Reading such a path tells what is wrong with it. A bare name that is not found gets `advice`. */
function unknownName(argument: string, advice: string): string {
  if (kindOfPath(argument) !== 'nothing' || /[/\\]/.test(argument)) return argument;
  throw new InputError(`cannot read: no such file; ${advice}`, { file: argument });
}

/** What a MAP argument stands for: a file at that path, or a map in the library, or a generated maze. */
export function findMap(argument: string, home: Home): MapSource {
  if (isFileHere(argument)) return { path: argument, isShipped: false };
  const found = findMapByName(argument, home);
  if (found) return found;
  const { problem } = readLibrary(home);
  const advice = problem
    ? `your maps were not searched: ${problem.message}`
    : 'check the name, or see "mazer map list"';
  return { path: unknownName(argument, advice), isShipped: false };
}

/** The campaign's maps and the shipped worlds are ours, so they need not wait for the encoding detector. */
const readWith = (read: typeof readText, path: string): string =>
  stepOf({ path }) || dirname(path) === SHIPPED_WORLDS ? readUtf8(path) : read(path);

export const mapTextOf = (source: MapSource, read = readText): string =>
  source.path === undefined ? formatMap(mapOf(source).board) : readWith(read, source.path);

export function mapOf(source: MapSource, read = readText): NamedMap {
  if (source.path !== undefined) return loadMap(source.path, read);
  if ('maze' in source) return { ...source, board: generateMap(source.maze) };
  return { name: source.club.ownName, board: replayOf(source.club.record).board };
}

/** By the text and not the file's name, since a damaged replay still names its format. */
export const isReplay = (text: string): boolean => text.includes('"mazer-replay"');

/** A map, or a replay to race on its own. */
export function gameOf(source: MapSource, read = readText): { map: NamedMap; rival?: Replay } {
  if (source.path === undefined) return { map: mapOf(source) };
  const [text, file] = [mapTextOf(source, read), displayName(source.path)];
  if (!isReplay(text) && !text.trimStart().startsWith('{')) return { map: mapOf(source, () => text) };
  const rival = parseReplay(text, file);
  const problem = replayProblem(rival);
  if (problem) throw new InputError(`the replay does not hold: ${problem}`, { file });
  return { map: { name: rival.name, board: rival.board, path: source.path }, rival };
}

/** For screens, which must never wait on a pipe. A file outside the library is theirs to open only through `Files`. */
export function storedMapOf(home: Home, source: MapSource): NamedMap {
  if (source.path === undefined) return mapOf(source);
  if (dirname(source.path) === SHIPPED_MAPS) return loadShippedMap(source.path);
  if (dirname(source.path) === home.maps) return mapOf(source, readStoredText);
  throw new Error('a screen asked for a map that is not in the library');
}

/** The playable map that a MAP argument stands for. */
export const openMap = (argument: string, home: Home): NamedMap => mapOf(findMap(argument, home));

/** The name to show for a generated maze: the shortest that no file and no map in the library has taken. */
export function mazeName(maze: MapOptions, home: Home, isFile = isFileHere): string {
  const names = mazeNames(maze);
  const library = listMaps(home);
  return names.find((name) => !isFile(name) && !findEntry(name, library)) ?? names[0];
}

export const mazeOf = (maze: MapOptions, home: Home, isFile = isFileHere): NamedMap =>
  mapOf({ name: mazeName(maze, home, isFile), maze });

/** The name to type, in the current folder, for a map in the library. */
export const argumentFor = (map: LibraryEntry): string =>
  map.name.startsWith('-') || isFileHere(map.name) ? fullNameOf(map) : map.name;

/** The same for a map in the club, whose name anything else comes before. */
export function argumentForClubMap({ name }: ClubMap, library: readonly LibraryEntry[]): string {
  const isTaken =
    name.startsWith('-') || isFileHere(name) || findEntry(name, library) || attempt(() => mazeNamed(name));
  return isTaken ? CLUB_PREFIX + name : name;
}

export function resolveWorld(argument: string): string {
  if (isFileHere(argument) || parseSpelledWorld(argument)) return argument;
  const worlds = listWorlds();
  const advice = `check the name, or use one of ${worlds.map(({ name }) => name).join(', ')}`;
  return findEntry(argument, worlds)?.path ?? unknownName(argument, advice);
}

export function loadMap(path: string, read = readText): NamedMap {
  return { name: nameOf(path), path, board: parseMap(readWith(read, path), displayName(path)) };
}

/** A map that the build has solved needs no search for faults. The splash reads them all. */
function solvedMapAt(path: string): NamedMap | undefined {
  const { board, problems } = readMapText(readWith(readText, path));
  const isSolved = problems.length === 0 && shippedPar(board, STANDARD_RULES.normal);
  return isSolved ? { name: nameOf(path), path, board } : undefined;
}

const shippedMaps = new Map<string, NamedMap>();

/** The shipped maps never change, so each is read once. */
export function loadShippedMap(path: string): NamedMap {
  const map = shippedMaps.get(path) ?? solvedMapAt(path) ?? loadMap(path);
  shippedMaps.set(path, map);
  return map;
}

export const loadShippedMaps = (): NamedMap[] => listShippedMaps().map(({ path }) => loadShippedMap(path));

/** Nothing, if there is none or it cannot be read. */
export function shippedMapNamed(name: string): NamedMap | undefined {
  const entry = listShippedMaps().find((map) => map.name === name);
  const map = entry && attempt(() => loadShippedMap(entry.path));
  return map instanceof InputError ? undefined : map;
}

export function loadWorld(path: string, read = readText): NamedWorld {
  const spelled = kindOfPath(path) === 'nothing' ? parseSpelledWorld(path) : undefined;
  if (spelled) return { name: path, world: spelled };
  return { name: nameOf(path), world: parseWorld(readWith(read, path), displayName(path)) };
}

/** The shipped worlds. Each describes itself on its last line. */
export const loadShippedWorlds = (): (NamedWorld & { readonly note: string })[] =>
  listWorlds().map(({ path }) => ({ ...loadWorld(path), note: readUtf8(path).trim().split('\n').at(-1) ?? '' }));

export const loadDefaultWorld = (): NamedWorld => loadWorld(listWorlds()[0].path);
