import { readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { describe, expect, test } from 'vitest';
import { logIn, newKey } from '../support/ssh-guest.js';
import { openArcade } from './support';

const [ANN, OTHER] = [newKey(), newKey()];

describe('a name', () => {
  test('is owned by the first key to use it, however it is spelt, until the host frees it', async () => {
    const { enter, refusalOf, folder } = await openArcade();
    await enter('Ann', { privateKey: ANN });
    for (const name of ['ANN', 'A\u200bnn', 'Ａnn', ' ann ']) {
      for (const options of [{}, { privateKey: OTHER }])
        expect(await refusalOf(name, options)).toContain("belongs to somebody's SSH key");
    }
    expect((await enter('aNN', { privateKey: ANN })).text).toContain('Ann, the only one here');
    const guests = join(folder, 'arcade/guests');
    rmSync(join(guests, readdirSync(guests)[0], 'key'));
    await enter('ann', { privateKey: OTHER });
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
      'ann has come in from somewhere else, which ends this visit.',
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
    expect(readdirSync(join(folder, 'arcade'))).toEqual(['host-key']);
    await enter('Ann', { privateKey: ANN, password: 'se\u0301same' });
    await enter('Bob', { password: 'sésame' });
    expect(await refusalOf('Ann', { password: 'sésame' })).toContain('belongs');
  });

  test('can be guessed only so often from one address', async () => {
    const { refusalOf } = await openArcade({ password: 'right', limits: { wrongPasswordsPerAddress: 4 } });
    const tries = Array(5).fill('keyboard-interactive');
    expect(await refusalOf('Eve', { password: 'wrong', authHandler: tries })).toContain(
      'Wrong password, too many times',
    );
    expect(await refusalOf('Eve', { password: 'wrong' })).toContain('refused');
    expect(await refusalOf('Eve', { password: 'right' })).toContain('Too many wrong passwords');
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
  const logInWith = (kex) => logIn(port, 'Ann', { algorithms: { kex: [kex] } });
  for (const kex of ['ecdh-sha2-nistp384', 'ecdh-sha2-nistp521']) await expect(logInWith(kex)).rejects.toThrow();
  for (const kex of ['ecdh-sha2-nistp256', 'curve25519-sha256']) (await logInWith(kex)).end();
});
