import { cycled } from '../../../core/numbers';
import { DIFFICULTIES, SPEEDS, type Speed } from '../../../mazer/rules/rules';
import type { Canvas } from '../../kit/canvas';
import type { Binding } from '../../kit/keys';
import { drawTabs } from '../../kit/widgets/chrome';
import type { Shared } from './shared';

type SpeedChoice = Speed | 'all';

const offersAll = ({ page }: Shared): boolean => page === 'Leaderboards';
const speedChoices = (shared: Shared): readonly SpeedChoice[] => (offersAll(shared) ? [...SPEEDS, 'all'] : SPEEDS);
const chosenSpeed = (shared: Shared): SpeedChoice =>
  offersAll(shared) && shared.showsAllSpeeds ? 'all' : shared.speed;

function chooseSpeed(shared: Shared, choice: SpeedChoice): void {
  shared.showsAllSpeeds = choice === 'all';
  if (choice !== 'all') shared.speed = choice;
}

/** D and S would be the natural keys, but they steer. These are shown beside what they change, not with the hints. */
export const filterBindings = (shared: Shared): Binding[] => [
  {
    keys: ['e'],
    help: 'the next difficulty',
    run: () => {
      shared.difficulty = cycled(DIFFICULTIES, shared.difficulty, 1);
    },
  },
  {
    keys: ['f'],
    help: 'the next speed',
    run: () => chooseSpeed(shared, cycled(speedChoices(shared), chosenSpeed(shared), 1)),
  },
];

/** Draws the choice of difficulty and speed on the body's first row. Returns the rest of the body. */
export function drawFilters(body: Canvas, shared: Shared): Canvas {
  const { theme } = body;
  const row = body.part(0, 0, body.width, 1).middle({ width: 72, height: 1 });
  const tabsAfter = (x: number, key: string, label: string, tabs: readonly string[]) => {
    const end = row.spans(x, 0, [
      [key, theme.key],
      [` ${label} `, theme.text],
    ]);
    return row.part(end, 0, tabs.join('').length + 2 * tabs.length);
  };
  drawTabs(tabsAfter(0, 'E', 'difficulty', DIFFICULTIES), DIFFICULTIES, shared.difficulty, (difficulty) => {
    shared.difficulty = difficulty;
  });
  const speeds = speedChoices(shared);
  drawTabs(tabsAfter(39, 'F', 'speed', speeds), speeds, chosenSpeed(shared), (speed) => chooseSpeed(shared, speed));
  return body.part(0, body.height > 24 ? 2 : 1);
}
