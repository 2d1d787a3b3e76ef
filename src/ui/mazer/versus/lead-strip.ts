import type { Round } from '../../../mazer/versus/round';
import type { Canvas } from '../../kit/canvas';
import { sideStyles } from './side-look';

/**
 * Who had eaten more, from the start to now, along one line. While the round runs its scale doubles now and then,
 * so that the line does not shimmer.
 */
export function drawLeadStrip(line: Canvas, { leads, verdict }: Round): void {
  const { theme, width } = line;
  const exact = leads.length / width;
  const ticksEach = verdict ? exact : 2 ** Math.ceil(Math.log2(Math.max(2, exact)));
  for (let x = 0; x < width && (verdict || (x + 1) * ticksEach <= leads.length); x++) {
    const lead = leads[Math.min(leads.length, Math.ceil((x + 1) * ticksEach)) - 1];
    const side = lead > 0 ? 'O' : 'X';
    if (lead === 0) line.put(x, 0, '─', theme.faint);
    else line.put(x, 0, Math.abs(lead) > 1 ? side : side.toLowerCase(), sideStyles(theme)[side].plain);
  }
}
