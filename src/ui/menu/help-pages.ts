import { rulesOf } from '../../mazer/rules/course';
import type { Config } from '../../store/config/config';
import { keyLabel } from '../kit/input';
import type { Hint } from '../kit/widgets/chrome';

export const HELP_TOPICS = ['mazer', 'editor', 'mario', 'commands'] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

export interface HelpPage {
  readonly title: string;
  readonly introduction: string;
  readonly rows: readonly Hint[];
}

function mazerPage(config: Config): HelpPage {
  const { lives, startingScore, foodBonus, decay } = rulesOf(config);
  const keys = (action: keyof Config['keys']) => config.keys[action].map(keyLabel).join(' ');
  return {
    title: 'Mazer',
    introduction:
      `Eat all the food (+) as fast as you can. The score starts at ${startingScore} and loses ${decay} a tick, ` +
      `even while you stand still. Each food adds ${foodBonus}. Hitting a wall (#) costs a life, and you have ${lives}. ` +
      "The map's edge stops you for free. Par is the best possible run: come close to it for a medal.",
    rows: [
      [keys('up'), 'go up, until you turn or stop'],
      [keys('down'), 'go down'],
      [keys('left'), 'go left'],
      [keys('right'), 'go right'],
      [keys('stop'), 'stop moving; the score keeps falling'],
      [keys('pause'), 'pause'],
      [keys('ghost'), 'show or hide the ghost of your best run'],
      ['Esc', 'go back, from any screen'],
      ['Q', 'quit, from any screen'],
    ],
  };
}

const EDITOR: HelpPage = {
  title: 'Editor',
  introduction: 'A map needs one start and some food. Food that cannot be reached shows as !',
  rows: [
    ['← ↑ ↓ →', 'move; with Shift, five cells; Home End PgUp PgDn: to an edge'],
    ['# b + o', 'paint a wall, a blank, food or the start, and take that brush'],
    ['1 2 3 4', 'take one of those brushes without painting'],
    ['Space', 'pencil or fill: paint here; shapes: first corner, then second'],
    ['D', 'put the pen down, so that moving draws, or lift it'],
    ['P L R X F', 'pencil, line, rectangle, solid block, fill'],
    ['Delete', 'blank this cell'],
    ['Mouse', 'left paints, right erases, the wheel scrolls; click the bar'],
    ['U  Y', 'undo, redo'],
    ['T', 'test-play the map; Esc comes back'],
    ['S  A', 'save, save under another name'],
    ['N', 'start again from an empty, generated or existing map'],
    ['Esc', 'drop the shape in progress, or leave'],
  ],
};

const MARIO: HelpPage = {
  title: 'Mario',
  introduction:
    'Mario walks at random until he beats the last boss or runs out of lives. He beats a Goomba 80% of the time, ' +
    'a Koopa 65% and a boss 50%. A defeat costs power (a boss takes two), or a life if he has too little. ' +
    'Twenty coins, or seven enemies on one life, earn another life.',
  rows: [
    ['Space', 'play or pause'],
    ['← →', 'one move back or forward'],
    ['↑ ↓', 'faster or slower'],
    ['F  L', 'jump to the next fight, or the next level'],
    ['G  End', 'go to a move by number, or to the last one'],
    ['R', 'restart this game'],
    ['N  T', 'a new seed, or type one'],
    ['S', "save this game's log"],
    ['O  W', "see this world's odds, or choose another world"],
  ],
};

const COMMANDS: HelpPage = {
  title: 'Commands',
  introduction: 'These run in your shell. Add --help to any of them for its flags.',
  rows: [
    ['mazer play [MAP]', 'play a map at once'],
    ['mazer scores', 'print a top ten'],
    ['mazer replay FILE', 'show a saved run, or --check its score'],
    ['mazer map list', 'list the shipped maps and your own'],
    ['mazer map check MAP', "report a map's problems and its par"],
    ['mazer map new FILE', 'generate a map'],
    ['mazer map edit FILE', 'draw or mend a map'],
    ['mazer mario run WORLD LOG', "write a game's log"],
    ['mazer mario watch [WORLD]', 'watch a game'],
    ['mazer mario odds WORLD', 'play many games and report the odds'],
    ['mazer mario verify LOG', "check anyone's log against the rules"],
  ],
};

export function helpPage(topic: HelpTopic, config: Config): HelpPage {
  return { mazer: mazerPage(config), editor: EDITOR, mario: MARIO, commands: COMMANDS }[topic];
}
