// A room between races: the map or a podium, and everyone's points.

import { clamp, sum } from '../../../core/numbers';
import { fitted, widthOf } from '../../../core/text-cells';
import type { Racer } from '../../../mazer/race/racer';
import type { Member, Room } from '../../../mazer/race/room';
import { clockText, halfTicksOf } from '../../../mazer/race/time';
import { MAP_HEIGHT } from '../../../mazer/rules/map';
import type { SavedRun } from '../../../store/results/results';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, INVERSE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { type Column, drawTable, rankSpan } from '../../kit/widgets/table';
import { campaignStepOf } from '../course-caption';
import { drawMapPreview } from '../map-preview';
import { racerStyle } from '../named-snakes';
import { drawPodium, type PodiumPlace } from '../podium';
import { SIDES } from './controls';
import { foodLegend, OUT_REASONS, progressText } from './race-view';
import { windowProblem } from './room-race';
import { racerName } from './status-row';

const COLUMN_GAP = 4;
const LEAST_NAME_WIDTH = 16;

interface SeatRow {
  readonly name: string;
  readonly seat?: number;
  readonly rank?: number;
  /** The places that they have gained since the round before. */
  readonly rise?: number;
  readonly result?: Span;
  readonly earned?: number;
  readonly points?: number;
  readonly state?: Span;
}

function stateOf(room: Room, member: Member | undefined, theme: Theme, keys: readonly string[] | undefined): Span {
  if (member && keys) return [room.race ? '' : keys[member.seat], theme.key];
  if (!member || member.awaySince !== undefined) return [member ? 'cut off' : 'has left', theme.muted];
  if (member.isReady) return ['ready', theme.good | BOLD];
  return member === room.opener ? ['in charge', theme.accent] : ['not ready', theme.muted];
}

const byName = <Item extends { name: string }>(items: readonly Item[] = []) =>
  new Map(items.map((item) => [item.name, item]));

/** By their totals, then whoever has not raced yet, and then the ghosts. */
function rowsOf(room: Room, theme: Theme, keys: readonly string[] | undefined): SeatRow[] {
  const { race, cup } = room;
  const resultOf = (racer: Racer | undefined): Span | undefined => {
    if (!race || !racer) return undefined;
    const progress = progressText(race, racer);
    return racer.outReason ? [`${progress} ${OUT_REASONS[racer.outReason]}`, theme.muted] : [progress, theme.strong];
  };
  const [standings, before] = [byName(cup.standings()), byName(cup.standings(cup.rounds.length - 1))];
  const [members, racers, lastRound] = [byName(room.members), byName(race?.players), byName(cup.rounds.at(-1))];
  const people = [...new Set([...standings.keys(), ...members.keys()])].map((name): SeatRow => {
    const [member, racer] = [members.get(name), racers.get(name)];
    const { rank, points } = standings.get(name) ?? {};
    const rise = race && rank && (before.get(name)?.rank ?? rank) - rank;
    const earned = race && lastRound.get(name)?.points;
    const [result, state] = [resultOf(racer), stateOf(room, member, theme, keys)];
    return { name, seat: (member ?? racer)?.seat, rank, rise, points, earned, result, state };
  });
  const raced = race?.places.filter(({ racer }) => !racer.run);
  const ghosts =
    raced?.map(({ racer }) => ({ name: racerName(racer), seat: racer.seat, result: resultOf(racer) })) ??
    room.ghostEntrants.map(({ name, seat, replay }): SeatRow => {
      const time = clockText(halfTicksOf(replay), room.settings.speed);
      return { name: racerName({ name, run: undefined }), seat, state: [`${time} to beat`, theme.muted] };
    });
  return [...people, ...ghosts];
}

function drawSeats(canvas: Canvas, rows: readonly SeatRow[], isOneKeyboard: boolean): void {
  const { theme } = canvas;
  const widest = (text: (row: SeatRow) => string | undefined, least: number) =>
    Math.max(least, ...rows.map((row) => widthOf(text(row) ?? '')));
  const has = (field: keyof SeatRow) => rows.some((row) => row[field] !== undefined);
  const styleOf = ({ seat }: SeatRow) => (seat === undefined ? theme.muted : racerStyle(theme, seat));
  const columns: (Column<SeatRow> | false)[] = [
    has('rank') && {
      heading: '#',
      width: widest(({ rank }) => `${rank ?? ''}`, 1),
      cell: ({ rank }) => (rank ? rankSpan(rank, canvas) : undefined),
    },
    rows.some(({ rise }) => rise) && {
      heading: '',
      width: 3,
      cell: ({ rise }) => (!rise ? undefined : rise > 0 ? [`▲${rise}`, theme.good] : [`▼${-rise}`, theme.bad]),
    },
    {
      heading: '',
      width: 3,
      cell: (row) => [(isOneKeyboard ? SIDES[row.seat ?? 0] : 'O').repeat(3), styleOf(row) | INVERSE],
    },
    { heading: 'Name', width: LEAST_NAME_WIDTH, grows: true, cell: (row) => [row.name, styleOf(row) | BOLD] },
    has('result') && { heading: 'Time', width: widest(({ result }) => result?.[0], 7), cell: ({ result }) => result },
    has('points') && {
      heading: 'Points',
      width: 9,
      cell: ({ points, earned }) =>
        points === undefined
          ? undefined
          : [`${points}${earned ? ` (+${earned})` : ''}`, earned ? theme.gold : theme.text],
    },
    { heading: '', width: widest(({ state }) => state?.[0], 9), cell: ({ state }) => state },
  ];
  const shown = columns.filter((column) => column !== false);
  const longerNames = widest(({ name }) => name, LEAST_NAME_WIDTH) - LEAST_NAME_WIDTH;
  const width = Math.min(canvas.width, sum(shown.map((column) => column.width + COLUMN_GAP)) + longerNames);
  drawTable(canvas.middle({ width, height: canvas.height }), rows, shown);
}

/** The first three of a cup that is over, or else of the last race. */
function podiumOf({ cup, race }: Room, theme: Theme): PodiumPlace[] {
  if (cup.isOver)
    return cup
      .standings()
      .flatMap(({ rank, name, points, cleared }) => (cleared > 0 ? [{ rank, name, figure: `${points}` }] : []));
  return (race?.places ?? []).flatMap(({ racer, rank }) =>
    race && racer.finishTime !== undefined
      ? [{ rank, name: racerName(racer), figure: progressText(race, racer), nameStyle: racerStyle(theme, racer.seat) }]
      : [],
  );
}

function whoStarts({ opener }: Room, own: readonly Member[]): string {
  if (!opener) return 'Everyone has left.';
  return `${own.includes(opener) ? 'Enter' : fitted(opener.name, 12)} starts the next race.`;
}

/** The line under the seats, for those at one keyboard. `run` is what they saved of the last race. */
export function messageFor(app: App, room: Room, own: readonly Member[], run: SavedRun | undefined): Span[] {
  const { theme } = app;
  const say = (text: string, style = theme.muted): Span[] => [[text, style]];
  const { cup } = room;
  const [problem, next] = [windowProblem(app, room), whoStarts(room, own)];
  if (problem) return say(problem, theme.gold);
  if (room.secondsLeft !== undefined)
    return say(`The race starts in ${room.secondsLeft} s, or when everyone is ready.`, theme.key);
  if (run?.problem) return say(`Your run was not saved. ${app.explain(run.problem)}`, theme.bad);
  const round = `Round ${cup.rounds.length + 1} of ${cup.courses.length}`;
  if (cup.next) return say(`${round} is on ${fitted(cup.next.name, 24)}. ${next}`, theme.text);
  if (cup.isOver) return say(`That was the last round. ${next}`);
  if (room.settings.isOneKeyboard)
    return room.race ? say('The first to clear the map wins a point.') : foodLegend(SIDES, theme);
  if (own.length === 0) return say(`You are watching. ${next}`);
  if (run?.isRecord) return say('That was your best on this map, and it is in its table.', theme.good);
  if (room.members.length === 1) return say('Friends can join you from the lobby. Ghosts make up the field.');
  return say(next);
}

/** All between the title and the keys. `keys` says, by seat, who steers with which. `own` is always listed. */
export function drawRoom(
  window: Canvas,
  room: Room,
  message: readonly Span[],
  own?: string,
  keys?: readonly string[],
): void {
  const { width, height, theme } = window;
  const { course, isOneKeyboard } = room.settings;
  const all = rowsOf(room, theme, keys);
  const spare = height - 3;
  // Between the rounds of a cup the table matters more than the picture.
  const needed = Math.max(5, room.race && room.cup.next ? all.length + 1 : Math.min(all.length + 1, 9));
  const half = MAP_HEIGHT / 2 + needed <= spare ? MAP_HEIGHT / 2 : 0;
  const top = MAP_HEIGHT + Math.max(needed, all.length + 1) <= spare ? MAP_HEIGHT : half;
  const tableRows = Math.min(Math.max(all.length + 1, 5), spare - top);
  const gap = clamp((spare - top - tableRows) >> 1, 0, 1);
  const page = window.part(0, 1, width, height - 2).middle({ width, height: top + tableRows + 2 * gap + 1 });
  const picture = page.part(0, 0, width, top);
  const podium = podiumOf(room, theme);
  if (top > 0 && (!room.race || room.cup.next)) drawMapPreview(picture, course.board, campaignStepOf(course)?.chapter);
  else if (top > 0 && podium.length > 0) drawPodium(picture, podium);
  else if (top > 0) drawBigText(picture, (top >> 1) - 1, 'NO WINNER', theme.muted);

  const mine = all.slice(tableRows - 2).filter(({ name }) => name === own);
  const first = all.slice(0, tableRows - 2 - mine.length);
  const rows = all.length < tableRows ? all : [...first, ...all.slice(first.length).filter(({ name }) => name === own)];
  const table = page.part(0, top + gap, width, tableRows);
  drawSeats(table, rows, isOneKeyboard);
  if (rows.length < all.length) table.centred(tableRows - 1, [`and ${all.length - rows.length} more`, theme.muted]);
  page.centred(page.height - 1, ...message);
}
