import { rulesOf } from '../../mazer/rules/course';
import { pointsASecond } from '../../mazer/rules/rules';
import { TILE_KINDS } from '../../mazer/rules/tiles';
import type { Config } from '../../store/config/config';
import type { App } from '../app';
import { keyLabel } from '../kit/input';
import { type Hint, helpOf } from '../kit/keys';
import type { Scene } from '../kit/scene';

export interface HelpPage {
  readonly title: string;
  readonly introduction: string;
  readonly rows: readonly Hint[];
}

const quitRow = ({ quitKey }: App): Hint => [`${keyLabel(quitKey)} Ctrl-C`, 'quit, from any screen'];

function mazerPage(app: App): HelpPage {
  const { config } = app;
  const { lives, startingScore, foodBonus, decay } = rulesOf(config);
  const keys = (action: keyof Config['keys']) => config.keys[action].map(keyLabel).join(' ');
  return {
    title: 'Mazer rules',
    introduction:
      `Eat all the food (+) as fast as you can. The score starts at ${startingScore} and loses ${pointsASecond(decay, config.speed)} a second, ` +
      `even while you stand still. Each food adds ${foodBonus}. Hitting a wall (#) costs a life, and you have ${lives}. ` +
      "The map's edge stops you for free. Par is the time of the best route with no dash. Match it for platinum.",
    rows: [
      ...TILE_KINDS.flatMap(({ marks, help }): [string, string][] =>
        help ? [[marks.length > 4 ? `${marks[0]} to ${marks.at(-1)}` : [...marks].join(' '), help]] : [],
      ),
      [keys('up'), 'go up, until you turn or stop'],
      [keys('down'), 'go down'],
      [keys('left'), 'go left'],
      [keys('right'), 'go right'],
      [keys('stop'), 'stop moving; the score keeps falling'],
      [keys('dash'), 'dash: twice as fast, until you turn, stop or crash'],
      [keys('pause'), 'pause'],
      [keys('ghost'), 'change the ghost: your best, par, your friends, or none'],
      [keys('restart'), 'start again at once'],
      quitRow(app),
    ],
  };
}

const MARIO: HelpPage = {
  title: 'Mario rules',
  introduction:
    'Mario walks at random until he beats the last boss or runs out of lives. A defeat costs power (a boss takes ' +
    'two), or a life if he has too little. Seven enemies on one life earn another.',
  rows: [
    ['c  coin', 'twenty earn a life'],
    ['m  mushroom', 'one more power level, up to PL2'],
    ['g  Goomba', 'he wins 80% of the time'],
    ['k  Koopa', 'he wins 65% of the time'],
    ['b  boss', 'he wins 50% of the time, and leaves the level'],
    ['w  pipe', 'he leaves the level without a fight'],
  ],
};

export function pageOfScene(app: App, { about, keys }: Scene): HelpPage {
  return {
    title: about?.title ?? 'This screen',
    introduction: about?.text ?? '',
    rows: [...helpOf(keys), quitRow(app)],
  };
}

export const generalPages = (app: App): HelpPage[] => [mazerPage(app), MARIO];
