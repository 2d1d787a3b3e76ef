import { counted } from '../../../core/text';
import { CHAPTERS } from '../../../mazer/campaign/chapters';
import { MAP_STYLES } from '../../../mazer/map/generate/generate';
import { Cup } from '../../../mazer/race/cup';
import type { Room } from '../../../mazer/race/room';
import { loadShippedMaps, type NamedMap, stepOf } from '../../../store/library';
import type { App } from '../../app';
import { freshMaze } from '../choose/next-map';
import { campaignStepOf } from '../course-caption';

const MAZES = 5;
const MOST_MAPS = 12;

/** Asks which maps a cup is to have or, if one is under way, whether to end it. `use` gets the room's next `Cup`. */
export function chooseCup(app: App, { settings: { course }, cup }: Room, use: (cup: Cup) => void): void {
  const begin = (title: string, maps: readonly NamedMap[]) => {
    const courses = maps.map((map) => ({ ...map, difficulty: course.difficulty, rules: course.rules }));
    use(new Cup(title, courses));
  };
  const addTo = (chosen: readonly NamedMap[]) =>
    app.go.chooseMap((map) => {
      const maps = [...chosen, map];
      const more = maps.length < MOST_MAPS ? [{ key: 'a', label: 'Add another', run: () => addTo(maps) }] : [];
      const answers = [...more, { key: 'b', label: 'Begin the cup', run: () => begin('Cup', maps) }];
      app.ask(`A cup of ${counted(maps.length, 'map')}`, [maps.map(({ name }) => name).join(', ')], answers);
    });
  const chapter = campaignStepOf(course)?.chapter ?? CHAPTERS[0];
  const inChapter = () => loadShippedMaps().filter((map) => stepOf(map)?.chapter === chapter);
  const maze = (_: unknown, round: number) => freshMaze(app, { style: MAP_STYLES[round % MAP_STYLES.length] });

  const endings = [
    { key: 'c', label: 'Carry on', run: () => {} },
    { key: 'e', label: 'End it', run: () => use(new Cup()) },
  ];
  const beginnings = [
    { key: 'c', label: `This chapter: ${chapter.name}`, run: () => begin(`${chapter.name} cup`, inChapter()) },
    { key: 'm', label: `${MAZES} random mazes`, run: () => begin('Maze cup', Array.from({ length: MAZES }, maze)) },
    { key: 'o', label: 'Maps of your own choice', run: () => addTo([]) },
  ];
  if (cup.next) app.ask('End the cup early?', [], endings);
  else app.ask('A cup of which maps?', [], beginnings);
}
