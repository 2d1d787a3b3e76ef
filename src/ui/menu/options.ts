import { InputError } from '../../core/input-error';
import { cycled } from '../../core/numbers';
import { counted } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { rulesOf } from '../../mazer/rules/course';
import { DIFFICULTIES, pointsASecond, SPEEDS, TICK_MILLISECONDS } from '../../mazer/rules/rules';
import { type Config, type Settings, SNAKE_LENGTHS, THEME_NAMES } from '../../store/config/config';
import { saveSetting } from '../../store/config/save';
import type { Files } from '../../store/files';
import { listMaps, nameOf } from '../../store/library';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { sidewaysStep } from '../kit/input';
import { hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { drawNotice, drawScreen, type Notice, problemNotice } from '../kit/widgets/chrome';
import { List, type RowStyle } from '../kit/widgets/list';
import { Demos } from './demos';

interface OptionRow {
  readonly name: keyof Settings;
  readonly label: string;
  readonly values: readonly Settings[keyof Settings][];
  note(config: Config): string;
}

function describeRules(config: Config): string {
  const { lives, decay } = rulesOf(config);
  return `${counted(lives, 'life', 'lives')}, ${counted(pointsASecond(decay, config.speed), 'point')} lost a second`;
}

/** The settings that the options screen can change. */
function optionRows({ home, config, host, files }: App): OptionRow[] {
  const lengths = Array.from({ length: SNAKE_LENGTHS.most }, (_, index) => index + 1);
  const maps = [...new Set([...listMaps(home).map(({ name }) => name), config.map])];
  const { colours, unicode } = host.display.abilities;
  const themeNote = ({ theme }: Config) => {
    if (colours === 0) return 'NO_COLOR or TERM rules out colour';
    return theme === 'terminal' ? "on your terminal's own background" : 'for both games';
  };
  const asciiNote = unicode ? 'if lines and blocks look scrambled' : 'always, as the locale is not UTF-8';
  return [
    {
      name: 'speed',
      label: 'Speed',
      values: SPEEDS,
      note: ({ speed }) => `${Number((1000 / TICK_MILLISECONDS[speed]).toFixed(1))} cells a second`,
    },
    { name: 'difficulty', label: 'Difficulty', values: DIFFICULTIES, note: describeRules },
    { name: 'map', label: 'Default map', values: maps, note: () => 'the one that Play starts' },
    { name: 'snake_length', label: 'Snake length', values: lengths, note: () => '1 is the classic cursor' },
    { name: 'ghost', label: 'Ghost', values: [true, false], note: () => 'your best run races you' },
    { name: 'theme', label: 'Theme', values: THEME_NAMES, note: themeNote },
    { name: 'ascii', label: 'ASCII only', values: [false, true], note: () => asciiNote },
    { name: 'sound', label: 'Sound', values: [false, true], note: () => "the terminal's bell" },
    ...(files
      ? [{ name: 'club', label: 'Club', values: [], note: () => 'a folder shared with friends' } as const]
      : []),
  ];
}

const WHAT_A_CLUB_IS =
  'A club is a folder that you and your friends can all reach: shared, synced or in git. Your records are copied there, and theirs join your tables.';

/** Asks for a club's folder, or whether to leave the club. `use` is given its whole path, or none. */
function askForClub(app: App, files: Files, use: (club: string | undefined) => void): void {
  const read = (typed: string) => {
    const folder = files.absolutePath(files.typedPath(typed));
    const kind = files.kindOfPath(folder);
    if (kind === 'folder') return folder;
    throw new InputError(
      kind === 'nothing'
        ? `There is no folder ${files.shortPath(folder)}. Check the path, or make the folder first.`
        : 'That is a file. A club is a folder.',
    );
  };
  const join = () => app.prompt({ title: "The club's folder", note: WHAT_A_CLUB_IS, offer: '', read, use });
  const { club } = app.home;
  if (club === undefined) {
    join();
    return;
  }
  const answers = [
    { key: 'c', label: 'Join another club', run: join },
    { key: 'x', label: 'Leave the club', run: () => use(undefined) },
  ];
  const words = [`You are in ${files.shortPath(club)}.`, 'If you leave, the records that it has of yours stay there.'];
  app.ask('Club', words, answers);
}

const LIST_WIDTH = 74;
const VALUE = { left: 17, width: 16 };
/** Under the demos: a gap, where the file is, two rows for a notice, and the keys. */
const FOOT_ROWS = 5;

/** The common settings, over demos that show them. Each change is saved at once, and leaves the rest of the file alone. */
export class OptionsScene implements Scene {
  readonly about: Scene['about'];
  private readonly options: List<OptionRow>;
  private readonly demos = new Demos();
  private notice: Notice | undefined;

  constructor(private readonly app: App) {
    const inFile = app.files ? ' Keys, lives and scoring are set in the config file.' : '';
    this.about = { title: 'Options', text: `Each change applies at once and is saved.${inFile}` };
    this.options = new List(optionRows(app));
  }

  get keys(): KeyTable {
    const { app } = this;
    return [
      this.options.binding(app),
      {
        keys: [...app.keysFor('left', 'right'), 'enter', 'space'],
        label: '←→',
        hint: 'change',
        run: (key) => this.change(sidewaysStep(app.directionOf(key)) || 1),
      },
      app.backKey,
    ];
  }

  get tickPeriod(): number {
    return TICK_MILLISECONDS[this.app.config.speed];
  }

  tick(): void {
    this.demos.tick();
  }

  refresh(): void {
    const { host, config } = this.app;
    const { width, height } = host.display.size;
    this.demos.fit({ width: width - 4, height: height - this.demoTop - FOOT_ROWS }, config.snake_length);
  }

  draw(canvas: Canvas): void {
    const { theme, width, height } = drawScreen(canvas, 'Options', '', hintsOf(this.keys));
    const column = canvas.part((width - LIST_WIDTH) >> 1, 0, LIST_WIDTH);
    this.options.draw(column.part(0, 2, LIST_WIDTH, this.options.items.length), (row, option, style) =>
      this.drawRow(row, option, style),
    );
    this.demos.draw(canvas.part(2, this.demoTop, width - 4));
    const { files, home } = this.app;
    if (files) {
      const lead = 'Keys, lives and scoring are in ';
      const file = fitted(files.shortPath(home.config), width - 4 - lead.length, 'end');
      canvas.centred(height - 4, [lead, theme.muted], [file, theme.accent]);
    }
    const { me, pin } = this.app.host.arcade ?? {};
    if (me && pin)
      canvas.centred(
        height - 4,
        [`To come back as ${fitted(me.name, 20)} from any computer, your PIN is `, theme.muted],
        [pin.digits, theme.key],
      );
    if (this.notice?.tone === 'good') canvas.centred(height - 3, [this.notice.text, theme.good]);
    else drawNotice(column.part(0, height - 3, LIST_WIDTH, 2), this.notice);
  }

  private get demoTop(): number {
    return this.options.items.length + 3;
  }

  private drawRow(row: Canvas, option: OptionRow, style: RowStyle): void {
    const { theme } = row;
    const { config, files, home } = this.app;
    // The default map may be given as a path.
    const setting = option.name === 'map' && !files ? nameOf(config.map) : config[option.name];
    const value = option.name === 'club' ? (home.club && files ? files.basename(home.club) : 'none') : setting;
    const words = typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);
    row.text(0, 0, option.label, style(theme.text));
    row.part(VALUE.left, 0, VALUE.width).centred(0, [words, style(theme.strong)]);
    row.text(VALUE.left + VALUE.width + 4, 0, option.note(config), style(theme.muted));
    for (const [x, arrow, key] of [
      [VALUE.left - 3, ' ◄ ', 'left'],
      [VALUE.left + VALUE.width, ' ► ', 'right'],
    ] as const) {
      row.text(x, 0, arrow, style(theme.faint));
      row.part(x, 0, arrow.length).onClick(() => {
        this.options.index = this.options.items.indexOf(option);
        return key;
      });
    }
  }

  private change(step: number): void {
    const { app } = this;
    const { name, values } = this.options.selected;
    if (name !== 'club') this.save(cycled(values, app.config[name], step));
    else if (app.files) {
      askForClub(app, app.files, (club) => {
        app.records.setClub(club);
        this.save(
          club,
          club ? 'You have joined the club. T on the menu shows its top ten.' : 'You have left the club.',
        );
      });
    }
  }

  private save(value: Settings[keyof Settings], saved = `${this.options.selected.label} saved.`): void {
    const { app } = this;
    const { name } = this.options.selected;
    app.reconfigure({ [name]: value });
    if (name === 'sound') app.ring();
    app.write(
      () => saveSetting(app.home, name, value),
      (problem) => {
        this.notice = problem
          ? problemNotice(`Changed until you quit, but not saved. ${problem}`)
          : { text: saved, tone: 'good' };
      },
      `The setting "${name}" was not saved.`,
    );
  }
}
