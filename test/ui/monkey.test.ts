import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../src/core/random';
import { CONTROL_CHARACTERS } from '../../src/core/text';
import { TestApp } from '../support/app';
import { SHORT_MAP } from '../support/maps.js';

// Slashes, dots and ~ are left out, and no arrow is pressed in the file browser: the monkey must stay in its folder.
const KEYS = [
  ...'abcdefghijklmnoprstuvwxy0123#+?é龍',
  'space',
  'enter',
  'enter',
  'tab',
  'backspace',
  'delete',
  'home',
  'end',
  'ctrl-z',
];
const ARROWS = ['up', 'down', 'left', 'right', 'pageup', 'pagedown'];
const SIZES = [
  [80, 24],
  [80, 24],
  [80, 25],
  [81, 26],
  [120, 40],
  [161, 25],
  [220, 70],
  [79, 24],
  [80, 23],
  [20, 5],
  [1, 1],
];
/** A way into each scene, from the splash. */
const ROUTES = ['p', 'c', 'cv', 'cf', 'r', 'rt', 'e', 'ee', 'm', 'l', 'mo', 't', 'o', '?', 'WIN'];

const PARS = [
  undefined,
  { verdict: 'impossible' },
  { verdict: 'unknown' },
  { verdict: 'clearable', exact: false, ticks: 3, score: 9, route: [0, 3, 3] },
];

test.each([1, 2, 3])('thousands of random keys, clicks and resizes crash no scene (seed %i)', async (seed) => {
  const random = new Random(`monkey ${seed}`);
  const pick = (items) => items[random.below(items.length)];
  const seeds = new Random(`seeds ${seed}`);
  vi.spyOn(Math, 'random').mockImplementation(() => seeds.below(1000) / 1000);
  const game = new TestApp({ colours: [256, 8, 0][seed - 1], solver: () => pick(PARS) });
  vi.spyOn(process, 'cwd').mockReturnValue(game.folder);
  onTestFinished(() => vi.restoreAllMocks());
  // It may choose Quit from the menu, and must go on all the same.
  game.app.host.quit = () => {};
  const seen = new Set();

  function act() {
    const roll = random.below(100);
    const scene = game.app.top.constructor.name;
    seen.add(scene);
    if (roll < 50) game.press(pick(KEYS));
    else if (roll < 72) game.press(scene === 'FileBrowserScene' ? 'left' : pick(ARROWS));
    else if (roll < 75) game.press('escape');
    else if (roll < 83) game.wait(random.below(600));
    else if (roll < 93)
      game.mouse(
        pick(['press', 'drag', 'release', 'wheel-up', 'wheel-down']),
        random.below(200) - 1,
        random.below(40) - 1,
        roll > 90,
      );
    else if (roll < 95) game.app.handle([{ kind: 'paste', text: 'a\x1b[2J\n{bold}😀\u202e' }]);
    else game.resize(...pick(SIZES));
    if (game.display.size.width < 80 || game.display.size.height < 24) game.press(pick(KEYS)).resize(80, 24);
  }

  for (const route of [...ROUTES, ...ROUTES]) {
    while (game.app.top.constructor.name !== 'SplashScene') game.app.pop();
    if (route === 'WIN') game.play(SHORT_MAP).press('right').wait(2000);
    else game.type(route);
    for (let step = 0; step < 60; step++) {
      act();
      expect(game.frame.characters.join('').search(CONTROL_CHARACTERS)).toBe(-1);
    }
    await game.saved();
  }
  expect([...seen].sort()).toEqual(
    'Choice Editor FileBrowser Help Lab MapPicker Odds Options Play Prompt RandomMaze Replay Result Splash TopTen Watch'
      .split(' ')
      .map((name) => `${name}Scene`),
  );
});
