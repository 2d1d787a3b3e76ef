import { foeOf, type ShownMove } from '../../../mario/show/move';
import type { Animation } from '../../../mario/show/pace';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { kindOf } from '../letters';
import type { Moment } from './close-up-scenes';

/** The figures in plain characters. Each wears the letter that the log gives it. */
const FIGURES = {
  hero: ['  __n_ ', '  (oo) ', ' /[H]\\ ', '  / \\  '],
  cheering: ['  __n_ ', ' \\(^^)/', '  [H]  ', '  / \\  '],
  hurt: ['* __n_*', '  (><) ', ' -[H]- ', '  / \\  '],
  ghost: ['  ===  ', ' (x x) ', ' | H | ', ' vvvvv '],
  goomba: [' ^___^ ', '( >.< )', '(  g  )', ' d   b '],
  koopa: [' _       ', '(o) ___  ', ' \\\\/ k \\ ', '  "u---u"'],
  boss: ['\\ WWWWW /', '( >   < )', '( VvvvV )', '/[  b  ]\\', ' _|   |_ '],
  beaten: ['*   *  *', '_-x__x-_'],
  coin: ['  .-.  ', ' ( c ) ', "  '-'  "],
  mushroom: ['  .--.  ', ' / m  \\ ', " '-..-' ", '   ||   '],
  pipe: ['[=======]', ' |  w  | '],
  heart: [' _   _ ', '( \\_/ )', ' \\ +1/ ', '  \\_/  '],
  princess: ['  vWv  ', ' ((^^) ', ' /| |\\ ', ' /___\\ '],
} as const;

type Figure = keyof typeof FIGURES;

function foeFigure(move: ShownMove): Figure | undefined {
  const key = kindOf(foeOf(move)?.cell ?? 0)?.key;
  return key === 'goomba' || key === 'koopa' || key === 'boss' ? key : undefined;
}

/** Who stands on the left, and who on the right. */
function figuresOf(animation: Animation | undefined, move: ShownMove): [Figure, Figure | undefined] {
  if (animation === undefined || animation === 'arrival') return ['hero', undefined];
  if (animation === 'coin' || animation === 'mushroom') return ['hero', animation];
  if (animation === 'power-up') return ['cheering', 'mushroom'];
  if (animation === 'warp') return ['cheering', 'pipe'];
  if (animation === 'rescue') return ['cheering', 'princess'];
  if (animation === 'extra-life') return ['cheering', 'heart'];
  if (animation === 'death') return ['ghost', foeFigure(move)];
  if (animation !== 'outcome' && animation !== 'boss-beaten') return ['hero', foeFigure(move)];
  return move.action === foeOf(move)?.won ? ['cheering', 'beaten'] : ['hurt', foeFigure(move)];
}

/** A close-up's figures, standing on the canvas's last row. */
export function drawFigures(
  canvas: Canvas,
  animation: Animation | undefined,
  { move, progress }: Moment,
  style: Style,
): void {
  const { theme, width, height } = canvas;
  const place = (figure: Figure, across: number, ink: Style) => {
    const rows = FIGURES[figure];
    for (const [y, row] of rows.entries()) {
      canvas.text(((width - row.length) >> 1) + across, height - 1 - rows.length + y, row, ink);
    }
  };
  const [hero, other] = figuresOf(animation, move);
  const apart = animation === 'jump' ? Math.round(6 - 2 * progress) : 8;
  canvas.repeat(2, height - 1, width - 4, '═', theme.faint);
  place(hero, -apart, theme.strong);
  if (other) place(other, apart, style);
}
