import { readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../src/arcade/credentials';
import { GuestBook } from '../../src/arcade/guest-book';
import { findHome } from '../../src/store/home';
import { systemClock } from '../../src/system/clock';
import { clearing, file } from '../store/results/support';
import { logIn, newKey } from '../support/ssh-guest.js';
import { openArcade } from './support';

const [ANN, OTHER] = [newKey(), newKey()];

describe('a name', () => {
  test.each([
    ['a key', { privateKey: ANN }],
    ['no key', {}],
  ])('belongs to the first to use it with %s, however it is spelt', async (_, first) => {
    const { enter, refusalOf, pinOf } = await openArcade();
    const owner = await enter('Ann', first);
    expect(owner.text).toContain(`note your PIN: ${pinOf('Ann')}`);
    for (const name of ['ANN', 'A\u200bnn', 'Ａnn', ' ann ']) {
      for (const options of [{}, { privateKey: OTHER }])
        expect(await refusalOf(name, options)).toContain('The name Ann is taken');
    }
    expect(await refusalOf('ann', { pin: '1234' })).toContain('Wrong PIN, too many times');
    await owner.press('o', `your PIN is ${pinOf('Ann')}`);
    const again = await enter('aNN', first.privateKey ? { ...first, pin: undefined } : {});
    expect([again.text.includes('Ann, the only one here'), again.text.includes('PIN')]).toEqual([true, false]);
  });

  test('takes a second key that comes with the PIN, and no key without it', async () => {
    const { enter, refusalOf, pinOf } = await openArcade();
    await enter('Ann', { privateKey: ANN });
    await refusalOf('Ann', { privateKey: OTHER, pin: '0' });
    await refusalOf('Ann', { privateKey: OTHER });
    await enter('Ann', { privateKey: OTHER, pin: ` ${pinOf('Ann').replace(/..../, '$& ')}` });
    for (const privateKey of [ANN, OTHER]) await enter('Ann', { privateKey, pin: undefined });
    const keys = [newKey(), ANN].map((key) => ({ type: 'publickey', username: 'Ann', key }));
    await enter('Ann', { authHandler: keys });
  });

  test('is asked for, of somebody who pastes the printed line or finds theirs taken', async () => {
    const { enter, refusalOf } = await openArcade();
    expect((await enter('NAME', { privateKey: ANN, typedName: 'Ann Lee' })).text).toContain('Ann Lee, the only');
    await enter('name', { privateKey: ANN, typedName: 'ann lee' });
    expect(await refusalOf('name', { typedName: 'ann lee', pin: '1' })).toContain('Wrong PIN');
    expect((await enter('ann lee', { pin: '', typedName: 'Bo' })).text).toContain('Bo, with 1 other');
  });

  test('can be guessed at only slowly, which never keeps its owner out', async () => {
    const waits = [];
    const clock = {
      ...systemClock,
      after: (delay, action) => systemClock.after(delay === 10_000 ? waits.push(delay) : delay, action),
    };
    const { enter, refusalOf } = await openArcade({ clock });
    await enter('Ann');
    for (const pin of ['1', '2', '3']) await refusalOf('Ann', { pin });
    expect(waits).toHaveLength(4);
    await enter('Ann');
    expect(waits).toHaveLength(5);
  });

  test('from release 1.2 keeps its key, and gets a PIN at its next visit', async () => {
    const { enter, refusalOf, folder } = await openArcade();
    const book = new GuestBook(join(folder, 'arcade/guests'), 10);
    for (const name of ['Ann', 'Eve']) await file(findHome({}, book.folderOf(name)), clearing(0), name);
    writeFileSync(
      join(book.folderOf('Ann'), 'key'),
      `${fingerprintOf(ssh2.utils.parseKey(ANN).getPublicSSH())}\nAnn\n`,
    );
    await refusalOf('ann', { pin: 'undefined' });
    expect((await enter('ann', { privateKey: ANN })).text).toMatch(/Ann, .*\n.*PIN: \d{8}/);
    expect((await enter('eve')).text).toMatch(/Eve, .*\n.*PIN: \d{8}/);
    await refusalOf('eve');
  });

  test("is not given for another's public key without its signature", async () => {
    const { enter, port } = await openArcade();
    await enter('Ann', { privateKey: ANN });
    const forged = Object.create(ssh2.utils.parseKey(ANN));
    forged.sign = (data) => ssh2.utils.parseKey(OTHER).sign(data);
    await expect(
      logIn(port, 'Ann', { authHandler: [{ type: 'publickey', username: 'Ann', key: forged }] }),
    ).rejects.toThrow('refused');
  });

  test('that nobody owns lets in somebody with no key, and stays text', async () => {
    const { enter, refusalOf, lines, folder } = await openArcade();
    const guest = await enter('../\x1b[2J{bold}\nx', { privateKey: ANN });
    expect([guest.text, lines[0]]).toEqual([
      expect.stringContaining('../[2J{bold} x'),
      expect.stringContaining('"../[2J{bold} x"'),
    ]);
    expect(readdirSync(join(folder, 'arcade/guests'))).toEqual([expect.stringMatching(/^2j-bold-x-[0-9a-f]{12}$/)]);
    await enter('Zoë');
    for (const name of ['\u200b', 'x'.repeat(61)]) expect(await refusalOf(name)).toContain('Give a name');
    expect(await refusalOf('anonymous')).toContain('not a name here');
  });

  test('that logs in again takes over, even in a full arcade', async () => {
    const { enter, knock } = await openArcade({ limits: { players: 1 } });
    const first = await enter('Ann');
    await (await knock('Bob')).until('The arcade is full, with 1 player.');
    await enter('ann');
    await first.exited;
    expect([first.text.trim(), first.terminal.buffer.active.type]).toEqual([
      'Ann has come in from somewhere else, which ends this visit.',
      'normal',
    ]);
  });
});

describe('a password', () => {
  test('is asked of everyone, key or no key', async () => {
    const { enter, refusalOf, folder } = await openArcade({ password: 'sésame' });
    for (const options of [{}, { privateKey: ANN }, { privateKey: ANN, password: 'wrong' }]) {
      expect(await refusalOf('Ann', options)).toContain('refused');
    }
    expect(readdirSync(join(folder, 'arcade'))).toEqual(['host-key', 'status.json']);
    await enter('Ann', { privateKey: ANN, password: 'se\u0301same' });
    await enter('Bob', { password: 'sésame' });
    expect(await refusalOf('Ann', { password: 'sésame' })).toContain('is taken');
  });

  test('can be guessed only slowly from one address, which never keeps the class out', async () => {
    const waits = [];
    const clock = {
      ...systemClock,
      after: (delay, action) => systemClock.after(delay === 7000 ? waits.push(delay) : delay, action),
    };
    const limits = { passwords: { free: 2, minutes: 10, waitSeconds: 7 } };
    const { refusalOf, enter } = await openArcade({ password: 'right', limits, clock });
    for (const way of ['keyboard-interactive', { type: 'password', username: 'Eve', password: 'wrong' }]) {
      expect(await refusalOf('Eve', { password: 'wrong', authHandler: Array(5).fill(way) })).toContain(
        'Wrong password, too many times',
      );
    }
    await enter('Ann', { password: 'right' });
    expect(waits).toHaveLength(5);
  });
});

test('unfinished logins are limited in number and in time, and a reset harms nobody', async () => {
  const { port, lines, enter } = await openArcade({ limits: { loginsPerAddress: 2, loginSeconds: 1 } });
  const idler = () =>
    new Promise((done) => {
      const socket = connect(port, '127.0.0.1').on('error', () => {});
      socket.once('data', (first) => done({ socket, first: String(first) }));
    });
  const [one, , third] = [await idler(), await idler(), await idler()];
  expect(third.first).toContain('Too many logins are under way');
  one.socket.write('SSH-2.0-test\r\n', () => one.socket.resetAndDestroy());
  await expect.poll(() => lines.join(), { timeout: 20_000 }).toContain('No game within 1 seconds');
  await enter('Ann');
});

test('there is no command, subsystem, forwarding or second session', async () => {
  const { port, enter, lines } = await openArcade();
  const ask = async (request, client) => {
    const asker = client ?? (await logIn(port, 'Eve'));
    const [error, channel] = await new Promise((done) => request(asker, (...outcome) => done(outcome)));
    const said = error ? 'refused' : (await channel.toArray()).join('');
    if (!client) asker.end();
    return said;
  };
  expect(await ask((client, done) => client.exec('id', done))).toContain('runs no commands');
  expect(await ask((client, done) => client.shell(false, done))).toContain('Add -t');
  expect(await ask((client, done) => client.sftp(done))).toBe('refused');
  const { client } = await enter('Ann');
  expect(await ask((_, done) => client.forwardOut('127.0.0.1', 1, '127.0.0.1', port, done), client)).toBe('refused');
  expect(await ask((_, done) => client.forwardIn('127.0.0.1', 0, done), client)).toBe('refused');
  expect(await ask((_, done) => client.shell(done), client)).toBe('refused');
  await expect.poll(() => lines.filter((line) => line.startsWith('refused  "Eve"')).length).toBe(3);
});

test('only the cheap key exchanges are offered', async () => {
  const { port } = await openArcade();
  const logInWith = (kex) => logIn(port, kex, { algorithms: { kex: [kex] } });
  for (const kex of ['ecdh-sha2-nistp384', 'ecdh-sha2-nistp521']) await expect(logInWith(kex)).rejects.toThrow();
  for (const kex of ['ecdh-sha2-nistp256', 'curve25519-sha256']) (await logInWith(kex)).end();
});
