import { clamp } from '../../../core/numbers';
import { grouped } from '../../../core/text';
import { COINS_PER_LIFE, ENEMIES_PER_LIFE, TOP_POWER } from '../../../mario/rules/constants';
import type { ShownMove } from '../../../mario/show/move';
import type { Canvas } from '../../kit/canvas';
import { drawMeter } from '../../kit/widgets/chrome';

/** His lives and power, and how near the next extra life is: in one row, or in two. */
export function drawStatus(canvas: Canvas, { lives, power, coins, enemies }: ShownMove): void {
  const { theme, width, height } = canvas;
  const columns = 4 / height;
  const pitch = Math.floor((width + 2) / columns);
  /** Returns the room after the figure. */
  const entry = (index: number, label: string, figure: string) => {
    const place = canvas.part((index % columns) * pitch, Math.floor(index / columns), pitch - 2, 1);
    const end = place.spans(0, 0, [
      [`${label} `, theme.muted],
      [figure, theme.strong],
    ]);
    return place.part(end + 1, 0);
  };
  const hearts = entry(0, 'Lives', lives === undefined ? '?' : grouped(lives));
  const count = clamp(lives ?? 0, 0, hearts.width >> 1);
  hearts.text(0, 0, '♥ '.repeat(count).trimEnd() + (count > 0 && (lives ?? 0) > count ? '+' : ''), theme.bad);
  const powerLabel = height > 1 ? 'Power  ' : 'Power';
  drawMeter(entry(1, powerLabel, `PL${power}`), Math.max(0, power) / TOP_POWER, theme.accent);
  drawMeter(entry(2, 'Coins', `${coins}/${COINS_PER_LIFE}`.padEnd(5)), Math.max(0, coins) / COINS_PER_LIFE, theme.gold);
  if (enemies === undefined) return;
  drawMeter(entry(3, 'Enemies', `${enemies}/${ENEMIES_PER_LIFE}`), enemies / ENEMIES_PER_LIFE, theme.good);
}
