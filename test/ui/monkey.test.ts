import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../src/core/random';
import { CONTROL_CHARACTERS } from '../../src/core/text';
import { recordLog } from '../../src/mario/show/recording';
import { FOOD } from '../../src/mazer/rules/map';
import { helpOf } from '../../src/ui/kit/keys';
import { asAscii } from '../../src/ui/terminal/abilities';
import { parOf, TestApp } from '../support/app';
import { ROOT, scratch } from '../support/cli';
import { pretendArcade } from '../support/guests';
import { SHORT_MAP } from '../support/maps.js';

// Slashes, dots and ~ are left out, and no arrow is pressed in the file browser: the monkey must stay in its folder.
const KEYS = [
  ...'abcdefghijklmnoprstuvwxyz012345#+?<^é龍',
  'space',
  'enter',
  'enter',
  'tab',
  'backspace',
  'delete',
  'home',
  'end',
  'ctrl-z',
  'alt-backspace',
];
const ARROWS = ['up', 'down', 'left', 'right', 'pageup', 'pagedown'];
const SIZES = [
  [80, 24],
  [80, 24],
  [80, 25],
  [81, 26],
  [120, 35],
  [200, 50],
  [161, 25],
  [220, 70],
  [79, 24],
  [80, 23],
  [20, 5],
  [1, 1],
];
const LARGE_MAP = `size 75x230\no#${'b'.repeat(227)}+${`\n${'bbbbbbbbb#'.repeat(22)}bbbbbbbbbb`.repeat(74)}`;
const WIN = (game) => game.play(SHORT_MAP).press('right').wait(3000);
/** The monkey may have changed the lives and the speed. */
function loseAllLives(game) {
  game.play(SHORT_MAP);
  for (let crash = 0; crash < 9 && game.app.top.constructor.name === 'RaceScene'; crash++)
    game.press(crash % 2 ? 'down' : 'up').wait(1500);
}
const fileOf = (game, name, text) => {
  writeFileSync(join(game.folder, name), text);
  return join(game.folder, name);
};
const IMPORT = (game) =>
  game.go(
    'importMaze',
    game.app.files,
    fileOf(game, 'drawn.txt', '+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+\n'),
  ).app.top.ready;

const FAULTY_LOG = readFileSync(join(ROOT, 'test/golden/mario-log.txt'), 'utf8').replace('Lives 2', 'Lives 7');

/** A way into each scene, from the splash: the keys to type, or what to do. */
const CONFINED_ROUTES = [
  ...['p', 'c', 'cv', 'f', 'n', 'nc', 'd', 'v', 'e', 'ee', 'm', 'l', 'mt', 't', 's', 'o', '?'],
  (game) => game.press('v', 'enter'),
  (game) => game.press('m', 'end'),
  (game) => game.press('t', 'tab'),
  (game) => game.go('finale'),
  (game) => game.play(LARGE_MAP).press('m'),
  WIN,
  loseAllLives,
];
const ROUTES = [
  ...CONFINED_ROUTES,
  IMPORT,
  (game) => IMPORT(game).then(() => game.press('v')),
  (game) =>
    game.go('editFile', game.app.files, {
      path: fileOf(game, 'slip.txt', SHORT_MAP.replace('o', '0')),
      isShipped: false,
    }),
  (game) =>
    game.go('watchLog', recordLog([FAULTY_LOG], 'a.log', undefined, { compress: Buffer.from, decompress: String })),
];

/** Read from the source, so that a new scene fails here until the monkey has a way to it. */
const SCENES = readdirSync(join(ROOT, 'src/ui'), { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .flatMap((name) => readFileSync(join(ROOT, 'src/ui', name), 'utf8').match(/(?<=^export class )\w+Scene\b/gm) ?? []);

const FOR_GUESTS = ['LobbyScene'];

/** Any answer that the solver can give. A route must be true, so it is worked out, where that is quick. */
function anyPar(board, rules, pick) {
  const verdict = pick(['pending', 'impossible', 'unknown', 'clearable', 'clearable']);
  if (verdict !== 'clearable') return verdict === 'pending' ? undefined : { verdict };
  const par = board.positionsOf(FOOD).length <= 12 ? parOf(board, rules) : undefined;
  return par && { ...par, exact: pick([true, false]) };
}

/** Goes down each route and then does things at random. `look` is called after each. Gives the scenes that it met. */
async function monkey(seed, options, routes, look, open = (all) => new TestApp(all)) {
  const random = new Random(`monkey ${seed}`);
  const pick = (items) => items[random.below(items.length)];
  const seeds = new Random(`seeds ${seed}`);
  const game = open({
    ...options,
    solver: (board, rules) => anyPar(board, rules, pick),
    services: { freshSeed: () => `${seeds.below(1_000_000)}` },
  });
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
    else if (roll < 95) game.app.handle([{ kind: 'paste', text: pick(['a\x1b[2J\n{bold}😀\u202e', SHORT_MAP]) }]);
    else game.resize(...pick(SIZES));
    if (game.display.size.width < 80 || game.display.size.height < 24) game.press(pick(KEYS)).resize(80, 24);
  }

  for (const route of routes) {
    while (game.app.scenes.length > 1) game.app.pop();
    await (typeof route === 'string' ? game.type(route) : route(game));
    for (let step = 0; step < 40; step++) {
      look(game);
      act();
    }
    look(await game.saved());
  }
  return [...seen].sort();
}

test.each([1, 2, 3])('thousands of random keys, clicks and resizes crash no scene (seed %i)', async (seed) => {
  const files = { 'config.toml': ['', 'ascii = true', 'sound = true'][seed - 1] };
  const [shown, isKnown] = [new Set(), new Uint8Array(0x10000)];
  const note = (frame, code) => {
    isKnown[code] = 1;
    shown.add(frame.characterOf(code));
  };
  const seen = await monkey(seed, { files, colours: [256, 8, 0][seed - 1] }, [...ROUTES, ...ROUTES], ({ frame }) => {
    const { codes } = frame;
    for (let at = 0; at < codes.length; at++) if (!isKnown[codes[at]]) note(frame, codes[at]);
  });
  const characters = [...shown];
  expect(characters.join('').search(CONTROL_CHARACTERS)).toBe(-1);
  // All but what the monkey typed has a stand-in in ASCII.
  expect(characters.filter((one) => asAscii(one) === '?' && !'?龍😀'.includes(one))).toEqual([]);
  expect(seen).toEqual(SCENES.filter((scene) => !FOR_GUESTS.includes(scene)).sort());
});

/** Each of the home's folders is a file and each of its files a folder, so that every error has a path to give away. */
function brokenHome() {
  const folder = scratch({ 'config.toml': 'map = "/no/such/tmp/map.txt"\nclub = "club"' });
  for (const name of ['drafts', 'maps', 'replays', 'attempts', 'tables', 'details', 'club'])
    writeFileSync(join(folder, name), '');
  for (const name of ['score.txt', 'recent.json']) mkdirSync(join(folder, name, 'x'), { recursive: true });
  return folder;
}

async function changeOptionUnsaved(game) {
  rmSync(game.app.home.config);
  mkdirSync(game.app.home.config);
  await game.press('o', 'right').saved();
  expect(game.text).toMatch(/but not saved. The host has a problem/);
}

test.each([
  ['sound', () => scratch()],
  ['broken', brokenHome],
])('a guest with a %s home reaches every screen but those for files, and is shown no path', async (name, home) => {
  const folder = home();
  const paths = [folder, ROOT].flatMap((path) => [path.slice(0, 8), basename(path) + sep]);
  const leaks = new Set();
  const enter = pretendArcade();
  const [player, racer] = [enter('Player\u202e龍'), enter('Racer').press('v', 'enter')];
  const routes = [
    ...CONFINED_ROUTES,
    (game) => player.play(SHORT_MAP).press('space') && game.press('v', 'down', 'enter'),
    (game) => racer.press('enter') && game.press('v', 'v'),
    (game) => game.press('e', 'e', '#', 's').type('../x').press('enter', '!'),
    (game) => game.press('v', 'n', 'enter').wait(3000),
    ...(name === 'broken' ? [changeOptionUnsaved] : []),
  ];
  const look = ({ app, lines }) => {
    const help = helpOf(app.top.keys).map(([, meaning]) => meaning);
    for (const line of lines) if (paths.some((path) => line.includes(path))) leaks.add(line.trim());
    for (const meaning of help)
      if (/\b(file|edit (it|a copy)|save the log|change the name)\b/.test(meaning)) leaks.add(meaning);
    if (app.records.saves.signedName !== 'Monkey') leaks.add(app.records.saves.signedName);
  };
  const seen = await monkey(name, { folder }, routes, look, (options) => enter('Monkey', options));
  expect([...leaks]).toEqual([]);
  const forFiles = ['FileBrowserScene', 'ImportScene', 'SourceScene', 'WatchLogScene'];
  expect(seen).toEqual(SCENES.filter((scene) => !forFiles.includes(scene)).sort());
});
