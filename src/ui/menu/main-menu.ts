import { clamp, wrapped } from '../../core/numbers';
import { loadDefaultMap } from '../../store/config/load';
import { loadDefaultWorld } from '../../store/library';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { keyLabel, sidewaysStep, upwardStep } from '../kit/input';
import type { Binding } from '../kit/keys';
import type { Stage } from '../kit/stage';
import { drawSection } from '../kit/widgets/chrome';
import type { MenuItem } from '../kit/widgets/list';

export interface MainEntry extends MenuItem {
  readonly note: string;
}

export interface EntryGroup {
  readonly title: string;
  readonly entries: readonly MainEntry[];
}

/** The splash's entries, in a column for each group. */
export class MainMenu {
  private column = 0;
  private row = 0;

  constructor(private readonly groups: readonly EntryGroup[]) {}

  get selected(): MainEntry {
    return this.groups[this.column].entries[this.row];
  }

  /** With the headings. */
  get rows(): number {
    return 1 + Math.max(...this.groups.map(({ entries }) => entries.length));
  }

  /** `open` is called once an entry has been chosen, which is then the selected one. */
  bindings(stage: Stage, open: () => void): Binding[] {
    const shortcuts = this.groups.flatMap(({ entries }, column) =>
      entries.map(({ key, note }, row): Binding => {
        const run = () => {
          [this.column, this.row] = [column, row];
          open();
        };
        return { keys: [key], help: note, run };
      }),
    );
    const keys = stage.keysFor('up', 'down', 'left', 'right');
    return [
      ...shortcuts,
      { keys, label: '←↑↓→', hint: 'choose', run: (key) => this.move(stage.directionOf(key)) },
      { keys: ['enter'], hint: 'open', run: open },
    ];
  }

  /** `pitch` is the rows from one entry to the next. */
  draw(canvas: Canvas, pitch: number): void {
    const { theme } = canvas;
    const width = Math.floor((canvas.width + 2) / this.groups.length);
    for (const [column, { title, entries }] of this.groups.entries()) {
      const area = canvas.part(column * width, 0, width - 2);
      drawSection(area, title);
      for (const [index, entry] of entries.entries()) {
        const row = area.part(0, (index + 1) * pitch, area.width, 1);
        const highlight = entry === this.selected ? theme.selected : undefined;
        if (highlight) row.fill(highlight);
        const end = row.text(1, 0, keyLabel(entry.key), highlight ?? theme.key);
        row.text(end + 2, 0, entry.label, highlight ?? theme.text);
        if (highlight) row.focus(end + 2);
        row.onClick(() => entry.key);
      }
    }
  }

  /** Down from the foot of a column is the head of the next, so two arrows reach everything. */
  private move(way: string): void {
    const { groups } = this;
    const row = this.row - upwardStep(way);
    const overflow = row < 0 ? -1 : Number(row >= groups[this.column].entries.length);
    this.column = wrapped(this.column + sidewaysStep(way) + overflow, groups.length);
    const last = groups[this.column].entries.length - 1;
    this.row = overflow === 0 ? clamp(row, 0, last) : overflow > 0 ? 0 : last;
  }
}

/** What the splash offers. */
export function entriesFor(app: App): EntryGroup[] {
  const entry = (key: string, label: string, note: string, run: () => void) => ({ key, label, note, run });
  const { files } = app;
  const mapsNote = `The campaign, from where you left off, and ${files ? 'your own maps' : "the host's own maps"}.`;
  return [
    {
      title: 'Mazer',
      entries: [
        entry('p', 'Play', 'Eat all the food before the score runs out. Mind the walls.', () =>
          app.go.play(loadDefaultMap(app)),
        ),
        entry('c', 'Choose a map', mapsNote, () => app.go.chooseMap()),
        ...(files
          ? [
              entry('f', 'Load a file', 'Play a map of your own, or a maze from any other program.', () =>
                app.go.openMapFile(files),
              ),
            ]
          : []),
        entry('n', 'New maze', 'Corridors, rooms or caves, new every time.', () => app.go.randomMaze()),
      ],
    },
    {
      title: 'Compete',
      entries: [
        entry('d', 'Daily maze', 'One maze a day, the same for everyone. Keep your streak.', () => app.go.daily()),
        app.host.arcade
          ? entry('v', 'Race', 'The lobby: race whoever is here, or watch a race.', () => app.go.versus())
          : entry('v', 'Versus', 'Two players on one keyboard: WASD against the arrows.', () => app.go.versus()),
        entry('t', 'Top ten', 'Who is best on each map, and over the whole campaign.', () => app.go.topTen()),
      ],
    },
    {
      title: 'Mario',
      entries: [
        entry('m', 'Watch Mario', 'He walks at random. Will he save the princess?', () =>
          app.go.watchMario(loadDefaultWorld(), app.host.freshSeed(), 0),
        ),
        entry('l', 'Mario lab', 'Pick a world or make one, see its odds, and watch it.', () => app.go.lab()),
      ],
    },
    {
      title: 'More',
      entries: [
        entry('e', 'Map editor', 'Draw a map with the keyboard or the mouse.', () => app.go.editorMenu()),
        entry('o', 'Options', `Speed, difficulty, colours${files ? ', sound and your club' : ' and sound'}.`, () =>
          app.go.options(),
        ),
        entry(app.quitKey, 'Quit', 'Back to your shell.', () => app.askToQuit()),
      ],
    },
  ];
}
