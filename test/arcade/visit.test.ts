import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coarseClock, FairShare, WorkBudget } from '../../src/arcade/work-budget';
import { Random } from '../../src/core/random';
import { systemClock } from '../../src/system/clock';
import { replaysIn } from '../store/results/support';
import { FakeClock } from '../support/clock';
import { mapText } from '../support/maps.js';
import { KEYS, sleep } from '../support/pty.js';
import { openArcade, SPLASH } from './support';

const visitOf = ({ arcade }, name) => arcade.visits.get(name.toLowerCase());

test("a guest plays the host's map into the club, and has their medal and options next time", async () => {
  const { enter, club, lines, folder } = await openArcade();
  const first = await enter('Ann');
  await first.press('p', 'Steer to start');
  await first.press(KEYS.right, 'Top ten on short');
  await first.press(KEYS.escape, SPLASH);
  await first.press(`o${KEYS.right}`, 'Speed saved');
  first.send('q');
  await first.exited;
  expect([first.status, replaysIn(club), lines.at(-1)]).toEqual([0, ['Ann 1097'], 'left     "Ann", quit; 0 here']);
  expect(readdirSync(folder).sort()).toEqual(['arcade', 'club', 'config.toml', 'short.txt']);
  await (await enter('ann')).press('o', /Speed +◄ +slow/);
  await (await enter('Bob')).press('o', /Speed +◄ +fast/);
  await (await enter('Ann')).press('t', /1097 +Ann .* platinum/);
});

test("a problem that guests hear of is in the host's log, once", async () => {
  const { enter, club, lines } = await openArcade();
  const guests = [await enter('Ann'), await enter('Bob')];
  rmSync(club, { recursive: true });
  writeFileSync(club, '');
  for (const guest of guests) await guest.press('t', 'The host has a problem');
  const errors = lines.filter((line) => line.startsWith('error'));
  expect([errors.join(), errors]).toEqual([expect.stringContaining('club'), [...new Set(errors)]]);
});

test('a guest whose run could not be saved is not told at closing that it was', async () => {
  const place = await openArcade();
  const guest = await place.enter('Ann');
  const { replays } = visitOf(place, 'Ann').running.app.home;
  mkdirSync(join(replays, '..'), { recursive: true });
  writeFileSync(replays, '');
  await guest.press('p', 'Steer to start');
  await guest.press(KEYS.right, 'The host has a problem');
  await place.arcade.close();
  await guest.exited;
  expect(guest.text.trim()).toMatch(/^The arcade is closing\.\nSomething could not be saved/);
  expect(place.lines.join('\n')).toMatch(/^error .*replays/m);
});

test("colours, characters and size are the guest's own, and a window of 0x0 or 1000x1000 will do", async () => {
  const { enter } = await openArcade();
  const rich = await enter('Rich', { window: { cols: 0, rows: 0 } });
  const plain = await enter('Plain', { window: { term: 'xterm', env: { LANG: 'C', NO_COLOR: '1' } } });
  expect([/38;5;/.test(rich.output), rich.text.includes('█')]).toEqual([true, true]);
  expect([/\[[34]\d[;m]/.test(plain.output.replaceAll(/[34]9/g, '')), /^[ -~\n]*$/.test(plain.text)]).toEqual([
    false,
    true,
  ]);
  rich.terminal.resize(240, 70);
  rich.channel.setWindow(1000, 1000, 0, 0);
  await rich.until('The arcade uses 240x70 of your window at most.');
});

test('through 300 ms of round trip, a player who turns on sight finishes at par', async () => {
  const { enter, club } = await openArcade({ map: mapText('obbb#bbb+', '###b#b###', '###bbb###') });
  const guest = await enter('Far', { delay: 300 });
  await guest.press(`o${KEYS.left}`, 'Speed saved');
  await guest.press(KEYS.escape, SPLASH);
  await guest.press('p', 'Steer to start');
  const turns = { 997: 'down', 995: 'right', 993: 'up', 991: 'right' };
  guest.onFrame = () => {
    const score = /Score: (\d+)/.exec(guest.text)?.[1];
    if (turns[score]) guest.send(KEYS[turns[score]]);
    delete turns[score];
  };
  await guest.press(KEYS.right, 'platinum medal');
  await expect.poll(() => replaysIn(club)).toEqual(['Far 1088']);
  expect(guest.output).not.toContain('lives left');
});

test("a terminal's last answers do not reach its shell, and one that never answers still plays", async () => {
  const place = await openArcade({ map: mapText(`o${'b'.repeat(60)}+`) });
  const { enter } = place;
  const [slow, mute] = [await enter('Slow', { delay: 400 }), await enter('Mute')];
  mute.terminal.parser.registerCsiHandler({ final: 'n' }, () => true);
  await Promise.all(
    [slow, mute].map(async (guest) => (await guest.press('p', 'Steer')).press(KEYS.right, /Score: 99[0-5]/)),
  );
  const { receipts } = visitOf(place, 'Slow').running.terminal;
  const answers = [];
  visitOf(place, 'Slow').terminal.channel.on('data', (text) => answers.push(...text.matchAll(/\[0n/g)));
  const [asked, unanswered] = [() => slow.output.split('[5n').length, receipts.due];
  const before = asked();
  slow.send('q');
  await slow.exited;
  // One question may have been on its way when they were counted.
  expect(answers.length).toBeGreaterThanOrEqual(unanswered + asked() - before - 1);
  expect(unanswered).toBeGreaterThan(1);
});

test('a guest who does not read is sent nothing more, holds nobody up, and then sees the present', async () => {
  const place = await openArcade();
  const [stuck, other] = [await place.enter('Stuck', { window: { cols: 200, rows: 60 } }), await place.enter('Other')];
  await expect.poll(() => visitOf(place, 'Stuck').running.terminal.receipts.hasAnswered).toBe(true);
  stuck.channel.pause();
  const before = stuck.output.length;
  for (let redraw = 0; redraw < 100; redraw++) stuck.send('\x0c');
  stuck.send('t');
  await (await other.press('p', 'Steer')).press(KEYS.right, 'Map cleared');
  stuck.channel.resume();
  await stuck.until('◄ short ►');
  expect(stuck.output.length - before).toBeLessThan(150_000);
});

test('a closed terminal, a crash, idleness and a flood each end one visit, with a word, and leave no timer', async () => {
  const timers = new Set();
  const clock = {
    now: systemClock.now,
    after(delay, action) {
      const cancel = systemClock.after(delay, () => timers.delete(cancel) && action());
      timers.add(cancel);
      return () => timers.delete(cancel) && cancel();
    },
  };
  const place = await openArcade({ clock });
  const [closed, crashed, idle, flood] = await Promise.all(
    ['Closed', 'Crashed', 'Idle', 'Flood'].map((name) => place.enter(name)),
  );
  await closed.press('m', /seed/);
  closed.client.destroy();
  visitOf(place, 'Crashed').running.app.top.draw = () => {
    throw new Error(`planted in ${place.folder}`);
  };
  flood.send('?'.repeat(100_000));
  await Promise.all([crashed.until('met a bug'), flood.until('faster than anyone can type')]);
  await idle.until('the only one here');
  const visit = visitOf(place, 'Idle');
  visit.lastKeyAt -= 31 * 60_000;
  visit.cancelIdleCheck();
  visit.checkIdle();
  await idle.until('No key for 30 minutes');
  expect([crashed.output.includes(place.folder), place.lines.join().includes('planted')]).toEqual([false, true]);
  await expect
    .poll(() => [timers.size, place.arcade.visits.size, place.arcade.listener.links.size], { timeout: 20_000 })
    .toEqual([1, 0, 0]);
});

test('random bytes from two guests crash nothing and show no path', async () => {
  const { enter, lines, folder } = await openArcade();
  const pieces = [
    ...'pcndvtmlorxfg?/ é',
    '\r',
    '\r',
    '\t',
    '\x1b',
    '\x1b[0n',
    '\x1b[200~../x\x1b[201~',
    '\x1b[<0;30;20M',
    '\x1a',
    '\x00',
    ...Object.values(KEYS),
  ];
  await Promise.all(
    ['One', 'Two'].map(async (name) => {
      const random = new Random(name);
      let guest = await enter(name);
      for (let step = 0; step < 60; step++, await sleep(10)) {
        guest.send(Array.from({ length: 5 }, () => pieces[random.below(pieces.length)]).join(''));
        expect(guest.output).not.toContain(folder.slice(0, 8));
        // It may have chosen Quit.
        if (!guest.channel.writable) guest = await enter(name);
      }
    }),
  );
  expect(lines.filter((line) => line.startsWith('error'))).toEqual([]);
});

test.each([
  ['one who never stops', 1, 5, 0, 0.25],
  ['ten who never stop', 10, 5, 0, 0.5],
  ['a hundred who each want a twentieth', 100, 2, 38, 0.5],
  ['a hundred who play', 100, 0.6, 199.4, 0.3],
])('%s get their share of the thread, and no more', (_, count, work, rest, expected) => {
  const clock = new FakeClock();
  const share = new FairShare(clock);
  const guests = Array.from({ length: count }, () => ({ budget: new WorkBudget(clock, share), dueAt: 0 }));
  let worked = 0;
  while (clock.now() < 40_000) {
    const guest = guests.reduce((first, one) => (one.dueAt < first.dueAt ? one : first));
    clock.time = Math.max(clock.time, guest.dueAt);
    guest.budget.spend(() => clock.advance(work));
    guest.dueAt = clock.now() + Math.max(rest, guest.budget.wait);
    if (clock.now() > 20_000) worked += work;
  }
  expect(worked / 20_000).toBeCloseTo(expected, 1);
});

test('the coarse clock runs timers on its steps, never early, and one that fails stops no other', () => {
  const [base, fired, errors] = [new FakeClock(), [], []];
  const clock = coarseClock(base, ({ message }) => errors.push(message));
  const note = (name) => () => fired.push(`${name} ${base.now()}`);
  clock.after(3, () => JSON.parse('{').never);
  for (const delay of [4, 10, 11]) clock.after(delay, note(delay));
  clock.after(50, note('cancelled'))();
  expect(base.timers).toHaveLength(2);
  base.advance(100);
  expect([fired, errors.length]).toEqual([['4 10', '10 10', '11 20'], 1]);
});
