import { defaultMap } from '../../store/config/load';
import { loadDefaultWorld, storedMapOf } from '../../store/library';
import type { App } from '../app';
import type { EntryGroup } from './main-menu';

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
          app.go.play(storedMapOf(defaultMap(app))),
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
          ? entry('v', 'Race', 'The lobby: race whoever is here, or watch them.', () => app.go.versus())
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
        entry('l', 'Mario lab', 'Pick a world or make one, then watch it or see its odds.', () => app.go.lab()),
      ],
    },
    {
      title: 'More',
      entries: [
        ...(files
          ? [entry('e', 'Map editor', 'Draw a map with the keyboard or the mouse.', () => app.go.editorMenu(files))]
          : []),
        entry('o', 'Options', `Speed, difficulty, colours${files ? ', sound and your club' : ' and sound'}.`, () =>
          app.go.options(),
        ),
        entry(app.quitKey, 'Quit', 'Back to your shell.', () => app.askToQuit()),
      ],
    },
  ];
}
