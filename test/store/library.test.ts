import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { generateMap } from '../../src/mazer/map/generate/generate';
import { findHome } from '../../src/store/home';
import { argumentFor, findMap, listMaps, mazeName, openMap, stepOf, storedMapOf } from '../../src/store/library';
import { scratch } from '../support/cli';
import { SHORT_MAP } from '../support/maps.js';

function homeWith(...fileNames) {
  const home = findHome({}, scratch());
  mkdirSync(home.maps);
  for (const name of fileNames) writeFileSync(join(home.maps, name), SHORT_MAP);
  return home;
}

const fileOf = (name, home) => basename(findMap(name, home).path);

describe('names in the library', () => {
  const AWKWARD = [
    ...['spiral.txt', '08-spiral.txt', 'map.txt', 'Castle.txt', 'caves-7.txt', '-.txt', '--help.txt', 'gap .txt'],
    ...['cave', 'cave.txt', 'cave.txt.txt', 'Cave.txt', 'CAVE.TXT', 'cave.TXT', 'cave~2.txt', 'pit.txt.txt'],
    ...['cafe\u0301.txt', 'caf\u00e9.txt', 'cafe\u0301', 'e\u0301te\u0301.txt'],
    ...(process.platform === 'win32' ? [] : ['bell\x07.txt', 'bell\\x07.txt']),
  ];

  test('each opens that very map, as it is shown', () => {
    const home = homeWith(...AWKWARD);
    const maps = listMaps(home);
    expect(maps.filter(({ isShipped }) => !isShipped).length).toBe(readdirSync(home.maps).length);
    for (const map of maps) expect(findMap(argumentFor(map).trim().normalize(), home).path).toBe(map.path);
  });

  test("the player's own wins, and the shipped one keeps a name", () => {
    const home = homeWith('spiral.txt');
    for (const name of ['spiral', 'spiral.txt', 'SPIRAL']) expect(findMap(name, home).isShipped).toBe(false);
    for (const name of ['shipped/spiral', '08-spiral']) expect(openMap(name, home)).toMatchObject({ name: 'spiral' });
    expect(fileOf('shipped/spiral', home)).toBe('08-spiral.txt');
  });

  test("the player's own also wins by its file's name, and is no part of the campaign", () => {
    const home = homeWith('map.txt');
    expect(findMap('map.txt', home).isShipped).toBe(false);
    expect([stepOf(openMap('map', home)), stepOf(openMap('shipped/map', home)).number]).toEqual([undefined, 1]);
  });

  test.each([
    ['pit.txt', 'pit.txt.txt'],
    ['cave.txt', 'cave.txt'],
    ['\u00c9T\u00c9', 'e\u0301te\u0301.txt'],
    ['oak.txt', '12-oak.txt'],
    ['12-Oak', '12-oak.txt'],
  ])('%s finds %s', (name, file) => {
    expect(fileOf(name, homeWith('pit.txt.txt', 'cave.txt', 'cave.txt.txt', 'e\u0301te\u0301.txt'))).toBe(file);
  });
});

describe('generated mazes', () => {
  const maze = { style: 'caves', seed: '7' };

  test('are found by name', () => {
    const map = openMap('Caves-7', homeWith());
    expect([map.name, map.board.equals(generateMap(maze))]).toEqual(['caves-7', true]);
  });

  test("show another name when a player's map has taken theirs", () => {
    const home = homeWith('caves-7.txt');
    expect(fileOf('caves-7', home)).toBe('caves-7.txt');
    expect(openMap(mazeName(maze, home), home).board.equals(generateMap(maze))).toBe(true);
  });

  test('never stand in for a missing file', () => {
    expect(() => openMap('caves-old.txt', homeWith())).toThrow('no such file');
  });
});

test('a screen is given no map from outside the library', () => {
  const folder = scratch({ 'private.txt': SHORT_MAP });
  const ask = () => storedMapOf(findHome({}, folder), { path: join(folder, 'private.txt'), isShipped: false });
  expect(ask).toThrow('not in the library');
});
