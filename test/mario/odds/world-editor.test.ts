import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random';
import { parseSweep, sweepWorlds } from '../../../src/mario/odds/sweep';
import { WorldEditor } from '../../../src/mario/odds/world-editor';
import { SHARE_FIELDS, valuesOf, WORLD_FIELDS, worldProblem } from '../../../src/mario/world/world';
import { world } from '../../support/worlds';

const CLASSIC = world('3 10 3 25 47 8 8 12');

function editorOn(field, start = CLASSIC) {
  const editor = new WorldEditor(start);
  editor.focus(field);
  return editor;
}

test('after any keys the world is valid, and so is each on its curve, which passes through it', () => {
  const random = new Random('keys');
  const editor = new WorldEditor(CLASSIC);
  const keys = [
    () => editor.focus(WORLD_FIELDS[random.below(8)]),
    () => editor.step([-10, -1, 1, 10][random.below(4)]),
    () => editor.type(`${random.below(10)}`, 0),
    () => editor.erase(),
  ];
  for (let count = 0; count < 800; count++) {
    keys[random.below(keys.length)]();
    const { curve } = editor;
    expect([editor.world, ...curve].map(worldProblem).filter(Boolean)).toEqual([]);
    expect(curve.map((one) => valuesOf(one).join())).toContain(valuesOf(editor.world).join());
  }
});

test.each(SHARE_FIELDS)('stepping %s to its end and back leaves no trace', (field) => {
  const editor = editorOn(field);
  for (const step of [1, -1]) for (let count = CLASSIC[field]; count < 100; count++) editor.step(step);
  expect(editor.world).toEqual(CLASSIC);
});

test.each(['koopas', 'nothing'])('a change of %s gives the world that a sweep does', (field) => {
  const editor = editorOn(field);
  editor.step(30 - CLASSIC[field]);
  expect([editor.world]).toEqual(sweepWorlds(CLASSIC, [parseSweep(`${field}=30`)]));
});

test('any five shares that are typed in turn are the ones in use', () => {
  const random = new Random('shares');
  for (let count = 0; count < 200; count++) {
    const cuts = [0, ...Array.from({ length: 4 }, () => random.below(101)).sort((a, b) => a - b), 100];
    const shares = SHARE_FIELDS.map((_, index) => cuts[index + 1] - cuts[index]);
    const editor = new WorldEditor(CLASSIC);
    for (const [index, field] of SHARE_FIELDS.entries()) {
      editor.focus(field);
      for (const digit of `${shares[index]}`) editor.type(digit, 0);
    }
    expect(valuesOf(editor.world).slice(3)).toEqual(shares);
  }
});

test('a large number has large steps, the same up as down', () => {
  const editor = editorOn('lives', { ...CLASSIC, lives: 99 });
  expect([1, 1, -1, -1].map((step) => editor.step(step) ?? editor.world.lives)).toEqual([100, 110, 100, 99]);
});
