import { sum } from '../../core/numbers';
import { bar, tabulate } from '../../core/table';
import { counted, grouped } from '../../core/text';
import type { Bin, Odds } from '../../mario/odds/summary';
import { binLabel, describeInterval, describeMean, lossTable, percent } from '../../mario/odds/wording';
import type { Canvas } from '../kit/canvas';
import type { Style } from '../kit/style';
import { drawBigText } from '../kit/widgets/big-text';
import { drawMeter } from '../kit/widgets/chrome';
import { CHEERING, GRAVE, PRINCESS } from './art/close-up-sprites';
import { canShowSprites, Picture } from './art/picture';
import { sceneryOf } from './art/scenery';
import { drawIcon } from './legend';
import { KINDS } from './letters';

const FIGURES_WIDTH = 78;
const FOE_KINDS = KINDS.filter((kind) => kind.key === 'goomba' || kind.key === 'koopa' || kind.key === 'boss');

/** How a game ends: on the left the rescue, on the right the grave. Returns the room between them. */
function drawEndings(canvas: Canvas): Canvas {
  const { theme, width, height } = canvas;
  const side = Math.min(40, (width - FIGURES_WIDTH) >> 1) - 2;
  if (!canShowSprites(theme) || height < 8 || side < 16) return canvas;
  const sides = [side >= 28 ? [CHEERING.pl1, PRINCESS] : [CHEERING.pl1], [GRAVE]];
  for (const [index, sprites] of sides.entries()) {
    const picture = new Picture(canvas.part(index === 0 ? 1 : width - side - 1, 0, side));
    const { ground, wall } = sceneryOf(theme, index === 0 ? 1 : 3);
    picture.fill(ground);
    picture.box(0, picture.height - 2, side, 2, wall);
    for (const [at, sprite] of sprites.entries()) {
      picture.sprite(sprite, (side >> 1) - 7 * sprites.length + 14 * at + 1, picture.height - 2 - sprite.length);
    }
    picture.show();
  }
  return canvas.part(side + 2, 0, width - 2 * side - 4);
}

/** `progress` is given while games are still being played. */
export function drawWinRate(canvas: Canvas, odds: Odds, progress: number | undefined): void {
  const { theme } = canvas;
  const room = drawEndings(canvas);
  const middle = room.middle({ width: room.width, height: Math.min(8, room.height) });
  const figures = middle.middle({ width: FIGURES_WIDTH, height: middle.height });
  drawBigText(figures.part(0, 0, 30), 0, percent(odds.winRate, 1), theme.gold);
  figures.text(32, 0, `Mario won ${grouped(odds.wins)} of ${counted(odds.games, 'game')}`, theme.strong);
  figures.text(32, 1, `Win rate ${percent(odds.winRate)}`);
  figures.text(32, 2, `95% interval ${describeInterval(odds)}`, theme.muted);
  if (progress !== undefined) drawMeter(figures.part(32, 3, 44, 1), progress, theme.accent);
  else if (odds.partial) figures.text(32, 3, 'Partial: stopped early', theme.gold);
  if (middle.height < 8) return;

  const split = middle.part(2, 5, middle.width - 4);
  const won = Math.round(split.width * odds.winRate);
  split.part(0, 0, split.width, 2).fill(theme.bad, theme.hasColour && theme.hasBlocks ? '█' : '░');
  split.part(0, 0, won, 2).fill(theme.good, '█');
  split.text(0, 2, `${percent(odds.winRate, 1)} won`, theme.good);
  split.rightAligned(0, 2, [`${percent(1 - odds.winRate, 1)} lost`, theme.bad]);
}

/** A bar on each row of a canvas but the last, which is the gap to the next. One row has no gap. */
function drawThickBar(canvas: Canvas, share: number, style: Style): void {
  for (let y = 0; y < Math.max(1, canvas.height - 1); y++) canvas.text(0, y, bar(share, canvas.width), style);
}

/** Upright bars, each with its share on top and the length that it starts from below. */
function drawColumns(canvas: Canvas, histogram: readonly Bin[], games: number, tallest: number): void {
  const { theme, width, height } = canvas;
  const pitch = Math.min(14, Math.floor((width + 1) / histogram.length));
  for (const [index, bin] of histogram.entries()) {
    const column = canvas.part(index * pitch, 0, pitch - 1);
    const halves = Math.ceil((2 * (height - 2) * bin.games) / tallest);
    const top = height - 1 - (halves >> 1);
    column.part(0, top, column.width, halves >> 1).fill(theme.accent, '█');
    if (halves % 2 === 1) column.repeat(0, top - 1, column.width, '▄', theme.accent);
    column.centred(top - 1 - (halves % 2), [percent(bin.games / games, column.width > 4 ? 1 : 0), theme.text]);
    const isTail = index === histogram.length - 1 && bin.to > bin.from;
    column.text(0, height - 1, grouped(bin.from) + (isTail ? '+' : ''), theme.muted);
  }
}

export function drawLengths(box: Canvas, odds: Odds): void {
  const { theme } = box;
  const { histogram, percentiles } = odds;
  box.text(0, 0, `Mean ${describeMean(odds)}, median ${grouped(odds.medianMoves)}`, theme.strong);
  box.text(0, 1, `90% take ${grouped(percentiles.p5)} to ${grouped(percentiles.p95)}`, theme.muted);
  const tallest = Math.max(...histogram.map(({ games }) => games));
  const widest = grouped(histogram[histogram.length - 1].from).length + 1;
  if (box.height >= 18 && (widest + 1) * histogram.length <= box.width + 1) {
    drawColumns(box.part(0, 3), histogram, odds.games, tallest);
    return;
  }
  const labelWidth = Math.max(...histogram.map((bin) => binLabel(bin).length));
  const pitch = Math.max(1, Math.floor((box.height - 2) / histogram.length));
  for (const [index, bin] of histogram.entries()) {
    const row = box.part(0, 3 + index * pitch, box.width, pitch);
    row.text(0, 0, binLabel(bin).padStart(labelWidth), theme.muted);
    drawThickBar(row.part(labelWidth + 1, 0, box.width - labelWidth - 8), bin.games / tallest, theme.accent);
    row.rightAligned(0, 0, [percent(bin.games / odds.games, 1), theme.text]);
  }
}

export function drawLosses(box: Canvas, odds: Odds): void {
  const { theme } = box;
  const lost = odds.games - odds.wins;
  box.text(0, 0, `${counted(lost, 'game')} lost`, theme.strong);
  if (odds.losses.length === 0) return;
  box.text(0, 1, 'As shares of all games', theme.muted);
  const lines = tabulate(lossTable(odds, Math.max(8, (box.height >> 1) - 5)));
  for (const [index, line] of lines.entries()) {
    box.text(0, 3 + index, line, index === 0 ? theme.muted : index === lines.length - 1 ? theme.strong : theme.text);
  }

  const foes = box.part(0, lines.length + 4);
  const pitch = Math.min(7, Math.floor(foes.height / FOE_KINDS.length));
  for (const [index, kind] of pitch > 0 ? FOE_KINDS.entries() : []) {
    const row = foes.part(0, index * pitch, foes.width, pitch);
    const x = drawIcon(row, kind.cell) + 1;
    const share = sum(odds.losses.map((level) => level[kind.key])) / odds.games;
    const y = (pitch - 1) >> 1;
    row.text(x, y, kind.name, theme.muted);
    drawThickBar(
      row.part(x + 7, y, row.width - x - 14, Math.min(3, pitch - y)),
      (share * odds.games) / lost,
      theme.bad,
    );
    row.rightAligned(0, y, [percent(share, 1), theme.text]);
  }
}
