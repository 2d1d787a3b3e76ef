import { clamp, cycled } from '../../../core/numbers';
import { wrapText } from '../../../core/text-cells';
import { DEFAULT_FOOD, MAP_STYLES, type MapOptions, STYLE_NOTES } from '../../../mazer/map/generate/generate';
import { describePar, type Par } from '../../../mazer/par/par';
import { courseOf } from '../../../mazer/rules/course';
import { MAP_HEIGHT, MOST_FOOD } from '../../../mazer/rules/map';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { askForSeed } from '../../kit/dialogs/prompt';
import { sidewaysStep, upwardStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, drawTabs } from '../../kit/widgets/chrome';
import { difficultyKey, drawDifficulty } from '../difficulty-key';
import { drawMapPreview } from '../map-preview';
import { namedMaze } from './next-map';

const ABOUT = {
  title: 'Random mazes',
  text:
    'The style, the food and the seed fix the maze, and its name holds all three. Give the name to a friend, or to ' +
    'any command that takes a map. Every maze can be cleared at normal.',
};
const CONTROL_ROWS = 8;

/** Makes maps to order. With `onChoose` it hands one back instead of playing it. */
export class RandomMazeScene implements Scene {
  readonly about = ABOUT;
  private options: Required<MapOptions>;
  private map: NamedMap;
  private par: Par | undefined;

  constructor(
    private readonly app: App,
    private readonly onChoose?: (map: NamedMap) => void,
  ) {
    this.options = { style: MAP_STYLES[0], food: DEFAULT_FOOD, seed: app.host.freshSeed() };
    this.map = namedMaze(app, this.options);
  }

  get keys(): KeyTable {
    const { app, onChoose } = this;
    const { style, food, seed } = this.options;
    const foodAfter = (more: number) => clamp(food + more * (food + more > 20 ? 10 : 1), 1, MOST_FOOD);
    return [
      {
        keys: ['enter'],
        hint: onChoose ? 'use' : 'play',
        run: () => (onChoose ? this.handBack(onChoose) : this.play()),
      },
      ...app.fileKey({
        keys: ['e'],
        hint: 'edit',
        help: 'edit a copy',
        when: !onChoose,
        run: (files) => app.go.editMap(files, this.map),
      }),
      { keys: ['n', 'space'], hint: 'new maze', run: () => this.change({ seed: this.app.host.freshSeed() }) },
      { keys: ['t'], hint: 'type seed', run: () => askForSeed(app, seed, (typed) => this.change({ seed: typed })) },
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: 'style',
        run: (key) => this.change({ style: cycled(MAP_STYLES, style, sidewaysStep(app.directionOf(key))) }),
      },
      {
        keys: app.keysFor('up', 'down'),
        label: '↑↓',
        hint: 'food',
        help: 'more food, or less',
        run: (key) => this.change({ food: foodAfter(upwardStep(app.directionOf(key))) }),
      },
      difficultyKey(app),
      app.backKey,
    ];
  }

  refresh(): void {
    this.par = this.app.host.pars.parOf(this.map.board, courseOf(this.map, this.app.config).rules);
  }

  draw(canvas: Canvas): void {
    const { width, height, theme } = drawScreen(canvas, 'New maze', '', hintsOf(this.keys));
    drawDifficulty(canvas, this.app);
    // A name that is cut short would give another maze, so a very long one takes the picture's room.
    const nameLines = wrapText(this.map.name, width);
    const controlRows = CONTROL_ROWS + nameLines.length - 1;
    const room = height - 2 - controlRows;
    const previewRows = [MAP_HEIGHT, MAP_HEIGHT / 2].find((rows) => rows <= room) ?? 0;
    const gap = clamp((room - previewRows + 1) >> 1, 0, 3);
    const page = canvas.part(0, 1, width, height - 2).middle({ width, height: previewRows + gap + controlRows });
    if (previewRows > 0) drawMapPreview(page.part(0, 0, width, previewRows), this.map.board);
    const below = page.part(0, previewRows + gap);
    const lead = this.app.host.arcade
      ? 'Its name in the tables:'
      : 'To play it again or share it, give its name to "mazer play":';
    below.centred(6, [lead, theme.muted]);
    for (const [y, line] of nameLines.entries()) below.centred(7 + y, [line, theme.strong]);
    this.drawControls(below);
  }

  private drawControls(canvas: Canvas): void {
    const { theme, width } = canvas;
    const { style, food, seed } = this.options;
    drawTabs(
      canvas.part(0, 0, width, 1),
      MAP_STYLES,
      style,
      (chosen) => this.change({ style: chosen }),
      (one) => ` ${one} `,
    );
    canvas.centred(1, [STYLE_NOTES[style], theme.muted]);
    canvas.centred(3, [`${food} food`, theme.strong], ['     seed ', theme.text], [seed, theme.strong]);
    canvas.centred(4, [
      this.par ? describePar(this.par, this.app.config.difficulty, this.app.config.speed) : 'working out par…',
      theme.accent,
    ]);
  }

  private change(changes: Partial<MapOptions>): void {
    this.options = { ...this.options, ...changes };
    this.map = namedMaze(this.app, this.options);
  }

  /** The next maze is made here, so that this screen still shows the last one played. */
  private play(): void {
    const open = () => {
      this.change({ seed: this.app.host.freshSeed() });
      this.play();
    };
    this.app.go.play(this.map, { next: { label: 'new maze', open } });
  }

  private handBack(onChoose: (map: NamedMap) => void): void {
    this.app.pop();
    onChoose(this.map);
  }
}
