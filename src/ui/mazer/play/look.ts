import { COLUMN_STEP, DIRECTION_NAMES, ROW_STEP } from '../../../core/direction';
import { clamp } from '../../../core/numbers';
import { startOf } from '../../../mazer/rules/map';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { type Binding, hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { mazeStyles } from '../maze-styles';
import { isLargerThan, layOutRun } from '../run-view/run-layout';
import type { RunView } from '../run-view/run-view';
import { drawMapPanel } from '../small-map';

/** The second is for a player who has given the first another job. */
const lookKey = (app: App): string => (app.actionOf({ name: 'm' }) ? 'ctrl-o' : 'm');
/** The share of the view that an arrow moves it by. */
const STRIDE = 0.25;

/** A map that is larger than the window, to be looked over before the clock starts. */
export class LookScene implements Scene {
  readonly about = { title: 'Looking over the map', text: 'The clock waits until you go back to the snake and steer.' };
  /** The cell in the middle of the view. */
  private centre: number;
  private showsWhole = false;

  constructor(
    private readonly app: App,
    private readonly view: RunView,
    private readonly aside: string,
  ) {
    this.centre = startOf(view.pace.runner.course.board);
  }

  get keys(): KeyTable {
    const { app, showsWhole } = this;
    return [
      {
        keys: app.keysFor(...DIRECTION_NAMES),
        label: '←↑↓→',
        hint: 'look',
        help: 'move the view; by a whole screen with Shift',
        run: (key) => this.move(key),
      },
      { keys: ['tab'], hint: showsWhole ? 'close up' : 'whole map', run: () => (this.showsWhole = !showsWhole) },
      { keys: [lookKey(app), 'escape', 'enter'], hint: 'back to the snake', run: () => app.pop() },
    ];
  }

  draw(window: Canvas): void {
    const { view, aside, centre } = this;
    const status = { text: 'The clock waits', tone: 'good' } as const;
    const maze = view.draw(window, { aside, hints: () => hintsOf(this.keys), hintsOnMap: 'always', status, centre });
    if (!this.showsWhole) return;
    const { board } = view.pace.runner.course;
    const { status: above, message: below } = layOutRun(window, board);
    const whole = window.part(0, above.top + 1, window.width, below.top - above.top - 1);
    drawMapPanel(whole, board, maze).mark(startOf(board), 'O', mazeStyles(window.theme).snake.head);
  }

  private move(key: Key): void {
    const { app, centre } = this;
    const { board } = this.view.pace.runner.course;
    const direction = (DIRECTION_NAMES as readonly string[]).indexOf(app.directionOf(key));
    const { height, width } = this.view.backdrop.viewSize;
    const moved = (from: number, step: number, view: number, length: number) => {
      const within = (at: number) => clamp(at, view >> 1, Math.max(0, length - view) + (view >> 1));
      return Math.min(length - 1, within(within(from) + step * Math.ceil(view * (key.shift ? 1 : STRIDE))));
    };
    this.centre = board.position(
      moved(board.rowOf(centre), ROW_STEP[direction], height, board.height),
      moved(board.columnOf(centre), COLUMN_STEP[direction], width, board.width),
    );
  }
}

/** The row of a key table that opens it. There is none while the whole map is in view. */
export function lookKeys(app: App, view: RunView, aside: string, isWaiting: boolean): Binding[] {
  if (!isLargerThan(view.pace.runner.course.board, app.host.display.size)) return [];
  const run = () => app.push(new LookScene(app, view, aside));
  return [
    { keys: [lookKey(app)], hint: 'look around', help: 'look over the map, before the start', when: isWaiting, run },
  ];
}
