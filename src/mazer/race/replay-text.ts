import * as v from 'valibot';
import { DIRECTION_NAMES } from '../../core/direction';
import { InputError } from '../../core/input-error';
import { parseObject } from '../../core/json';
import { describeRange, isInRange, type NumberRange } from '../../core/numbers';
import { remember } from '../../core/remember';
import { alternatives, quoted } from '../../core/text';
import { graphemes } from '../../core/text-cells';
import { isDay } from '../daily/calendar';
import { checkMap } from '../map/check';
import { parseSize, sizeFault } from '../map/map-text';
import { LONGEST_NAME, tidyName } from '../results/player';
import type { Input } from '../rules/game';
import { isStandardSize, type MapSize, STANDARD_SIZE, sizeText } from '../rules/map';
import { DIFFICULTIES, RULE_RANGES, SPEEDS, scoreAt } from '../rules/rules';
import type { Replay, Turn } from './replay';
import { type Dash, halfTicksOf } from './time';

const FORMAT = 'mazer-replay';
/**
 * The second has a `size`, and in the third a dash saves points. A run gets the lowest version that holds it, so that
 * older releases read all that they can.
 */
const VERSIONS = { standard: 1, sized: 2, dashed: 3 };
const INPUT_NAMES: readonly string[] = [...DIRECTION_NAMES, 'stop'];

type Refuse = (field: string, fault: string) => InputError;

export function formatReplay(replay: Replay): string {
  const { name, difficulty, rules, player, speed, date, pauses, storedScore, ticks, board } = replay;
  const turns = replay.turns.map(([tick, input]) => `${tick}:${INPUT_NAMES[input]}`).join(' ');
  const dashes = replay.dashes?.map((dash) => dash.join('-')).join(' ') || undefined;
  const size = isStandardSize(board) ? undefined : sizeText(board);
  const version = VERSIONS[dashes && storedScore === undefined ? 'dashed' : size ? 'sized' : 'standard'];
  const fields = {
    name,
    difficulty,
    rules,
    player,
    speed,
    date,
    pauses,
    score: storedScore ?? replay.score,
    ticks,
    turns,
    dashes,
    size,
    map: board.toLines(),
  };
  return `${JSON.stringify({ format: FORMAT, version, ...fields }, null, 2)}\n`;
}

export const isDate = (text: unknown): text is string => typeof text === 'string' && isDay(text);

const inRange = (range: NumberRange) =>
  v.custom<number>((value) => isInRange(value, range), `must be ${describeRange(range)}`);
const oneOf = <Word extends string>(words: readonly Word[]) => v.picklist(words, `must be ${alternatives(words)}`);

export const STORED_RULES = v.object(
  {
    lives: inRange(RULE_RANGES.lives),
    startingScore: inRange(RULE_RANGES.startingScore),
    foodBonus: inRange(RULE_RANGES.foodBonus),
    decay: inRange(RULE_RANGES.decay),
  },
  'must hold lives, startingScore, foodBonus and decay',
);

const STORED_REPLAY = v.object({
  version: v.pipe(
    inRange({ least: 1, most: 1000 }),
    v.maxValue(VERSIONS.dashed, ({ input }) => `is ${input}, from a newer Mazer; upgrade to play it`),
  ),
  difficulty: oneOf(DIFFICULTIES),
  name: v.string('must be text'),
  rules: STORED_RULES,
  score: inRange({ least: 0, most: 100_000_000 }),
  ticks: inRange({ least: 1, most: 10_000_000 }),
  turns: v.string('must be text such as "0:right 12:up"'),
  dashes: v.nullish(v.string('must be text such as "3-14 20-31"')),
  map: v.array(v.string('must be a list of rows'), 'must be a list of rows'),
  player: v.nullish(v.string('must be text')),
  speed: v.nullish(oneOf(SPEEDS)),
  date: v.nullish(v.custom<string>(isDate, 'must be a date such as "2027-01-31"')),
  pauses: v.nullish(inRange({ least: 0, most: 10_000_000 })),
});

/** What a field must be. The schema tells that only of a value, so it is shown one that no field takes. */
function demandOn(field: string): string | undefined {
  const fields: v.ObjectEntries = { ...STORED_REPLAY.entries, ...STORED_RULES.entries };
  return v.safeParse(fields[field], null).issues?.[0].message;
}

function tidyPlayer(player: string): string | undefined {
  // One character can be piled high with accents, so the length is bounded before the characters are counted.
  const name = tidyName(player.slice(0, LONGEST_NAME * 32));
  return graphemes(name).slice(0, LONGEST_NAME).join('').trimEnd() || undefined;
}

function readTurns(text: string, refuse: Refuse): Turn[] {
  let previous = -1;
  return (text.match(/\S+/g) ?? []).map((word) => {
    const colon = word.indexOf(':');
    const tick = word.slice(0, colon);
    const input = /^\d{1,8}$/.test(tick) ? INPUT_NAMES.indexOf(word.slice(colon + 1)) : -1;
    if (input < 0) throw refuse('turns', `holds ${quoted(word)}, which is not a turn such as "12:up"`);
    if (Number(tick) <= previous) throw refuse('turns', `has ${quoted(word)} out of order`);
    previous = Number(tick);
    return [previous, input as Input];
  });
}

function readDashes(text: string, refuse: Refuse): Dash[] {
  let previous = -1;
  return (text.match(/\S+/g) ?? []).map((word) => {
    const [, first, last] = (/^(\d{1,8})-(\d{1,8})$/.exec(word) ?? []).map(Number);
    if (first === undefined) throw refuse('dashes', `holds ${quoted(word)}, which is not a dash such as "3-14"`);
    if (first <= previous || last < first) throw refuse('dashes', `has ${quoted(word)} out of order`);
    previous = last;
    return [first, last];
  });
}

/** Checking a map costs more than the rest of a replay, and most replays are of a few maps. By their text, oldest first. */
const checkedMaps = new Map<string, Replay['board']>();
const MOST_CHECKED_MAPS = 64;

function readSize(text: unknown, refuse: Refuse): MapSize {
  const size = typeof text === 'string' ? parseSize(text) : undefined;
  if (!size) throw refuse('size', 'must be text such as "60x160"');
  const fault = sizeFault(size);
  if (fault) throw refuse('size', fault);
  return size;
}

function readMap(rows: string[], size: MapSize, refuse: Refuse): Replay['board'] {
  const heading = isStandardSize(size) ? [] : [`size ${sizeText(size)}`];
  const text = [...heading, ...rows].join('\n');
  const known = checkedMaps.get(text);
  const { board, problems } = known ? { board: known, problems: [] } : checkMap(text);
  const row = problems.length > 0 ? problems[0].line - heading.length : undefined;
  if (row) throw refuse('map', `has a fault in row ${row}: ${problems[0].message}`);
  if (row === 0 || sizeText(board) !== sizeText(size))
    throw refuse('map', `must be ${size.height} rows of ${size.width}`);
  remember(checkedMaps, text, board, MOST_CHECKED_MAPS);
  return board;
}

/**
 * Before the third version a dashed cell cost a whole tick's points. They are given back, so a false claim stays as
 * false as it was. A run whose score ran out would now go on, so it is taken as walked.
 */
function withDashesCounted(run: Replay): Replay {
  if (run.score === 0) return { ...run, dashes: undefined };
  const unclamped = { ...run.rules, startingScore: Number.MAX_SAFE_INTEGER };
  const saved = scoreAt(unclamped, halfTicksOf(run) / 2, 0) - scoreAt(unclamped, run.ticks, 0);
  return { ...run, score: run.score + saved, storedScore: run.score };
}

export function parseReplay(text: string, file: string): Replay {
  const data = parseObject(text);
  if (data?.format !== FORMAT) {
    const cause = text.includes(FORMAT) ? 'this replay is damaged: it is not valid JSON' : 'this is not a Mazer replay';
    throw new InputError(`${cause}; use a file from the replays folder`, { file, line: 1 });
  }
  const refuse: Refuse = (field, fault) => {
    const line = text.slice(0, Math.max(0, text.indexOf(`"${field}":`))).split('\n').length;
    return new InputError(`"${field}" ${fault}`, { file, line });
  };
  const shape = v.safeParse(STORED_REPLAY, data, { abortEarly: true });
  if (!shape.success) {
    const [{ path = [], input, message }] = shape.issues;
    const field = String(path.findLast(({ type }) => type === 'object')?.key);
    throw refuse(field, input === undefined ? `is missing; it ${demandOn(field)}` : message);
  }
  const { version, name, difficulty, rules, score, ticks, turns, dashes, map, player, speed, date, pauses } =
    shape.output;
  const hasSize = version === VERSIONS.sized || (version === VERSIONS.dashed && data.size != null);
  const replay = {
    name,
    difficulty,
    rules,
    score,
    ticks,
    turns: readTurns(turns, refuse),
    dashes: dashes == null ? undefined : readDashes(dashes, refuse),
    board: readMap(map, hasSize ? readSize(data.size, refuse) : STANDARD_SIZE, refuse),
    player: tidyPlayer(player ?? ''),
    speed: speed ?? undefined,
    date: date ?? undefined,
    pauses: pauses ?? undefined,
  };
  return version < VERSIONS.dashed && replay.dashes?.length ? withDashesCounted(replay) : replay;
}
