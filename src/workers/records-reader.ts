import { InputError } from '../core/input-error';
import type { RunRecord } from '../mazer/records/leaderboard';
import { checkReplay, type Replay } from '../mazer/run/replay';
import { type CheckedMaps, parseReplay } from '../mazer/run/replay-text';
import { readStoredText } from '../system/read-text';

/** More than the standard rules let any game last. Playing through a stranger's longer claim would only waste time. */
const MOST_TICKS = 500_000;

/** Why a file is no record, in a word or two. */
export type Fault = 'false' | 'not cleared' | 'damaged' | 'too large' | 'not a plain file' | 'unreadable';

export class RecordError extends InputError {
  constructor(
    readonly fault: Fault,
    reason: string,
    file: string,
  ) {
    super(reason, { file });
  }
}

/** The replay in a text, if it clears its map as it claims. Anything else is an `InputError`. */
export function parseRecord(text: string, file: string, checkedMaps?: CheckedMaps): Replay {
  const replay = parseReplay(text, file, checkedMaps);
  if (replay.ticks > MOST_TICKS) throw new RecordError('too large', 'the run is too long to be a record', file);
  const { isCleared, problem } = checkReplay(replay);
  if (problem) throw new RecordError('false', `the replay does not hold: ${problem}`, file);
  if (!isCleared) throw new RecordError('not cleared', 'the run does not clear its map', file);
  return replay;
}

export const readRecord = (file: string, checkedMaps?: CheckedMaps): Replay =>
  parseRecord(readStoredText(file), file, checkedMaps);

export const recordOf = ({ player, speed, date, pauses, score, ticks }: Replay, file: string): RunRecord => ({
  player,
  speed,
  date,
  pauses,
  score,
  ticks,
  file,
});
