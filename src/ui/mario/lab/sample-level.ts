import { Board } from '../../../core/board';
import { Random } from '../../../core/random';
import { grouped } from '../../../core/text';
import { LevelMaker } from '../../../mario/rules/level';
import type { World } from '../../../mario/world/world';
import type { Canvas } from '../../kit/canvas';
import { canShowSprites } from '../art/picture';
import { sceneryOf } from '../art/scenery';
import { drawLevelPart } from '../level-view';
import { drawSection } from '../section';

const LARGEST_SAMPLE = 40;

/** A level that this world could have, or a part of one. The dice are fixed, so a small change alters few cells. */
export function drawSampleLevel(canvas: Canvas, world: World): void {
  const { theme } = canvas;
  const size = Math.min(world.size, LARGEST_SAMPLE);
  const board = new Board(size, size);
  new LevelMaker({ ...world, size }).lay(board, world.levels > 1, new Random('sample'));
  const look = { scenery: sceneryOf(theme, 1, world.levels), inSprites: canShowSprites(theme) };
  const { rows, columns } = drawLevelPart(canvas.part(0, 1), board, look);
  const title = Math.min(rows, columns) < world.size ? 'Part of a level like it' : 'A level like it';
  drawSection(canvas, title, `${grouped(world.size)}×${grouped(world.size)}`);
}
