import { Board } from '../../core/board';
import { Random } from '../../core/random';
import { grouped } from '../../core/text';
import { LevelMaker } from '../../mario/rules/level';
import type { World } from '../../mario/world/world';
import type { Canvas } from '../kit/canvas';
import { drawMeter } from '../kit/widgets/charts';
import { canShowSprites } from './art/picture';
import { sceneryOf } from './art/scenery';
import { drawIcon } from './legend';
import { KINDS } from './letters';
import { drawLetterLevel, drawSpriteLevel, levelFit } from './level-view';
import { drawSection } from './section';

const LARGEST_SAMPLE = 20;

/** A level that this world could have, or a corner of one. */
export function drawSampleLevel(canvas: Canvas, world: World): void {
  const inSprites = canShowSprites(canvas.theme);
  const room = canvas.part(0, 1, canvas.width, canvas.height - 2);
  const fit = levelFit(room, Math.min(world.size, LARGEST_SAMPLE), inSprites);
  const size = Math.min(fit.rows, fit.columns);
  const title = size < world.size ? 'Part of a level like it' : 'A level like it';
  drawSection(canvas.part(1, 0, canvas.width - 2), title, `${grouped(world.size)} by ${grouped(world.size)}`);
  const board = new Board(size, size);
  new LevelMaker({ ...world, size }).lay(board, world.levels > 1, new Random('sample'));
  const framing = { top: 0, left: 0, rows: size, columns: size };
  if (inSprites) drawSpriteLevel(room, board, framing, sceneryOf(canvas.theme, 1, world.levels));
  else drawLetterLevel(room, board, framing);
}

/** How much of each thing a level holds, on average. */
export function drawAverageLevel(canvas: Canvas, world: World): void {
  const { theme } = canvas;
  const list = drawSection(canvas, 'On an average level');
  const shares = [world.coins, world.mushrooms, world.goombas, world.koopas];
  const cells = world.size ** 2 - (world.levels > 1 ? 2 : 1);
  const pitch = Math.min(7, Math.floor(list.height / shares.length));
  for (const [index, share] of shares.entries()) {
    const row = list.part(0, index * pitch, list.width, pitch);
    const x = drawIcon(row, KINDS[index].cell) + 2;
    const count = (cells * share) / 100;
    const y = (pitch - 1) >> 1;
    row.spans(x, y, [
      [count < 10 ? count.toFixed(1) : grouped(Math.round(count)), theme.strong],
      [` ${KINDS[index].name}s`, theme.muted],
    ]);
    drawMeter(row.part(x + 20, y, row.width - x - 20, 1), share / 100, theme.accent);
  }
}
