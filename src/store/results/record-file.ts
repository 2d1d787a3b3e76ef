import { isUtf8 } from 'node:buffer';
import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { InputError } from '../../core/input-error';
import { checkReplay, type Replay } from '../../mazer/race/replay';
import { parseReplay } from '../../mazer/race/replay-text';
import type { RunRecord } from '../../mazer/results/leaderboard';
import { fileError } from '../../system/file-error';
import { MOST_TEXT_BYTES } from '../../system/read-text';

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

/** The replay in a file, if it clears its map as it claims. Anything else is an `InputError`. */
export function readRecord(file: string, followsLinks = true): Replay {
  const replay = parseReplay(readPlainFile(file, followsLinks), file);
  if (replay.ticks > MOST_TICKS) throw new RecordError('too large', 'the run is too long to be a record', file);
  const { isCleared, problem } = checkReplay(replay);
  if (problem) throw new RecordError('false', `the replay does not hold: ${problem}`, file);
  if (!isCleared) throw new RecordError('not cleared', 'the run does not clear its map', file);
  return replay;
}

export const recordOf = ({ player, speed, date, pauses, score, ticks, dashes }: Replay, file: string): RunRecord => ({
  player,
  speed,
  date,
  pauses,
  score,
  ticks,
  dashes,
  file,
});
