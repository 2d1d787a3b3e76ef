import { attempt, InputError } from '../../../core/input-error';
import type { Course } from '../../../mazer/rules/course';
import { courseOf } from '../../../mazer/rules/course';
import type { MazerGame } from '../../../mazer/rules/game';
import type { Replay } from '../../../mazer/run/replay';
import { listMaps, loadMap, type NamedMap } from '../../../store/library';
import { loadBestRun } from '../../../store/replays';
import { readStoredText } from '../../../system/read-text';
import type { App } from '../../app';
import type { Scene } from '../../kit/scene';
import type { MenuItem } from '../../kit/widgets/menu';
import { PlayScene } from './play';
import type { PlayRequest } from './play-request';
import { ReplayScene } from './replay';
import { ResultScene } from './result';

/** The next map on the shelf that can be played, going round. */
function mapAfter(app: App, map: NamedMap): NamedMap {
  const shelf = listMaps(app.home);
  const next = shelf.findIndex(({ path }) => path === map.path) + 1;
  for (const { path } of [...shelf.slice(next), ...shelf.slice(0, next)]) {
    const loaded = attempt(() => loadMap(path, readStoredText));
    if (!(loaded instanceof InputError)) return loaded;
  }
  return map;
}

/** A game that counts: it races the best run, and leads to the result and from there to the next game. */
export function playScene(app: App, map: NamedMap, asked: PlayRequest | ((played: NamedMap) => NamedMap) = {}): Scene {
  const request = typeof asked === 'function' ? {} : asked;
  const course = { ...courseOf(map, app.config), ...request.under };
  const best = loadBestRun(app.home, course);
  const nextMap = () => (typeof asked === 'function' ? asked(map) : mapAfter(app, map));
  const {
    next = {
      label: 'next map',
      open: () => app.push(playScene(app, nextMap(), typeof asked === 'function' ? asked : {})),
    },
  } = request;
  const sequels: MenuItem[] = [
    { key: 'r', label: 'retry', run: () => app.replace(playScene(app, map, asked)) },
    ...(next ? [{ key: 'n', label: next.label, run: () => app.instead(next.open) }] : []),
  ];
  return new PlayScene(
    app,
    course,
    (run) => app.replace(new ResultScene(app, run, best, sequels)),
    request.rival ?? best,
  );
}

/** A game that does not count. */
export const testPlayScene = (app: App, course: Course, onEnd: (run: { game: MazerGame }) => void): Scene =>
  new PlayScene(app, course, onEnd);

export const replayScene = (app: App, title: string, replay: Replay): Scene =>
  new ReplayScene(app, title, () => replay);

export const parScene = (app: App, course: Course): Scene => ReplayScene.ofPar(app, course);
