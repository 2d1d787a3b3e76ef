import { isUtf8 } from 'node:buffer';
import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { attempt, InputError } from '../../core/input-error';
import { checkReplay, type Replay } from '../../mazer/race/replay';
import { formatReplay, parseReplay } from '../../mazer/race/replay-text';
import { halfTicksOf } from '../../mazer/race/time';
import type { Result } from '../../mazer/results/result';
import { fileError } from '../../system/file-error';
import { fingerprint } from '../../system/ids';
import { MOST_TEXT_BYTES } from '../../system/read-text';
import { makeFolderFor, writeText } from '../../system/write-file';
import { type KnownCourse, knownCourse, runKey, runKeyInName } from './keys';

/** More than the standard rules let any game last. Playing through a stranger's longer claim would only waste time. */
const MOST_TICKS = 500_000;

/** Why a file is no record, in a word or two. */
export type Fault = 'false' | 'not cleared' | 'damaged' | 'too large' | 'not a plain file' | 'unreadable' | 'not UTF-8';

export class RecordError extends InputError {
  constructor(
    readonly fault: Fault,
    reason: string,
    file: string,
  ) {
    super(reason, { file });
  }
}

export const notPlain = (file: string) => new RecordError('not a plain file', 'this is not a plain file', file);

function readPlainFile(file: string, followsLinks: boolean): string {
  let descriptor: number | undefined;
  try {
    // Without waiting: it may be a pipe that would never answer.
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK | (followsLinks ? 0 : constants.O_NOFOLLOW));
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw notPlain(file);
    if (stats.size > MOST_TEXT_BYTES) throw new RecordError('too large', 'the file is over 1 MB', file);
    const bytes = readFileSync(descriptor);
    if (!isUtf8(bytes)) throw new RecordError('not UTF-8', 'this is not UTF-8, as a replay is; save it so', file);
    return new TextDecoder().decode(bytes);
  } catch (error) {
    const known = fileError(error, file, 'read');
    throw known instanceof InputError && known !== error ? new RecordError('unreadable', known.reason, file) : known;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A replay that holds, and whether it clears its map. Anything else is an `InputError`. */
function readChecked(file: string, followsLinks = true): { text: string; replay: Replay; isCleared: boolean } {
  const text = readPlainFile(file, followsLinks);
  const replay = parseReplay(text, file);
  if (replay.ticks > MOST_TICKS) throw new RecordError('too large', 'the run is too long to be a record', file);
  const { isCleared, problem } = checkReplay(replay);
  if (problem) throw new RecordError('false', `the replay does not hold: ${problem}`, file);
  return { text, replay, isCleared };
}

/** A result whose moves are known. */
export interface PlayedResult extends Result {
  readonly course: KnownCourse;
}

export function resultOf(replay: Replay, isCleared: boolean, file?: string, id = runKey(replay)): PlayedResult {
  const { score, player, ticks, speed, date, pauses } = replay;
  const course = knownCourse(replay);
  return { id, score, player, course, isCleared, ticks, halfTicks: halfTicksOf(replay), speed, date, pauses, file };
}

/** An `InputError` unless the file is a replay that plays as it claims. */
export function readResult(file: string, followsLinks = true): PlayedResult {
  const { text, replay, isCleared } = readChecked(file, followsLinks);
  // For a file that Mazer wrote, both are its `runKey`, which costs more to work out again.
  return resultOf(replay, isCleared, file, runKeyInName(file) ?? fingerprint(text));
}

/** The replay of a result, under the result's name. An `InputError` if it has none, or its file has gone since. */
export function replayOf({ file, player }: Result): Replay {
  if (file === undefined) throw new InputError('Only the score of this run was kept, not its moves.');
  return { ...readChecked(file).replay, player };
}

/** The replays of those results that still have one. */
export const replaysOf = (results: readonly Result[]): Replay[] =>
  results.map((one) => attempt(() => replayOf(one))).filter((run): run is Replay => !(run instanceof InputError));

export async function writeReplay(file: string, replay: Replay): Promise<void> {
  makeFolderFor(file);
  await writeText(file, formatReplay(replay));
}
