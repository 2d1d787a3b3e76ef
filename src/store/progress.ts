import type { CampaignStep } from '../mazer/campaign/campaign';
import { type Course, courseOf } from '../mazer/rules/course';
import type { Replay } from '../mazer/run/replay';
import type { Setup } from './config/load';
import { listShippedMaps, loadShippedMap, type NamedMap, stepOf } from './library';
import { Bests } from './records/bests';

/** How a player has done on one map of the campaign. Any cleared run, at any speed, has a medal. */
export interface StepProgress {
  readonly step: CampaignStep;
  readonly map: NamedMap;
  readonly course: Course;
  readonly best: Replay | undefined;
}

/** In the order of play, at the difficulty in force. Each map is read only when it is reached. */
export function* progressOf(
  { home, config, player }: Setup,
  bests = new Bests(home, player),
): Generator<StepProgress, void> {
  for (const entry of listShippedMaps()) {
    const step = stepOf(entry);
    if (!step) continue;
    const map = loadShippedMap(entry.path);
    const course = courseOf(map, config);
    yield { step, map, course, best: bests.on(course) };
  }
}

/** Where Continue leads. There is none once every map has a medal. */
export function firstWithoutMedal(setup: Setup): StepProgress | undefined {
  for (const progress of progressOf(setup)) if (!progress.best) return progress;
  return undefined;
}
