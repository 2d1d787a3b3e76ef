import type { MazerGame } from '../../../mazer/rules/game';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { type Binding, hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { mazeStyles } from '../maze-styles';
import { SmallMap } from '../small-map';
import { freeKey } from './controls';
import { isLargerThan } from './layout';
import type { RaceView } from './race-view';

/** Ctrl-M is Enter. */
const lookKey = (app: App): string => freeKey(app, 'm', 'ctrl-o');

/** The whole of a map that is larger than the window, to plan on before the clock starts. */
export class LookScene implements Scene {
  constructor(
    private readonly app: App,
    private readonly game: MazerGame,
  ) {}

  get keys(): KeyTable {
    return [{ ...this.app.backKey, keys: [lookKey(this.app), 'escape', 'enter'], hint: 'back to the snake' }];
  }

  draw(window: Canvas): void {
    const { map, board, head } = this.game;
    const { width, height, theme } = drawScreen(window, 'The whole map', 'The clock waits', hintsOf(this.keys));
    const small = new SmallMap(window.part(0, 1, width, height - 2), map);
    small.food(board);
    small.mark(head, 'O', mazeStyles(theme).snake.head);
  }
}

/** The row of a key table that opens it. There is none while the whole map is in view. */
export function lookKeys(app: App, { race: { clock }, pace }: RaceView): Binding[] {
  const { game } = pace.runner;
  if (!isLargerThan(game.map, app.host.display.size)) return [];
  const [when, run] = [clock.isWaiting && !clock.isPaused, () => app.push(new LookScene(app, game))];
  return [{ keys: [lookKey(app)], hint: 'whole map', help: 'see the whole map, before the start', when, run }];
}
