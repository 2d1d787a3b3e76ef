import { CAMPAIGN } from '../../../mazer/campaign/chapters';
import { type NamedMap, stepOf } from '../../../store/library';
import type { App } from '../../app';
import { mapAfter } from '../choose/next-map';
import type { PlayRequest } from '../play/play-request';

/** Where the result of a game leads. */
export function whatFollows(app: App, map: NamedMap): Exclude<PlayRequest['next'], false | undefined> {
  const step = stepOf(map);
  if (step?.number === CAMPAIGN.length) return { label: 'finale', open: () => app.go.finale() };
  const endsChapter = step && CAMPAIGN[step.number].chapter !== step.chapter;
  const label = map.maze ? 'new maze' : endsChapter ? 'next chapter' : 'next map';
  return { label, open: () => app.go.play(mapAfter(app, map)) };
}
