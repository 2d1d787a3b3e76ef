import { valuesOf } from '../../mario/world/world';
import type { Files } from '../../store/files';
import { loadShippedWorlds, type NamedWorld } from '../../store/library';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { FileBrowserScene } from '../kit/dialogs/file-browser';
import { hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { drawBox, drawScreen } from '../kit/widgets/chrome';
import { List } from '../kit/widgets/list';
import { WorldForm } from './world-form';
import { drawAverageLevel, drawSampleLevel } from './world-preview';

const FORM_SIZE = { width: 24, height: 12 };
const LEAST_LEFT_WIDTH = 40;
const OWN_NAME = 'your own';

interface Entry extends NamedWorld {
  readonly note: string;
}

/** Pick a world, open one or type one; then watch it or see its odds. */
export class LabScene implements Scene {
  private readonly worlds = new List<Entry>(loadShippedWorlds());
  private readonly form = new WorldForm();
  private isInForm = false;

  constructor(private readonly app: App) {
    this.fillForm();
  }

  get about(): Scene['about'] {
    const ways = this.app.files ? 'Choose one, open a file or type your own' : 'Choose one or type your own';
    return { title: 'The Mario lab', text: `A world is eight numbers. ${ways}, and then watch it or see its odds.` };
  }

  get keys(): KeyTable {
    const { app, form, worlds, isInForm } = this;
    const chosen = { name: worlds.selected.name, world: form.world };
    const isPlayable = !form.problem;
    const editing = (change: () => void) => {
      change();
      this.isInForm = true;
      this.add({ name: OWN_NAME, world: form.world, note: 'Your own numbers.' });
    };
    return [
      {
        keys: [...'0123456789'],
        label: '0-9',
        hint: isInForm ? 'type' : undefined,
        help: 'type a number',
        run: ({ name }) => editing(() => form.type(name)),
      },
      { keys: ['backspace'], help: 'erase a digit', run: () => editing(() => form.erase()) },
      {
        keys: ['+', '-'],
        help: 'one more, or one less',
        run: ({ name }) => editing(() => form.add(Number(`${name}1`))),
      },
      {
        keys: ['enter'],
        hint: 'watch',
        help: 'watch a game',
        when: isPlayable,
        run: () => app.go.watchMario(chosen, app.host.freshSeed(), 0),
      },
      {
        keys: ['o'],
        hint: 'odds',
        help: "see the world's odds",
        when: isPlayable,
        run: () => app.go.odds(chosen, app.host.freshSeed()),
      },
      ...app.fileKey({ keys: ['f'], hint: 'open a file', run: (files) => this.browse(files) }),
      {
        ...worlds.binding(app, isInForm ? 'field' : 'world'),
        run: (key) => {
          if (isInForm) form.move(app.directionOf(key));
          else if (worlds.move(app.directionOf(key))) this.fillForm();
        },
      },
      {
        keys: [...app.keysFor('right'), 'tab'],
        hint: 'numbers',
        help: 'go to the numbers',
        when: !isInForm,
        run: () => this.focusForm(true),
      },
      {
        keys: app.keysFor('left'),
        hint: 'worlds',
        help: 'go to the worlds',
        when: isInForm,
        run: () => this.focusForm(false),
      },
      {
        keys: ['tab', 'space', ','],
        help: 'the next number',
        when: isInForm,
        run: ({ shift }) => form.move(shift ? 'up' : 'down'),
      },
      app.backKey,
    ];
  }

  draw(canvas: Canvas): void {
    const { isInForm, form, worlds } = this;
    const { theme, width, height } = drawScreen(canvas, 'Mario lab', '', hintsOf(this.keys));
    const sampleWidth = Math.min(width - LEAST_LEFT_WIDTH, Math.round(2.1 * (height - 4)));
    const left = canvas.part(0, 1, width - sampleWidth - Number(width > 80), height - 2);
    const formWidth = Math.max(FORM_SIZE.width, Math.round(left.width * 0.4));
    const border = (isActive: boolean) => (isActive ? theme.accent : theme.faint);
    const listBox = drawBox(left.part(0, 0, left.width - formWidth, FORM_SIZE.height), 'Worlds', border(!isInForm));
    worlds.draw(
      listBox,
      (row, { name, world }, style) => {
        const hasRoom = row.width >= 44;
        row.part(0, 0, hasRoom ? 14 : row.width).text(0, 0, name, style(theme.text));
        if (hasRoom) row.text(16, 0, valuesOf(world).join(' '), style(theme.muted));
      },
      !isInForm,
      () => {
        this.focusForm(false);
        this.fillForm();
      },
    );
    const formBox = drawBox(
      left.part(left.width - formWidth, 0, formWidth, FORM_SIZE.height),
      'The eight numbers',
      border(isInForm),
    );
    form.draw(formBox, isInForm, () => this.focusForm(true));

    const below = left.part(1, FORM_SIZE.height + Number(height > 24), left.width - 2);
    const sample = canvas.part(width - sampleWidth, 1, sampleWidth, height - 2);
    const { problem } = form;
    if (problem) {
      below.paragraph(0, `Not yet: ${problem.message}.`, theme.bad);
      drawBox(sample, 'A level like it');
      return;
    }
    const y = below.part(0, 0, below.width, 3).paragraph(0, worlds.selected.note);
    drawAverageLevel(below.part(0, Math.max(2, y) + 1), form.world);
    drawSampleLevel(sample, form.world);
  }

  private focusForm(isInForm: boolean): void {
    this.isInForm = isInForm;
  }

  private fillForm(): void {
    this.form.world = this.worlds.selected.world;
  }

  private add(entry: Entry): void {
    const { worlds } = this;
    worlds.items = [...worlds.items.filter(({ name, note }) => name !== entry.name || note !== entry.note), entry];
    worlds.index = worlds.items.length - 1;
  }

  private browse(files: Files): void {
    const read = (path: string): Entry => ({ ...files.loadWorld(path), note: path });
    const use = (entry: Entry) => {
      this.add(entry);
      this.fillForm();
    };
    this.app.push(new FileBrowserScene(this.app, files, 'Open a world', read, use));
  }
}
