import { InputError } from '../core/input-error';
import type { RunRecord } from '../mazer/records/leaderboard';
import { checkReplay, type Replay } from '../mazer/run/replay';
import { type CheckedMaps, parseReplay } from '../mazer/run/replay-text';
import { readStoredText } from '../system/read-text';

/** The replay in a file, if it clears its map as it claims. Anything else is an `InputError`. */
export function readRecord(file: string, checkedMaps?: CheckedMaps): Replay {
  const replay = parseReplay(readStoredText(file), file, checkedMaps);
  const { isCleared, problem = 'it does not clear the map' } = checkReplay(replay);
  if (!isCleared) throw new InputError(`the replay does not hold: ${problem}`, { file });
  return replay;
}

export const recordOf = ({ player, speed, date, pauses, score, ticks }: Replay, file: string): RunRecord => ({
  player,
  speed,
  date,
  pauses,
  score,
  ticks,
  file,
});
