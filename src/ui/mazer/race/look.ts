import { COLUMN_STEP, DIRECTION_NAMES, ROW_STEP } from '../../../core/direction';
import { clamp } from '../../../core/numbers';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { type Binding, hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { mazeStyles } from '../maze-styles';
import { drawMapPanel } from '../small-map';
import { freeKey } from './controls';
import { isLargerThan } from './layout';
import type { Captions, RaceView } from './race-view';

/** Ctrl-M is Enter. */
const lookKey = (app: App): string => freeKey(app, 'm', 'ctrl-o');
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
    private readonly view: RaceView,
    private readonly captions: Captions,
  ) {
    this.centre = view.pace.runner.game.head;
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
    const { view, captions, centre } = this;
    const { map, head } = view.pace.runner.game;
    const maze = view.draw(window, { ...captions, tip: undefined, lead: 'The clock waits', centre }, () =>
      hintsOf(this.keys),
    );
    if (!this.showsWhole || !maze) return;
    const whole = window.part(0, 1, window.width, window.height - 2);
    drawMapPanel(whole, map, maze).mark(head, 'O', mazeStyles(window.theme).snake.head);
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
export function lookKeys(app: App, view: RaceView, captions: Captions): Binding[] {
  const { settings, clock } = view.race;
  if (!isLargerThan(settings.course.board, app.host.display.size)) return [];
  const [when, run] = [clock.isWaiting && !clock.isPaused, () => app.push(new LookScene(app, view, captions))];
  return [{ keys: [lookKey(app)], hint: 'look around', help: 'look over the map, before the start', when, run }];
}
