import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { pause, systemClock } from '../../src/system/clock';
import { failureCode, fileError, systemError } from '../../src/system/file-error';
import { listFolder } from '../../src/system/folders';
import { replaceFile, updateFile, writeText } from '../../src/system/write-file';
import { scratch } from '../support/cli';
import { IS_ROOT, posixTest, pretendPlatform } from '../support/platform';

vi.mock('node:fs', async (original) => {
  const real = await original();
  const spied = ['accessSync', 'renameSync', 'mkdirSync', 'chmodSync', 'fsyncSync'].map((name) => [
    name,
    vi.fn(real[name]),
  ]);
  return { ...real, ...Object.fromEntries(spied) };
});
// Time passes only by pauses, and those take no real time.
vi.mock('../../src/system/clock', () => {
  let now = 0;
  const pause = async (milliseconds) => {
    const end = now + milliseconds;
    while (now < end) {
      const seen = now;
      await new Promise(setImmediate);
      if (now === seen) now += 5;
    }
  };
  return { pause, systemClock: { now: () => now } };
});
afterEach(() => vi.resetAllMocks());

/** How many milliseconds an update waits. */
async function waitOf(path) {
  const start = systemClock.now();
  await updateFile(path, () => 'new');
  return systemClock.now() - start;
}

function machineLockOf(path) {
  const { dev, ino } = fs.statSync(path);
  const lock = `/tmp/mazer-${dev}-${ino}.lock`;
  onTestFinished(() => fs.rmSync(lock, { recursive: true, force: true }));
  return lock;
}

function leaveLock(lock, mode = 0o755, names = ['1-a.token']) {
  fs.mkdirSync(lock);
  for (const name of names) fs.writeFileSync(join(lock, name), '');
  fs.chmodSync(lock, mode);
}

const failWith = (code) => () => {
  throw systemError(code);
};

async function failFsyncWith(code) {
  vi.mocked(fs.fsyncSync).mockImplementation(failWith(code));
  const handle = await fs.promises.open(import.meta.filename);
  const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockRejectedValue(systemError(code));
  onTestFinished(() => sync.mockRestore());
  await handle.close();
}

function fileWith(text, mode = 0o644) {
  const folder = scratch({ file: text });
  const path = join(folder, 'file');
  fs.chmodSync(path, mode);
  return { folder, path, read: () => fs.readFileSync(path, 'utf8') };
}

describe.each([
  ['of our own', 0o644],
  ['that others may write', 0o666],
])('a file %s', (_, mode) => {
  test('is not written by one whose lock was taken over, who waits and starts again', async () => {
    const { path, read } = fileWith('old\n', mode);
    let tries = 0;
    const update = updateFile(path, (text) => {
      if (tries++ === 0) {
        fs.rmSync(`${path}.lock`, { recursive: true });
        fs.mkdirSync(`${path}.lock`);
      }
      return `${text}ours\n`;
    });
    await pause(100);
    expect(read()).toBe('old\n');
    fs.writeFileSync(path, 'old\ntheirs\n');
    fs.rmdirSync(`${path}.lock`);
    await update;
    expect(read()).toBe('old\ntheirs\nours\n');
  });

  test('loses none of many updates at once', async () => {
    const { folder, path, read } = fileWith('0', mode);
    await Promise.all(Array.from({ length: 20 }, () => updateFile(path, (text) => `${Number(text) + 1}`)));
    expect([read(), fs.readdirSync(folder)]).toEqual(['20', ['file']]);
  });

  test.each([[['.DS_Store']], [['desktop.ini', '1-a.token']]])('gets past a dead lock that holds %j', async (names) => {
    const { path, read } = fileWith('old', mode);
    leaveLock(`${path}.lock`, 0o755, names);
    expect(await waitOf(path)).toBeLessThan(3000);
    expect([read(), fs.readdirSync(`${path}.lock.bak`), await waitOf(path)]).toEqual(['new', [names[0]], 0]);
  });

  test.each(['ENOSYS', 'EACCES'])('is written on a disk that refuses chmod with %s', async (code) => {
    const { path, read } = fileWith('old', mode);
    vi.mocked(fs.chmodSync).mockImplementation(failWith(code));
    await updateFile(path, () => 'new');
    await writeText(path, `${read()}er`);
    expect(read()).toBe('newer');
  });

  test.each(['EINVAL', 'ENOSYS', 'ENOTSUP'])('is written on a disk that refuses fsync with %s', async (code) => {
    const { path, read } = fileWith('old', mode);
    await failFsyncWith(code);
    await updateFile(path, () => 'new');
    await writeText(path, `${read()}er`);
    expect(read()).toBe('newer');
  });

  test('is not called saved if fsync finds the disk full', async () => {
    const { path } = fileWith('old', mode);
    await failFsyncWith('ENOSPC');
    await expect(writeText(path, 'new')).rejects.toThrow('the disk is full');
  });

  posixTest('keeps its mode, and none of its old text', async () => {
    const { path, read } = fileWith('a long old text\n', mode & 0o660);
    await updateFile(path, () => 'shorter\n');
    await writeText(path, `${read()}!`);
    expect([read(), fs.statSync(path).mode & 0o777]).toEqual(['shorter\n!', mode & 0o660]);
  });
});

posixTest('a shared file that another wrote with no lock is read again', async () => {
  const { path, read } = fileWith('old\n', 0o666);
  await updateFile(path, (text) => {
    if (text === 'old\n') fs.appendFileSync(path, 'theirs\n');
    return `${text}ours\n`;
  });
  expect(read()).toBe('old\ntheirs\nours\n');
});

test('a writer who made the lock, but finds that another got into it first, waits', async () => {
  const { path, read } = fileWith('old');
  const { mkdirSync } = await vi.importActual('node:fs');
  vi.mocked(fs.mkdirSync).mockImplementation((folder, options) => {
    mkdirSync(folder, options);
    if (folder.endsWith('.lock') && read() === 'old') fs.writeFileSync(join(folder, '1-a.token'), '');
  });
  const update = updateFile(path, (text) => `${text} ours`);
  await pause(100);
  expect(read()).toBe('old');
  fs.writeFileSync(path, 'theirs');
  fs.rmSync(`${path}.lock`, { recursive: true });
  await update;
  expect(read()).toBe('theirs ours');
});

posixTest('a shared file waits for a user who may not write its folder, and so holds the lock elsewhere', async () => {
  const { path, read } = fileWith('old', 0o666);
  const lock = machineLockOf(path);
  fs.mkdirSync(lock);
  const update = updateFile(path, () => 'new');
  await pause(100);
  const meanwhile = read();
  fs.rmSync(lock, { recursive: true, force: true });
  await update;
  expect([meanwhile, read(), fs.existsSync(lock)]).toEqual(['old', 'new', false]);
});

posixTest('a lock that its last user had to leave behind, empty, holds nobody up', async () => {
  const { path, read } = fileWith('old', 0o666);
  leaveLock(`${path}.lock`, 0o777, []);
  expect([await waitOf(path), read()]).toEqual([0, 'new']);
});

test.runIf(IS_ROOT)("another user's file stays the same file", async () => {
  const { path } = fileWith('old');
  fs.chownSync(path, 61001, 61001);
  const { ino } = fs.statSync(path);
  await updateFile(path, () => 'new');
  expect(fs.statSync(path)).toMatchObject({ ino, uid: 61001, gid: 61001 });
});

test('a lock is waited for while its holder shows life, whatever its date, and taken once it does not', async () => {
  const { path, read } = fileWith('old');
  fs.mkdirSync(`${path}.lock`);
  const update = updateFile(path, () => 'new');
  for (const year of [1990, 2100, 1991, 2101, 1992, 2102, 1993, 2103]) {
    fs.utimesSync(`${path}.lock`, new Date(year, 0), new Date(year, 0));
    await pause(400);
  }
  expect(read()).toBe('old');
  await update;
  expect(read()).toBe('new');
});

posixTest('a writer who died holding both locks of a shared file delays the next by under three seconds', async () => {
  const { path } = fileWith('old', 0o666);
  for (const lock of [`${path}.lock`, machineLockOf(path)]) leaveLock(lock, 0o777);
  expect(await waitOf(path)).toBeLessThan(3000);
});

test("a plain file with the lock's name is set aside", async () => {
  const folder = scratch({ 'file.lock': 'mine' });
  expect(await waitOf(join(folder, 'file'))).toBeLessThan(3000);
  const texts = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(texts)).toEqual({ file: 'new', 'file.lock.bak': 'mine' });
});

test('a lock that is never given up is named', async () => {
  const { path, read } = fileWith('old');
  leaveLock(`${path}.lock`);
  let isOver = false;
  const outcome = waitOf(path).catch((error) => error.message);
  void outcome.then(() => (isOver = true));
  for (let year = 1990; !isOver; year++) {
    fs.utimesSync(`${path}.lock`, new Date(year, 0), new Date(year, 0));
    await pause(1000);
  }
  expect([await outcome, read()]).toEqual([expect.stringContaining(`${fs.realpathSync(path)}.lock`), 'old']);
});

describe.runIf(IS_ROOT)("another user's dead lock in a sticky folder", () => {
  const BOB = 61002;
  async function asBob(action) {
    // `access` goes by the real user, who has to stay root so that the test can change back.
    vi.mocked(fs.accessSync).mockImplementation((path) => {
      if (path.endsWith('.lock') && (fs.statSync(path).mode & 0o007) !== 0o007) throw systemError('EACCES');
    });
    process.seteuid(BOB);
    return action().finally(() => process.seteuid(0));
  }
  function stickyFile(fileMode, lockMode) {
    const file = fileWith('old', fileMode);
    fs.chownSync(file.path, BOB, 0);
    fs.chmodSync(file.folder, 0o1777);
    if (lockMode === 'a plain file') fs.writeFileSync(`${file.path}.lock`, '');
    else leaveLock(`${file.path}.lock`, Number.parseInt(lockMode, 8));
    return file;
  }

  test.each(['666', '644'].flatMap((file) => ['777', '755', '700', 'a plain file'].map((lock) => [file, lock])))(
    'is waited out once at most (file %s, lock %s)',
    async (fileMode, lockMode) => {
      const { path, read } = stickyFile(Number.parseInt(fileMode, 8), lockMode);
      expect(await asBob(() => waitOf(path))).toBeLessThan(3000);
      expect(await asBob(() => waitOf(path))).toBeLessThan(400);
      expect(read()).toBe('new');
    },
  );

  test('is named if it keeps a new file from being made', async () => {
    const { path } = stickyFile(0o644, '755');
    fs.rmSync(path);
    await expect(asBob(() => waitOf(path))).rejects.toThrow(`${path}.lock`);
  });
});

posixTest('a link is followed, not replaced, even to a file that is not there yet', async () => {
  const { folder, path, read } = fileWith('old');
  fs.linkSync(path, join(folder, 'hard'));
  await updateFile(join(folder, 'hard'), () => 'by a hard link');
  expect(read()).toBe('by a hard link');
  fs.symlinkSync('missing', join(folder, 'soft'));
  await updateFile(join(folder, 'soft'), () => 'by a soft link');
  expect(fs.readFileSync(join(folder, 'missing'), 'utf8')).toBe('by a soft link');
});

describe('a rename that is refused for a moment', () => {
  const refuse = (code) => vi.mocked(fs.renameSync).mockImplementationOnce(failWith(code));
  const writes = [
    ['updateFile', (path) => updateFile(path, () => 'new')],
    ['writeText', (path) => writeText(path, 'new')],
    ['replaceFile', (path) => replaceFile(path, (temporary) => fs.writeFileSync(temporary, 'new'))],
  ];

  test.each(writes)('is tried again on Windows by %s', async (_, write) => {
    const { path, read } = fileWith('old');
    pretendPlatform('win32');
    for (const code of ['EPERM', 'EBUSY', 'EACCES']) refuse(code);
    await write(path);
    expect([read(), vi.mocked(fs.renameSync).mock.calls.length]).toEqual(['new', 4]);
  });

  test.each(writes)('is reported elsewhere by %s, which leaves nothing behind', async (_, write) => {
    const { folder, path, read } = fileWith('old');
    pretendPlatform('linux');
    refuse('EPERM');
    await expect(write(path)).rejects.toThrow(/cannot write: permission denied/);
    expect([read(), fs.readdirSync(folder)]).toEqual(['old', ['file']]);
  });
});

test('a bug is not passed off as a failure of the disk', async () => {
  const wrongCall = () => fs.readFileSync(undefined);
  expect(() => failureCode(wrongCall)).toThrow(TypeError);
  await expect(updateFile(fileWith('').path, wrongCall)).rejects.toThrow(TypeError);
  expect(fileError(systemError('ENOSPC'), 'a', 'write').message).toMatch(/^a: cannot write: the disk is full/);
});

test('a missing folder is empty, and one that cannot be listed is reported', () => {
  const { folder, path } = fileWith('');
  expect([listFolder(folder), listFolder(join(folder, 'missing'))]).toEqual([['file'], []]);
  expect(() => listFolder(path)).toThrow(/cannot read/);
});

test('many writes at once, as in an arcade, share one listener for signals', async () => {
  const [folder, before] = [scratch(), process.listenerCount('SIGTERM')];
  const counts = [];
  const fill = () => void counts.push(process.listenerCount('SIGTERM') - before);
  await Promise.all(Array.from({ length: 12 }, (_, index) => replaceFile(join(folder, `${index}`), fill)));
  expect([Math.max(...counts), process.listenerCount('SIGTERM')]).toEqual([1, before]);
});
