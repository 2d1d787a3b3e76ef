import type { Replay } from '../../../mazer/race/replay';
import { Rivals } from '../../../mazer/race/rivals';
import type { FinishedRun } from '../../../mazer/results/result';
import type { Course } from '../../../mazer/rules/course';
import type { MazerGame } from '../../../mazer/rules/game';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import type { Scene } from '../../kit/scene';
import { whatFollows } from '../campaign/onward';
import { EndingScene } from './ending';
import { PlayScene } from './play';
import type { PlayRequest } from './play-request';
import { ReplayScene } from './replay';
import { Tries } from './tries';

/** A game that counts. */
export function playScene(app: App, map: NamedMap, request: PlayRequest = {}): Scene {
  const next = request.next ?? whatFollows(app, map);
  return new Tries(app, map, { ...request, next }).next();
}

/** A game that does not count. `onEnd` is called with the board still on top, once no key is held any more. */
export function testPlayScene(
  app: App,
  course: Course,
  onEnd: (run: { game: MazerGame; replay: FinishedRun }) => void,
): Scene {
  const restart = () => app.replace(testPlayScene(app, course, onEnd));
  return new PlayScene(
    app,
    new Rivals(course, 'best'),
    app.config.speed,
    {
      restart,
      giveUp: () => app.pop(),
      end(run) {
        const goOn = () => onEnd({ game: run.view.pace.runner.game, replay: run.replay });
        app.replace(new EndingScene(app, run, { goesOn: 'soon', goOn, restart, leave: goOn }));
      },
    },
    'test',
  );
}

export const replayScene = (app: App, title: string, replay: Replay): Scene =>
  new ReplayScene(app, title, replay, replay);

export const parScene = (app: App, course: Course): Scene => new ReplayScene(app, 'Par', course);
