// What these pin is a promise to users. A failure here is a break, not a reason to write the files again.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TestApp } from '../support/app';
import { call, ROOT, scratch } from '../support/cli';

function stored() {
  const root = scratch();
  cpSync(join(import.meta.dirname, '1.1'), root, { recursive: true });
  return { folder: join(root, 'home'), club: join(root, 'club') };
}

test.each([
  ['daily-2027-01-01', 14, 154],
  ['daily-2031-06-15', 9, 141],
  ['corridors-910776', 12, 262],
  ['caves30-7', 30, 211],
  ['rooms_my%20cat', 12, 196],
])('the name %s gives the same maze', async (name, food, ticks) => {
  expect(JSON.parse((await call(['map', 'check', name, '--json'])).stdout)).toMatchObject({ food, par: { ticks } });
});

test('the 32 maps are as they were, since records belong to their content', () => {
  const files = readdirSync(join(ROOT, 'maps')).filter((name) => name === 'map.txt' || Number.parseInt(name, 10) <= 32);
  const text = files.sort().map((name) => readFileSync(join(ROOT, 'maps', name), 'utf8'));
  expect(createHash('sha256').update(text.join('')).digest('hex').slice(0, 16)).toBe('fe0ca9b08c482105');
});

describe('what release 1.1 stored still opens:', () => {
  test('a record on a map with a warp and a gate, under the same field names', async () => {
    const { stdout } = await call(['scores', '--map', 'doors', '--json'], { folder: stored().folder });
    expect(JSON.parse(stdout)).toMatchObject({
      rank: 1,
      score: 1193,
      name: 'Zoë Q.',
      ticks: 7,
      speed: 'normal',
      date: '2026-12-25',
      medal: 'platinum',
    });
  });

  test("the settings, the top ten's details, the medals, the attempts and the streak", () => {
    vi.setSystemTime(new Date(2026, 11, 26));
    onTestFinished(() => vi.useRealTimers());
    const game = new TestApp({ folder: stored().folder });
    expect(game.app.config).toMatchObject({ theme: 'terminal', sound: true, keys: { restart: ['x'] } });
    expect(game.press('t', 'tab').text).toMatch(/1193 +Zoë Q\. .*doors/);
    expect(game.press('left').text).toMatch(/short[\s\S]*platinum/);
    expect(game.press('left').resize(200, 50).text).toMatch(/doors[\s\S]*1193 .*0:01\.4/);
    expect(game.app.records.attemptsOnMaps('doors').filter(({ speed }) => speed === 'normal')).toHaveLength(3);
    expect(game.press('escape', 'd').text).toContain('Streak: 1 day');
  });

  test('a club, which is still to be told of a better run', async () => {
    const { folder, club } = stored();
    const doors = () => readdirSync(club).filter((name) => name.startsWith('doors'));
    const stranger = await call(['scores', '--map', join(folder, 'maps/doors.txt'), '--club', club, '--json']);
    expect([JSON.parse(stranger.stdout).score, doors()]).toEqual([1189, [expect.stringContaining('1c279de3afd5')]]);
    await new TestApp({ folder }).app.records.updateClub();
    expect(doors()).toEqual([expect.stringContaining('286d7a5e1502')]);
  });
});
