import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import Screen from 'blessed/lib/widgets/screen';
import { expect, onTestFinished, test } from 'vitest';
import { loadSetup } from '../../src/store/config/load';
import { RunningApp } from '../../src/ui/running-app';
import { makeThreadPools } from '../../src/workers/thread-pools';
import { scratch } from '../support/cli';
import { FakeClock } from '../support/clock';
import { world } from '../support/worlds';

const UTF8 = { TERM: 'xterm-256color', LANG: 'C.UTF-8' };
/** One game of it takes an hour, so its jobs are always under way. */
const ENDLESS = { name: 'endless', world: world('100000000 100 1000000000 25 47 8 8 12') };
/** Threads are busy all the while that a test waits. */
const OFTEN = { interval: 1 };

const listenersOf = (emitter) => emitter.eventNames().map((name) => [name, emitter.listenerCount(name)]);

/** One clock and one set of threads, for any number of apps on pairs of streams. */
function server() {
  const clock = new FakeClock();
  const threads = makeThreadPools({ par: 1, chance: 1, odds: 1 });
  const pools = Object.values(threads);
  onTestFinished(() => Promise.all(pools.map((pool) => pool.close())));

  async function connect({ width = 80, height = 24, environment = UTF8, day = '2027-01-03', seed = '111111' } = {}) {
    const [input, output, size] = [new PassThrough(), new PassThrough(), { width, height }];
    const emulator = new xterm.Terminal({ cols: width || 80, rows: height || 24, allowProposedApi: true });
    output.on('data', (bytes) => emulator.write(bytes));
    const listeners = () => [input, output].map(listenersOf);
    const listenersBefore = listeners();
    const endings = [];
    const running = new RunningApp(loadSetup({}, scratch({})), {
      streams: { input, output, size: () => size, environment },
      clock,
      threads,
      files: undefined,
      today: () => day,
      freshSeed: () => seed,
      onEnd: (reason) => endings.push(reason),
    });
    onTestFinished(() => running.end());
    await running.start();
    /** Sends keys, and gives what the terminal then shows. */
    const send = async (keys = '') => {
      input.write(keys);
      await new Promise(setImmediate);
      await new Promise((done) => emulator.write('', done));
      const { active } = emulator.buffer;
      return Array.from({ length: emulator.rows }, (_, y) => active.getLine(y).translateToString()).join('\n');
    };
    return { running, app: running.app, input, size, emulator, endings, send, listeners, listenersBefore };
  }
  return { clock, connect, jobs: () => pools.reduce((total, pool) => total + pool.jobCount, 0) };
}

test('two apps at once each have their own keys, window, characters, date and seeds', async () => {
  const { connect } = server();
  const ann = await connect();
  const bob = await connect({ width: 120, height: 40, environment: {}, day: '2031-07-09', seed: '222222' });
  expect(await ann.send()).toMatch(/█/);
  expect(await bob.send()).toMatch(/^[ -~\n]+$/);
  expect(await ann.send('d')).toMatch(/Today, .*2027/);
  expect(await bob.send('d')).toMatch(/Today, .*2031/);
  for (const { app } of [ann, bob]) app.pop();
  expect(await ann.send('nn')).toMatch(/corridors-111111/);
  expect(await bob.send('m')).toMatch(/seed 222222/);

  Object.assign(bob.size, { width: 60, height: 20 });
  bob.running.resized();
  expect(await bob.send()).toMatch(/This window is 60x20/);
  expect(await ann.send()).toMatch(/Steer to start/);
});

test('a window of no size is taken for 80x24', async () => {
  const guest = await server().connect({ width: 0, height: 0 });
  expect(await guest.send()).toMatch(/Watch Mario/);
});

test.each([
  ['quit', (guest) => guest.send('q')],
  ['interrupt', (guest) => guest.send('\x03')],
  ['hang-up', (guest) => guest.input.destroy()],
  ['stopped', (guest) => guest.running.end()],
])('an app that ends (%s) leaves no timer, job, listener or screen, and the other goes on', async (reason, end) => {
  const onProcess = listenersOf(process);
  const { clock, connect, jobs } = server();
  const [leaver, stayer] = [await connect(), await connect()];
  // A still screen, which has no timer.
  await stayer.send('?');
  await leaver.send('nn');
  leaver.app.redraw();
  leaver.app.go.lab();
  leaver.app.redraw();
  leaver.app.go.watchMario(ENDLESS, 's', 0);
  leaver.app.redraw();
  await new Promise(setImmediate);
  // A par, a win chance and a range of the odds.
  expect(jobs()).toBe(3);
  // Half an arrow, whose rest is waited for.
  if (reason !== 'quit' && reason !== 'interrupt') leaver.input.write('\x1b[');

  await end(leaver);
  await expect.poll(() => leaver.endings, OFTEN).toEqual([reason]);
  expect([jobs(), clock.timers, leaver.app.exitErrors]).toEqual([0, [], []]);
  expect(leaver.listeners()).toEqual(leaver.listenersBefore);
  expect([listenersOf(process), Screen.instances]).toEqual([onProcess, []]);
  await expect.poll(() => leaver.emulator.buffer.active.type, OFTEN).toBe('normal');

  stayer.app.pop();
  await stayer.send('l1 2');
  await expect.poll(() => stayer.send()).toMatch(/1-2-3[\s\S]*\d,\d{3} games/);
  expect(stayer.endings).toEqual([]);
});

test.each([
  ['a key', ({ send }) => send('x')],
  ['a tick', (_, clock) => clock.advance(10)],
  ['a write', ({ app }, _, fail) => app.write(async () => fail(), fail) ?? app.idle()],
])('a bug in %s ends that app alone', async (_, meet) => {
  const { clock, connect } = server();
  const [faulty, other] = [await connect(), await connect()];
  const fail = () => {
    throw new Error('planted');
  };
  faulty.app.push({ draw() {}, keys: [{ keys: ['x'], run: fail }], tickPeriod: 10, tick: fail });
  faulty.app.redraw();
  await meet(faulty, clock, fail);
  expect([faulty.endings, faulty.app.exitErrors]).toEqual([['crash'], [expect.stringContaining('planted')]]);
  expect([await other.send('o'), other.endings]).toEqual([expect.stringContaining('Options'), []]);
});

test.each([
  ['the release', (visit) => visit.send('\x1b[<0;1;1m')],
  ['two seconds', (_, clock) => clock.advance(2000)],
])('a click on Quit waits for %s before the terminal is given back', async (_, finish) => {
  const { connect, clock } = server();
  const visit = await connect();
  const lines = (await visit.send()).split('\n');
  const y = lines.findIndex((line) => line.includes('Quit'));
  await visit.send(`\x1b[<0;${lines[y].indexOf('Quit') + 1};${y + 1}M`);
  expect(visit.endings).toEqual([]);
  await finish(visit, clock);
  expect(visit.endings).toEqual(['quit']);
});
