import { clamp } from '../../../core/numbers';
import { counted } from '../../../core/text';
import type { GameHistory, LevelVisit } from '../../../mario/show/history';
import type { Canvas, Span } from '../../kit/canvas';
import { indexOf } from '../art/inks';
import { canShowSprites, Picture } from '../art/picture';
import { drawSection } from '../section';

const PLAIN_HEAT = '·:+*#@';
const STEPS = PLAIN_HEAT.length - 1;
const GAP = 2;

/** A level's heat on a grid of any size, from 0 to `STEPS`. Where squares are merged, the hottest counts. */
function heatOn({ heat }: LevelVisit, size: number, columns: number, rows: number): number[][] {
  const most = Math.max(STEPS, ...heat);
  const covered = (index: number, count: number) => {
    const first = Math.floor((index * size) / count);
    return Array.from({ length: Math.max(1, Math.floor(((index + 1) * size) / count) - first) }, (_, at) => first + at);
  };
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => {
      const counts = covered(y, rows).flatMap((row) => covered(x, columns).map((column) => heat[row * size + column]));
      return Math.ceil((STEPS * Math.max(...counts)) / most);
    }),
  );
}

function drawMap(canvas: Canvas, visit: LevelVisit, size: number): void {
  const { theme, width, height } = canvas;
  if (!canShowSprites(theme)) {
    for (const [y, row] of heatOn(visit, size, width, height).entries()) {
      for (const [x, heat] of row.entries()) canvas.put(x, y, PLAIN_HEAT[heat], heat > 0 ? theme.gold : theme.faint);
    }
    return;
  }
  const picture = new Picture(canvas);
  const colours = theme.palette.heat.map((colour) => indexOf(theme, colour));
  for (const [y, row] of heatOn(visit, size, width, width).entries()) {
    for (const [x, heat] of row.entries()) picture.box(x, y, 1, 1, colours[heat]);
  }
  picture.show();
}

/** Where he walked on each level, or on the last few if they do not all fit. */
export function drawHeatMaps(canvas: Canvas, { visits, heatSize }: GameHistory): void {
  const { theme } = canvas;
  const room = drawSection(canvas, 'Where he walked');
  const ramp = theme.palette.heat
    .slice(1)
    .map(
      (colour, step): Span => (canShowSprites(theme) ? ['■', theme.pen(colour)] : [PLAIN_HEAT[step + 1], theme.gold]),
    );
  canvas.rightAligned(0, 0, [' seldom ', theme.muted], ...ramp, [' often', theme.muted]);

  const tallest = 2 * (room.height - 2);
  const count = clamp(Math.floor((room.width + GAP) / (Math.min(10, tallest) + GAP)), 1, visits.length);
  const slot = Math.floor((room.width + GAP) / count);
  const fitting = Math.min(slot - GAP, tallest);
  // Whole pixels to a square, unless that would be less than one.
  const side = fitting < heatSize ? fitting : fitting - (fitting % heatSize);
  const rows = Math.ceil(side / 2);
  for (const [index, visit] of visits.slice(-count).entries()) {
    const column = room.part(index * slot, (room.height - rows - 2) >> 1, slot - GAP);
    drawMap(column.part((column.width - side) >> 1, 0, side, rows), visit, heatSize);
    column.centred(rows, [`Level ${visit.level}`, theme.strong]);
    column.centred(rows + 1, [counted(visit.moves, 'move'), theme.muted]);
  }
}
