import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { PROGRAM } from '../support/cli';
import { IS_POSIX, posixTest } from '../support/platform';
import { called } from '../support/workplace';

const COMMANDS = [
  '',
  'play',
  'scores',
  'replay',
  'map',
  'map list',
  'map check',
  'map new',
  'map edit',
  'mario',
  'mario run',
  'mario watch',
  'mario odds',
  'mario verify',
  'mario test',
];

describe('everywhere', () => {
  test.each(COMMANDS)('mazer %s --help has an example and the common flags', async (command) => {
    expect(await called(`${command} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/--config[\s\S]*Examples?:\n {2}mazer/),
    });
  });

  test('--version', async () => {
    expect(await called('mario run --version')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    });
  });

  test.each([
    'paly',
    'map',
    'map list extra',
    'play --speed warp',
    'mario run classic',
    'mario odds classic --games 0',
    'mario odds classic --json --csv',
    'mario odds classic --sweep lifes=1',
    'map new x --food 0',
  ])('mazer %s is wrong usage', async (line) =>
    expect(await called(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\S/) }),
  );

  test.each([
    ['', /needs a terminal/],
    ['mario watch', /needs a terminal/],
    ['play gone.txt', /^gone\.txt: cannot read: no such file/],
    ['play bad.txt', /^bad\.txt:1:1: this is not a map/],
    ['map edit bad.txt', /not a map, so the editor leaves it alone/],
    ['mario watch bad.txt', /^bad\.txt:1: "hello" is not a number/],
    ['mario run . log', /this is a folder/],
    ...(IS_POSIX ? [['mario odds /dev/zero', /over 1 MB/]] : []),
    ['mario odds 3-10-3-25-47-8-8-13', /the five shares sum to 101/],
    ['mario odds classic --sweep koopas=90', /koopas=90 is impossible/],
    ['replay bad.txt', /not a Mazer replay/],
    ['scores --config bad.txt', /^bad\.txt:1:\d+: this is not valid TOML/],
    ['scores --config gone.toml', /no such file/],
  ])('mazer %s gives one line and exit 1', async (line, message) => {
    const { status, stdout, stderr } = await called(line, { 'bad.txt': 'hello' });
    expect([status, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringMatching(message), '']]);
  });

  posixTest.each(['mario run marathon -', 'mario odds classic --sweep lives=1..9000 --games 99 --csv'])(
    'a closed pipe is no error for %s',
    (line) => {
      const script = `"$0" "$1" ${line} | head -n 1 >/dev/null; exit \${PIPESTATUS[0]}`;
      expect(spawnSync('bash', ['-c', script, process.execPath, PROGRAM], { encoding: 'utf8' })).toMatchObject({
        status: 0,
        stderr: '',
      });
    },
  );
});
