import { mkdirSync, readdirSync, readFileSync, rmdirSync, utimesSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Random } from '../../../src/core/random';
import { call, scratch } from '../../support/cli';
import { mapText, SHORT_MAP } from '../../support/maps.js';
import { posixDescribe, posixTest } from '../../support/platform';
import { KEYS, PROGRAM, Pty, QUICKLY, sleep } from '../../support/pty.js';

const LOOP_MAP = mapText(...Array(18).fill('b'.repeat(70)), `o${'b'.repeat(68)}+`);

function started(pty) {
  onTestFinished(() => pty.end());
  return pty;
}

const start = (args, { files = {}, folder = scratch(files), ...options } = {}) =>
  Object.assign(started(Pty.mazer(args, { folder, ...options })), { folder });

/** An interactive shell, for its job control. */
async function shell() {
  const env = { PS1: 'ready> ', NODE: process.execPath, PROGRAM };
  const pty = started(new Pty(['bash', '--norc', '--noediting'], { folder: scratch(), env }));
  await pty.until('ready>');
  return pty;
}

const scoresIn = ({ folder }) => readFileSync(join(folder, 'score.txt'), 'utf8');

function expectGivenBack(pty) {
  const { buffer, modes } = pty.terminal;
  expect([buffer.active.type, modes.mouseTrackingMode, modes.bracketedPasteMode, modes.wraparoundMode]).toEqual([
    'normal',
    'none',
    false,
    true,
  ]);
  expect(pty.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(pty.output.lastIndexOf('\x1b[?25l'));
}

describe('end to end', () => {
  test('splash, play, win, type a name that holds a Q, and see it in the file', async () => {
    const pty = start([], { files: { 'short.txt': SHORT_MAP, 'config.toml': 'map = "short.txt"' } });
    await pty.until('The Mazer maintainers');
    await pty.press('P', 'Score: ');
    await pty.press(KEYS.right, 'Full name');
    await pty.until(/\w+ medal/);
    await pty.press('Quinn Q. 李 quay', 'quay');
    await pty.press(KEYS.enter, () => !pty.text.includes('Full name'));
    await pty.press('t', /10\d\d .*Quinn Q|Quinn Q.* 10\d\d/);
    pty.send('q');
    expect(await pty.exited).toMatchObject({ exitCode: 0 });
    expect(scoresIn(pty)).toMatch(/^1200 Deborah Q. Public\n10\d\d Quinn Q. 李 quay\n/);
    const replay = readdirSync(pty.folder, { recursive: true }).find((name) => /short.*\.json$/.test(name));
    expect((await call(['replay', replay, '--check'], { folder: pty.folder })).stdout).toContain('confirmed');
    await start(['replay', replay], { folder: pty.folder }).until(/Replay: 10\d\d points/);
  });

  test('a watched game reaches the ending that its log has', async () => {
    const game = ['pocket', '--seed', 'pty', '--game', '3'];
    const ending = (await call(['mario', 'run', ...game, '-'])).stdout.split('\n').at(-2);
    expect(ending).toMatch(/^Mario (won|lost) the game/);
    const pty = start(['mario', 'watch', ...game]);
    await pty.until('seed pty');
    await pty.press('+++', ending);
  });

  test('an unmarked paste with a newline in it neither submits nor runs', async () => {
    const pty = start(['play', 'short.txt'], { files: { 'short.txt': SHORT_MAP } });
    await pty.until('Score: ');
    await pty.press(KEYS.right, 'Full name');
    await pty.press('One\rquit two', 'One quit two');
    expect(pty.text).toContain('Full name');
  });

  test('wide characters and emoji leave a table whole', async () => {
    const pty = start([], { files: { 'score.txt': '9 李小龍\n8 👩‍👩‍👧 ❤️ 🇫🇷 x\n7 e\u0301\u0301 {red-fg}\x1b[31m\n' } });
    await pty.until('Top ten');
    await pty.press('t', 'Esc back');
    const first = pty.lines.findLastIndex((line) => line.includes('李'));
    expect([0, 1, 2, 3].map((y) => pty.cell(79, first + y).getChars())).toEqual(['│', '│', '│', '│']);
    expect(pty.text).toContain('{red-fg}\\x1b[31m');
    await pty.press(KEYS.escape, 'Enter open');
    expect(pty.text).not.toMatch(/[李小龍👩🇫]|\u0301|red-fg/u);
  });
});

describe('play', () => {
  test('no frame clears the screen, and a tick is under 400 bytes', async () => {
    const pty = start(['play', 'loop.txt', '--speed', 'fast'], { files: { 'loop.txt': LOOP_MAP } });
    const score = () => Number(/Score: (\d+)/.exec(pty.text)?.[1]);
    await pty.until('Score: ');
    await pty.press(KEYS.up, '·');
    const [firstScore, firstByte] = [score(), pty.output.length];
    await pty.until(() => score() <= firstScore - 8);
    const frames = pty.output.slice(firstByte);
    expect(frames).not.toMatch(/\[\d?[JK]/);
    expect(Buffer.byteLength(frames) / (firstScore - score())).toBeLessThan(400);
  });

  test('arrows work split across reads, and among focus events', async () => {
    const pty = start(['play', 'turn.txt'], { files: { 'turn.txt': mapText('obbbbb', 'bbbbbb+bbb') } });
    await pty.until('Score: ');
    for (const piece of ['\x1b', 'O', 'B\x1b[I\x1b[Oz\x1b[', 'C']) {
      pty.send(piece);
      await sleep(15);
    }
    await pty.until('Map cleared');
    expect(pty.text).not.toContain('Choose a map');
  });

  test('a window that shrinks freezes the game, and one that grows redraws it, paused', async () => {
    const pty = start(['play']);
    await pty.until('Score: ');
    await pty.press(' ', 'Score: 99');
    pty.resize(50, 12);
    await pty.until('needs 80x24');
    pty.resize(100, 30);
    await pty.until('Paused');
    await pty.press('p', () => pty.lines[26].includes('###'));
    expect(pty.lines[3]).toContain('#'.repeat(80));
  });

  test('an arrow that a slow link splits after its Esc only pauses', async () => {
    const pty = start(['play', 'loop.txt'], { files: { 'loop.txt': LOOP_MAP } });
    await pty.until('Score: ');
    await pty.press(KEYS.up, '·');
    await pty.press(KEYS.escape, 'Paused');
    pty.send('[A');
    await pty.press('\x0c', 'Score: ');
    pty.send('q');
    await pty.exited;
    expect(pty.output).not.toContain('Choose a map');
  });
});

describe('a score on its way to a table that another program holds', () => {
  /** Wins and quits while the table's lock is kept alive, as by a busy copy of the program. */
  async function quitWhileLocked() {
    const folder = scratch({ 'short.txt': SHORT_MAP, 'score.txt': '5 Old\n' });
    const lock = join(folder, 'score.txt.lock');
    mkdirSync(lock);
    const renewal = setInterval(() => utimesSync(lock, new Date(), new Date()), 50);
    onTestFinished(() => clearInterval(renewal));
    const pty = start(['play', 'short.txt', '--player', 'Ann'], { folder });
    await pty.until('Score: ');
    await pty.press(KEYS.right, 'R retry');
    await pty.press('q', 'Still saving');
    const release = () => {
      clearInterval(renewal);
      rmdirSync(lock);
    };
    return { pty, release };
  }

  test('is waited for, aloud, and saved', async () => {
    const { pty, release } = await quitWhileLocked();
    release();
    expect(await pty.exited).toMatchObject({ exitCode: 0 });
    expect([scoresIn(pty), pty.text.includes('Not saved')]).toEqual([
      expect.stringMatching(/^10\d\d Ann\n5 +Old/),
      false,
    ]);
  });

  test('is printed if the player gives up', async () => {
    const { pty } = await quitWhileLocked();
    pty.send('\x03');
    expect(await pty.exited).toMatchObject({ exitCode: 1 });
    expect([scoresIn(pty), pty.text]).toEqual(['5 Old\n', expect.stringMatching(/Not saved: 1,0\d\d points on short/)]);
  });
});

test('a score that cannot be saved is printed on the way out, with the cause', async () => {
  const pty = start(['play', 'short.txt', '--player', 'Ann'], { files: { 'short.txt': SHORT_MAP } });
  await pty.until('Score: ');
  mkdirSync(join(pty.folder, 'score.txt'));
  await pty.press(KEYS.right, 'R retry');
  pty.send('q');
  expect(await pty.exited).toMatchObject({ exitCode: 1 });
  expect(pty.lines.join('')).toMatch(/Not saved: 1,0\d\d points on short, by Ann.*folder/);
});

posixDescribe('the terminal is given back', () => {
  const CRASH = 'process.on("SIGUSR2", () => { throw new Error("boom"); });';

  test.each([
    ['Q', 'q', 0],
    ['Ctrl-C', '\x03', 130],
    ['SIGINT', 'SIGINT', 130],
    ['SIGTERM', 'SIGTERM', 143],
    ['SIGHUP', 'SIGHUP', 129],
    ['a crash', 'SIGUSR2', 1],
  ])('after %s', async (_, cause, status) => {
    // A plain script, because an interactive shell would mend the terminal's modes by itself.
    const script = 'stty -g > before; "$@"; echo "status $?"; stty -g > after';
    const folder = scratch({ 'crash.cjs': `${CRASH} require("fs").writeFileSync("pid", String(process.pid));` });
    const command = [process.execPath, '--require', './crash.cjs', ...QUICKLY, PROGRAM, 'map', 'edit', 'new.txt'];
    const pty = started(new Pty(['sh', '-c', script, 'sh', ...command], { folder }));
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    await pty.until('Pencil');
    expect(pty.terminal.modes.mouseTrackingMode).toBe('drag');
    if (cause in constants.signals) process.kill(Number(read('pid')), cause);
    else pty.send(cause);
    await pty.exited;
    expectGivenBack(pty);
    expect([/status (\d+)/.exec(pty.text)[1], read('after'), pty.text.includes('boom')]).toEqual([
      `${status}`,
      read('before'),
      status === 1,
    ]);
  });

  test('by Ctrl-Z, and fg redraws everything, paused', async () => {
    const pty = await shell();
    await pty.press('"$NODE" "$PROGRAM" play\r', 'Score: ');
    await pty.press(' ', 'Score: 99');
    for (let round = 1; round <= 2; round++) {
      await pty.press('\x1a', () => pty.text.split('Stopped').length > round);
      expectGivenBack(pty);
      await pty.press('fg\r', 'Paused');
      await pty.press(KEYS.enter, () => pty.lines[22] === '#'.repeat(80));
    }
  });

  test('and unsaved editor work survives its closing', async () => {
    const pty = start(['map', 'edit', 'new.txt']);
    await pty.until('Pencil');
    await pty.press('\x1b[<0;10;5M\x1b[<32;20;5M\x1b[<0;20;5m', `#${' '.repeat(8)}${'#'.repeat(11)} `);
    pty.child.destroy();
    await pty.exited;
    const next = start(['map', 'edit', 'new.txt'], { folder: pty.folder });
    await next.until('Recover it');
    await next.press('r', 'Recovered');
    expect(next.lines[4]).toContain(` ${'#'.repeat(11)} `);
  });
});

describe('looks right, with no stray messages,', () => {
  const isRich = /[34]8;5;/;
  const isColoured = /[[;][34][0-8][;m]/;

  test.each([
    [{ TERM: 'xterm-256color' }, true, true],
    [{ TERM: 'tmux-256color', TMUX: '/nowhere,1,0' }, true, true],
    [{ TERM: 'screen' }, true, false],
    [{ TERM: 'linux' }, true, false],
    [{ TERM: 'no-such-terminal' }, true, false],
    [{ NO_COLOR: '1' }, false, false],
    [{ LANG: 'C' }, true, true],
  ])('under %j', async (env, hasColour, hasRichColour) => {
    const pty = start([], { env });
    await pty.until('Enter open');
    await pty.press('m', 'Esc back');
    await pty.press(KEYS.escape, 'Enter open');
    await pty.press('p', () => pty.lines[22] === '#'.repeat(80));
    expect(pty.lines[12]).toMatch(/^#{19}[^#]{10}O[^#]{12}#{38}$/);
    pty.send('q');
    await pty.exited;
    expect([isColoured.test(pty.output), isRich.test(pty.output), pty.text.trim()]).toEqual([
      hasColour,
      hasRichColour,
      '',
    ]);
    expect(/[^\0-~]/.test(pty.output)).toBe(env.LANG !== 'C' && env.TERM !== 'linux');
  });

  test('or refuses a dumb terminal in one line', async () => {
    const pty = start([], { env: { TERM: 'dumb' } });
    expect([(await pty.exited).exitCode, pty.output]).toEqual([1, expect.stringMatching(/^mazer: TERM=dumb.*\r\n$/)]);
  });
});

posixTest('thousands of random keys and resizes through a real terminal crash nothing', async () => {
  const random = new Random('pty monkey');
  const pick = (items) => items[random.below(items.length)];
  const mouse = ['\x1b[<0;9;9M', '\x1b[<0;30;2m'];
  const keys = [...'abcdefghijklmnoprstuvwxy012#+? \r\t\x7f龍', ...Object.values(KEYS), ...mouse, '\x1b[I'];
  // Deep down, so that the file browser cannot climb out of the scratch folder.
  const folder = join(scratch(), ...'deep'.repeat(10));
  mkdirSync(folder, { recursive: true });
  for (let run = 0; run < 3; run++) {
    const pty = start([], { folder });
    await pty.until('Top ten');
    for (let burst = 0; burst < 100 && !pty.hasExited; burst++) {
      pty.send(Array.from({ length: 10 }, () => pick(keys)).join('') + '\x1b'.repeat(burst % 9 === 0 ? 4 : 0));
      if (burst % 7 === 0) pty.resize(pick([80, 80, 80, 170, 30]), pick([24, 24, 24, 50, 3]));
      await sleep(4);
    }
    if (!pty.hasExited) pty.child.kill('SIGTERM');
    // Exit code 0 also when it chose Quit from the menu.
    expect([(await pty.exited).exitCode, pty.output.includes('crashed')]).toEqual([0, false]);
    expectGivenBack(pty);
  }
});

posixDescribe('Ctrl-C', () => {
  test('during the odds prints what is done so far, marked as partial', async () => {
    const pty = start(['mario', 'odds', 'classic', '--games', '1e10', '--seed', '1'], { rows: 50 });
    await pty.until(/%, [\d,]+ games/);
    pty.send('\x03');
    expect(await pty.exited).toMatchObject({ exitCode: 130 });
    const [wins, games] = /won ([\d,]+) of ([\d,]+) games \(partial\)/
      .exec(pty.text)
      .slice(1)
      .map((count) => count.replaceAll(',', ''));
    const whole = await call(['mario', 'odds', 'classic', '--games', games, '--seed', '1', '--json']);
    expect(JSON.parse(whole.stdout).wins).toBe(Number(wins));
  });

  test('during the odds does not wait for a game of a huge world', async () => {
    const pty = start(['mario', 'odds', '25-2000-1000000-25-47-8-8-12', '--seed', '1']);
    await pty.until('seed 1');
    pty.send('\x03');
    expect(await pty.exited).toMatchObject({ exitCode: 130 });
    expect(pty.text).toContain('partial, from 0 of 100,000 games');
  });

  test('during a run leaves the old log as it was', async () => {
    const folder = scratch({ 'game.log': 'old' });
    writeFileSync(join(folder, 'big.txt'), '200 100 1000 25 47 8 8 12');
    const pty = start(['mario', 'run', 'big.txt', 'game.log', '--seed', '1', '--max-size', '100GB', '--force'], {
      folder,
    });
    await pty.until(() => readdirSync(folder).length > 2);
    pty.send('\x03');
    expect(await pty.exited).toMatchObject({ signal: constants.signals.SIGINT });
    expect([readdirSync(folder).sort(), readFileSync(join(folder, 'game.log'), 'utf8')]).toEqual([
      ['big.txt', 'game.log'],
      'old',
    ]);
  });
});
