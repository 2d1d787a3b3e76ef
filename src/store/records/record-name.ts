import { withoutAccents } from '../../core/text';
import { DIFFICULTIES, SPEEDS } from '../../mazer/rules/rules';
import type { Replay } from '../../mazer/run/replay';
import { formatReplay } from '../../mazer/run/replay-text';
import { fingerprint } from '../../system/fingerprint';
import { courseKey } from '../../workers/records-key';
import { labelOf } from '../course-file';

/** `MAP-COURSEKEY.json`, as replays were named before they had players, or with `-SPEED-PLAYER-FINGERPRINT` added. */
const RECORD_NAME = new RegExp(
  `-((?:${DIFFICULTIES.join('|')})-[0-9a-f]{12})(-(?:${SPEEDS.join('|')}|any)-[A-Za-z0-9-]+-[0-9a-f]{12})?\\.json$`,
);

/** The key of the course that a file is named for, if its name is one of ours. */
export const courseKeyInName = (name: string): string | undefined => RECORD_NAME.exec(name)?.[1];

/** Stands for one run, whatever its file is called. It is stored, so a replay's text must stay as it is. */
export const runFingerprint = (replay: Replay): string => fingerprint(formatReplay(replay));

/** Different runs never share a name, so a record is written once and needs no lock, here or in a club. */
export function recordName(replay: Replay): string {
  const { name, speed = 'any', player = '' } = replay;
  const playerLabel = labelOf(withoutAccents(player), 'player');
  return `${[labelOf(name, 'map'), courseKey(replay), speed, playerLabel, runFingerprint(replay)].join('-')}.json`;
}
