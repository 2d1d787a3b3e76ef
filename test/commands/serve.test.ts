import { spawn, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { replaysIn } from '../store/results/support';
import { call, PROGRAM, QUICKLY, scratch } from '../support/cli';
import { SHORT_MAP } from '../support/maps.js';
import { linuxTest, posixTest } from '../support/platform';
import { KEYS, Pty } from '../support/pty.js';
import { SshGuest } from '../support/ssh-guest.js';

const hasSsh = spawnSync('ssh', ['-V']).status === 0;

async function serve(folder, ...flags) {
  const child = spawn(process.execPath, [...QUICKLY, PROGRAM, 'serve', '--port', '0', ...flags], {
    cwd: folder,
    env: { MAZER_HOME: folder },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const server = { child, output: '', errors: '', exited: new Promise((done) => child.on('close', done)) };
  child.stdout.on('data', (text) => (server.output += text));
  child.stderr.on('data', (text) => (server.errors += text));
  await expect.poll(() => server.output, { timeout: 20_000 }).toContain('Ctrl-C');
  return Object.assign(server, { port: Number(/ssh -p (\d+) name@127\.0\.0\.1/.exec(server.output)[1]) });
}

test.skipIf(process.platform === 'win32')(
  'it keeps its key, and SIGTERM tells the guests, saves and gives their terminals back',
  async () => {
    const folder = scratch({ 'config.toml': 'map = "short.txt"', 'short.txt': SHORT_MAP });
    const server = await serve(folder);
    const guest = await (await SshGuest.enter(server.port, 'Ann')).until('Watch Mario');
    await guest.press('p', 'Steer');
    await guest.press(KEYS.right, 'R retry');
    server.child.kill('SIGTERM');
    await guest.exited;
    expect([await server.exited, guest.text.trim(), replaysIn(join(folder, 'arcade/club'))]).toEqual([
      0,
      expect.stringMatching(/^The arcade is closing\. Your records are saved\.\n.*PIN: \d+$/),
      ['Ann 1097'],
    ]);
    expect(server.output).toMatch(
      /--host 0\.0\.0\.0[\s\S]*arrived +"Ann" from 127\.0\.0\.1, no key[\s\S]*left +"Ann", closing/,
    );
    expect(server.output.split('\n')[0].length).toBeLessThanOrEqual(80);
    expect(statSync(join(folder, 'arcade/host-key')).mode & 0o777).toBe(0o600);
    expect((await serve(folder)).output).toContain(/SHA256:\S{43}/.exec(server.output)[0]);
  },
);

posixTest('it stays up when the reader of its log has gone, and Ctrl-C still sees the guests out', async () => {
  const server = await serve(scratch());
  server.child.stdout.destroy();
  const guest = await (await SshGuest.enter(server.port, 'Ann')).until('Watch Mario');
  server.child.kill('SIGINT');
  await guest.exited;
  expect([await server.exited, guest.text.trim()]).toEqual([
    0,
    expect.stringMatching(/^The arcade is closing\. Your records are saved\.\n.*PIN: \d+$/),
  ]);
  expect(server.errors).toMatch(/arrived +"Ann"[\s\S]*left +"Ann", closing/);
});

linuxTest('it does not start with a club that cannot be written', async () => {
  // Not even root can make a file there.
  await expect(call(['serve', '--port', '0', '--club', '/proc'])).resolves.toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^\/proc: cannot write/),
  });
});

test.skipIf(!hasSsh)(
  'the real ssh gets in with a password, sees the same fingerprint, and is given its terminal back',
  async () => {
    const folder = scratch({ 'secret.txt': '\ufeffopen sesame\r\n' });
    const { port, output } = await serve(folder, '--password-file', 'secret.txt');
    const options = [`UserKnownHostsFile=${join(folder, 'known')}`, 'PubkeyAuthentication=no'].flatMap((option) => [
      '-o',
      option,
    ]);
    const ssh = (name) => new Pty(['ssh', '-F', 'none', ...options, '-p', `${port}`, `${name}@127.0.0.1`], { folder });
    const pty = ssh('Ann');
    onTestFinished(() => pty.end());
    await pty.until(/SHA256:\S{43}/.exec(output)[0]);
    await pty.press('yes\r', "The arcade's password");
    await pty.press('wrong\r', 'That was not it');
    await pty.press('open sesame\r', 'Ann, the only one here');
    pty.send('q');
    expect([(await pty.exited).exitCode, pty.terminal.buffer.active.type]).toEqual([0, 'normal']);
    await ssh('Anonymous').until('Anonymous is not a name here');
  },
);

test('it names what stops it from starting', async () => {
  const folder = scratch({ 'empty.txt': '\n' });
  const { port } = await serve(folder);
  const errorOf = async (...flags) => (await call(['serve', ...flags], { folder })).stderr;
  expect([
    await errorOf('--port', `${port}`),
    await errorOf('--password-file', 'empty.txt'),
    await errorOf('--club', 'nope'),
    await errorOf('--host', ''),
  ]).toEqual(
    ['is in use', 'this is empty', 'no such folder', 'Give an address'].map((words) => expect.stringContaining(words)),
  );
});
