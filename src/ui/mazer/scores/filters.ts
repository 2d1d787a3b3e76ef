import { cycled } from '../../../core/numbers';
import { DIFFICULTIES, SPEEDS, type Speed } from '../../../mazer/rules/rules';
import type { Canvas } from '../../kit/canvas';
import type { Binding } from '../../kit/keys';
import { drawTabs } from '../../kit/widgets/chrome';
import { DIFFICULTY_KEY } from '../difficulty-key';
import type { ScoresState } from './state';

type SpeedChoice = Speed | 'all';

const offersAll = ({ page }: ScoresState): boolean => page === 'Leaderboards';
const speedChoices = (state: ScoresState): readonly SpeedChoice[] => (offersAll(state) ? [...SPEEDS, 'all'] : SPEEDS);
const chosenSpeed = (state: ScoresState): SpeedChoice =>
  offersAll(state) && state.showsAllSpeeds ? 'all' : state.speed;

function chooseSpeed(state: ScoresState, choice: SpeedChoice): void {
  state.showsAllSpeeds = choice === 'all';
  if (choice !== 'all') state.speed = choice;
}

/** These are shown beside what they change, not with the hints. */
export const filterBindings = (state: ScoresState): Binding[] => [
  {
    keys: [DIFFICULTY_KEY],
    help: 'the next difficulty',
    run: () => {
      state.difficulty = cycled(DIFFICULTIES, state.difficulty, 1);
    },
  },
  {
    keys: ['f'],
    help: 'the next speed',
    run: () => chooseSpeed(state, cycled(speedChoices(state), chosenSpeed(state), 1)),
  },
];

/** Draws the choice of difficulty and speed on the body's first row. Returns the rest of the body. */
export function drawFilters(body: Canvas, state: ScoresState): Canvas {
  const { theme } = body;
  const row = body.part(0, 0, body.width, 1).middle({ width: 72, height: 1 });
  const tabsAfter = (x: number, key: string, label: string, tabs: readonly string[]) => {
    const end = row.spans(x, 0, [
      [key, theme.key],
      [` ${label} `, theme.text],
    ]);
    return row.part(end, 0, tabs.join('').length + 2 * tabs.length);
  };
  drawTabs(
    tabsAfter(0, DIFFICULTY_KEY.toUpperCase(), 'difficulty', DIFFICULTIES),
    DIFFICULTIES,
    state.difficulty,
    (difficulty) => {
      state.difficulty = difficulty;
    },
  );
  const speeds = speedChoices(state);
  drawTabs(tabsAfter(39, 'F', 'speed', speeds), speeds, chosenSpeed(state), (speed) => chooseSpeed(state, speed));
  return body.part(0, body.height > 24 ? 2 : 1);
}
