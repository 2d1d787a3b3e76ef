import type { CampaignStep } from '../mazer/campaign/campaign';
import type { Replay } from '../mazer/race/replay';
import { type Course, courseOf } from '../mazer/rules/course';
import type { Config } from './config/config';
import { listShippedMaps, loadShippedMap, type NamedMap, stepOf } from './library';
import type { Bests } from './results/results';

/** How a player has done on one map of the campaign. Any cleared run, at any speed, has a medal. */
export interface StepProgress {
  readonly step: CampaignStep;
  readonly map: NamedMap;
  readonly course: Course;
  readonly best: Replay | undefined;
}

/** In the order of play, at the difficulty in force. Each map is read only when it is reached. */
export function* progressOf(config: Config, bests: Bests): Generator<StepProgress, void> {
  for (const entry of listShippedMaps()) {
    const step = stepOf(entry);
    if (!step) continue;
    const map = loadShippedMap(entry.path);
    const course = courseOf(map, config);
    yield { step, map, course, best: bests.on(course) };
  }
}
