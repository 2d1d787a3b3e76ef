import { Board } from '../../core/board';
import { cycled } from '../../core/numbers';
import { counted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { rulesOf } from '../../mazer/rules/course';
import { DIFFICULTIES, SPEEDS, TICK_MILLISECONDS } from '../../mazer/rules/rules';
import { Snake } from '../../mazer/run/snake';
import { type Config, type Settings, SNAKE_LENGTHS, THEME_NAMES } from '../../store/config/config';
import { saveSetting } from '../../store/config/save';
import { listMaps } from '../../store/library';
import { shortPath } from '../../system/typed-path';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { type Key, sidewaysStep } from '../kit/input';
import type { Scene } from '../kit/scene';
import { BACK, drawNotice, drawPage, type Notice, problemNotice } from '../kit/widgets/chrome';
import { List } from '../kit/widgets/list';
import { legendSpans } from '../mario/tiles';
import { mazeStyles } from '../mazer/maze-styles';
import { MazeView } from '../mazer/maze-view';

interface Option {
  readonly name: keyof Settings;
  readonly label: string;
  readonly values: readonly Settings[keyof Settings][];
  note(config: Config): string;
}

const SAMPLE = Board.fromLines(['#'.repeat(72), `#${'b'.repeat(52)}+bbbbbbb+bbbbbbb+b#`, '#'.repeat(72)]);
const SAMPLE_ROW = SAMPLE.position(1, 1);

function describeRules(config: Config): string {
  const { lives, decay } = rulesOf(config);
  return `${counted(lives, 'life', 'lives')}, ${counted(decay, 'point')} lost a tick`;
}

/** The common settings. Each change is saved at once, and leaves the rest of the player's file alone. */
export class OptionsScene implements Scene {
  private readonly options: List<Option>;
  private notice: Notice | undefined;

  constructor(private readonly app: App) {
    const lengths = Array.from({ length: SNAKE_LENGTHS.most }, (_, index) => index + 1);
    const maps = [...new Set([...listMaps(app.home).map(({ name }) => name), app.config.map])];
    const hasColours = app.host.display.abilities.colours > 0;
    this.options = new List<Option>([
      {
        name: 'speed',
        label: 'Speed',
        values: SPEEDS,
        note: ({ speed }) => `a tick every ${TICK_MILLISECONDS[speed]} ms`,
      },
      { name: 'difficulty', label: 'Difficulty', values: DIFFICULTIES, note: describeRules },
      { name: 'map', label: 'Default map', values: maps, note: () => 'the one that Play starts' },
      { name: 'snake_length', label: 'Snake length', values: lengths, note: () => '1 is the classic cursor' },
      { name: 'ghost', label: 'Ghost', values: [true, false], note: () => 'your best run races you' },
      {
        name: 'theme',
        label: 'Theme',
        values: THEME_NAMES,
        note: () => (hasColours ? 'for both games' : 'NO_COLOR or TERM rules out colour'),
      },
    ]);
  }

  key(key: Key): void {
    const { app } = this;
    const direction = app.directionOf(key);
    const step = key.name === 'enter' || key.name === 'space' ? 1 : sidewaysStep(direction);
    if (step === 0) {
      this.options.move(direction);
      return;
    }
    const { name, values, label } = this.options.selected;
    const value = cycled(values, app.config[name], step);
    app.reconfigure({ [name]: value });
    app.write(
      () => saveSetting(app.home.config, name, value),
      (problem) => {
        this.notice = problem
          ? problemNotice(`Changed until you quit, but not saved. ${problem}`)
          : { text: `${label} saved.`, tone: 'good' };
      },
    );
  }

  draw(canvas: Canvas): void {
    const page = drawPage(canvas, 'Options', '', [['↑↓', 'choose'], ['←→', 'change'], BACK]);
    const { theme } = page;
    const { config, home } = this.app;
    this.options.draw(page.part(4, 2, 72, 6), (row, { name, label, note }, style) => {
      const value = config[name];
      row.text(0, 0, label, style(theme.text));
      row.text(15, 0, '◄                ►', style(theme.faint));
      row
        .part(17, 0, 14)
        .centred(0, [typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value), style(theme.strong)]);
      row.text(36, 0, note(config), style(theme.muted));
    });
    this.drawSample(page.part(4, 10, 72, 3));
    page.centred(14, ...legendSpans(theme));
    page.text(4, 17, 'Keys, lives and scoring are set in the same file:', theme.muted);
    page.text(4, 18, fitted(shortPath(home.config), 72, 'end'), theme.accent);
    drawNotice(page.part(4, 20, 72, 3), this.notice);
  }

  private drawSample(canvas: Canvas): void {
    const { snake_length, ghost } = this.app.config;
    const snake = new Snake(SAMPLE_ROW, snake_length);
    for (let step = 1; step <= 46; step++) snake.follow(SAMPLE_ROW + step);
    const maze = new MazeView(canvas, SAMPLE);
    maze.walls();
    maze.food();
    if (ghost)
      for (const position of snake.body)
        maze.cell(Math.max(SAMPLE_ROW, position - 20), 'o', mazeStyles(canvas.theme).ghost);
    maze.trail(snake);
    maze.snake(snake);
  }
}
