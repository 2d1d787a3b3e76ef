import { basename } from 'node:path';
import { printable } from '../core/text';

/** A map or world that can be asked for by name. */
export interface LibraryEntry {
  /** Opens this file, and no other in the library. */
  readonly name: string;
  readonly path: string;
  readonly isShipped: boolean;
}

const TEXT_EXTENSION = /\.txt$/i;

/** A file's name without `.txt`. A shipped one also loses its number: `08-spiral.txt` is `spiral`. */
export function stemOf(fileName: string, isShipped: boolean): string {
  const stem = fileName.replace(TEXT_EXTENSION, '');
  return isShipped ? stem.replace(/^\d\d-/, '') : stem;
}

/** As a name is shown and typed: accents composed, and what cannot be seen spelt out. */
const displayed = (name: string): string => printable(name.normalize()).replace(/^\s|\s$/g, '\\x20');

const folded = (name: string): string => displayed(name).toLowerCase();

const ownerPrefix = (isShipped: boolean): string => (isShipped ? 'shipped/' : 'yours/');

/** A name that also says whose the map is. No file can have taken it, since it holds a slash. */
export const fullNameOf = ({ name, isShipped }: LibraryEntry): string =>
  name.startsWith(ownerPrefix(isShipped)) ? name : ownerPrefix(isShipped) + name;

/** Gives each of a folder's files a name of its own: its stem, or its whole name if the stem is taken. */
export function namesFor(fileNames: readonly string[], isShipped: boolean): string[] {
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
export function withoutNameClashes(shipped: readonly LibraryEntry[], own: readonly LibraryEntry[]): LibraryEntry[] {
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
