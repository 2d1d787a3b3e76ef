import { Random } from '../../../core/random';
import type { Canvas } from '../../kit/canvas';
import { BOLD } from '../../kit/style';

const CLIMB_TICKS = 7;
const BURST_TICKS = 12;
const LIFE = CLIMB_TICKS + BURST_TICKS;
const SPARKS = 18;
/** One rocket at a time for so many cells of sky. */
const CELLS_A_ROCKET = 330;

function drawRocket(sky: Canvas, random: Random, age: number, sideWidth: number): void {
  const { theme, width, height } = sky;
  const fromEdge = 2 + random.below(sideWidth - 2);
  const x = random.chance(0.5) ? fromEdge : width - 1 - fromEdge;
  const top = 2 + random.below(Math.floor(height * 0.7));
  const colours = [theme.gold, theme.good, theme.accent, theme.bad, theme.text];
  const style = colours[random.below(colours.length)];
  if (age < CLIMB_TICKS) {
    sky.put(x, Math.round(height - ((height - top) * age) / CLIMB_TICKS), '│', theme.muted);
    return;
  }
  const share = (age - CLIMB_TICKS + 1) / BURST_TICKS;
  const radius = (2.5 + random.below(height >> 3)) * Math.sqrt(share);
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const reach = spark % 2 === 0 ? radius : radius * 0.6;
    const y = top + Math.round(reach * Math.sin(angle) + 1.5 * share * share);
    sky.put(
      x + Math.round(2.2 * reach * Math.cos(angle)),
      y,
      share < 0.7 ? '*' : '·',
      share < 0.5 ? style | BOLD : style,
    );
  }
}

/** Rockets rise on either side of the middle, which is hidden. The picture depends on `ticks` alone. */
export function drawFireworks(sky: Canvas, ticks: number, middleWidth: number): void {
  const rockets = Math.ceil((sky.width * sky.height) / CELLS_A_ROCKET);
  for (let rocket = 0; rocket < rockets; rocket++) {
    const time = ticks + Math.floor((rocket * LIFE) / rockets);
    drawRocket(sky, new Random(`${rocket} ${Math.floor(time / LIFE)}`), time % LIFE, (sky.width - middleWidth) >> 1);
  }
}
