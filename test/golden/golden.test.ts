// What these pin is a promise to users. A failure here is a break, not a reason to write the files again.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TestApp } from '../support/app';
import { call, mazer, scratch } from '../support/cli';

const golden = (name) => join(import.meta.dirname, name);
const read = (name) => readFileSync(golden(name), 'utf8');

describe('a seed gives', () => {
  test('the same Mario log', () => {
    const input = '2 4 2 20 20 20 20 20';
    expect(mazer(['mario', 'run', '-', '-', '--seed', 'golden', '--game', '2'], { input }).stdout).toBe(
      read('mario-log.txt'),
    );
  });

  test.each([
    ['classic', '1', '0', '7737ead2afa9d06b'],
    ['gauntlet', 'Zoë 龍', '123456789012', 'a8e9b9ef96a7bf51'],
    ['marathon', '', '7', 'b730f92c815fe2b8'],
  ])('the same game of %s', async (world, seed, game, digest) => {
    const { stdout } = await call(['mario', 'run', world, '-', '--seed', seed, '--game', game, '--no-grids']);
    expect(createHash('sha256').update(stdout).digest('hex').slice(0, 16)).toBe(digest);
  });

  test('the same odds, under the same field names', async () => {
    const { stdout } = await call(['mario', 'odds', 'pocket', '--seed', 'golden', '--games', '5000', '--json']);
    expect(JSON.parse(stdout)).toMatchObject(JSON.parse(read('odds.json')));
  });

  test('the same map', async () => {
    expect((await call(['map', 'new', '-', '--seed', 'golden', '--style', 'caves'])).stdout).toBe(read('caves.txt'));
  });

  test.each([
    ['corridors', 'c0917741292b7dfc'],
    ['rooms', '90be91616eb9ce1a'],
    ['caves', '19605bdb21321268'],
  ])('the same large map of %s', async (style, digest) => {
    const { stdout } = await call(['map', 'new', '-', '--seed', 'golden', '--style', style, '--size', '60x160']);
    expect(createHash('sha256').update(stdout).digest('hex').slice(0, 16)).toBe(digest);
  });
});

describe('what version 1 stored still opens:', () => {
  test('a replay', async () => {
    expect((await call(['replay', golden('replay.json'), '--check'])).stdout).toContain(
      'confirmed: 1228 points in 172 ticks',
    );
  });

  test('a home with settings, scores, a table, a best run, a map and a draft', () => {
    const folder = scratch();
    cpSync(golden('home'), folder, { recursive: true });
    const game = new TestApp({ folder });
    expect(game.app.config.speed).toBe('fast');
    expect(game.press('t').text).toMatch(/► +2 +1097 +Zoë Q\./);
    expect(game.press('left').text).toMatch(/short[\s\S]*► +1 +1097 +Zoë Q\./);
    expect(game.press('escape', 'c', 'end').text).toMatch(/short \(yours\).* 0:00.3 +◆ platinum/);
    expect(game.press('escape', 'e', '1').lines[12]).toContain('+O');
  });
});

test('a replay of version 2 still holds', async () => {
  expect((await call(['replay', golden('1.2/replay-sized.json'), '--check'])).stdout).toContain(
    '1261 points in 39 ticks',
  );
});
