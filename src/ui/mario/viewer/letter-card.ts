import { foeOf, type ShownMove } from '../../../mario/show/move';
import type { CloseUp } from '../../../mario/show/pace';
import type { Canvas } from '../../kit/canvas';
import type { Style } from '../../kit/style';
import { kindOf } from '../letters';
import type { Take } from './close-ups';

/** The cast in plain characters. Each wears the letter that the log gives it. */
const FIGURES = {
  hero: ['  __n_ ', '  (oo) ', ' /[H]\\ ', '  / \\  '],
  cheering: ['  __n_ ', ' \\(^^)/', '  [H]  ', '  / \\  '],
  hurt: ['* __n_*', '  (><) ', ' -[H]- ', '  / \\  '],
  ghost: ['  ===  ', ' (x x) ', ' | H | ', ' vvvvv '],
  goomba: [' ^___^ ', '( >.< )', '(  g  )', ' d   b '],
  koopa: [' _       ', '(o) ___  ', ' \\\\/ k \\ ', '  "u---u"'],
  boss: ['\\ WWWWW /', '( >   < )', '( VvvvV )', '/[  b  ]\\', ' _|   |_ '],
  beaten: ['*   *  *', '_-x__x-_'],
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
function castOf(closeUp: CloseUp, move: ShownMove): [Figure, Figure | undefined] {
  if (closeUp === 'arrival') return ['hero', undefined];
  if (closeUp === 'warp') return ['cheering', 'pipe'];
  if (closeUp === 'rescue') return ['cheering', 'princess'];
  if (closeUp === 'extra-life') return ['cheering', 'heart'];
  if (closeUp === 'death') return ['ghost', foeFigure(move)];
  if (closeUp !== 'outcome' && closeUp !== 'boss-beaten') return ['hero', foeFigure(move)];
  return move.action === foeOf(move)?.won ? ['cheering', 'beaten'] : ['hurt', foeFigure(move)];
}

/** A close-up's figures, standing on the canvas's last row. */
export function drawFigures(canvas: Canvas, closeUp: CloseUp, { move, progress }: Take, style: Style): void {
  const { theme, width, height } = canvas;
  const place = (figure: Figure, across: number, ink: Style) => {
    const rows = FIGURES[figure];
    for (const [y, row] of rows.entries()) {
      canvas.text(((width - row.length) >> 1) + across, height - 1 - rows.length + y, row, ink);
    }
  };
  const [hero, other] = castOf(closeUp, move);
  const apart = closeUp === 'clash' ? Math.round(6 - 2 * progress) : 8;
  canvas.repeat(2, height - 1, width - 4, '═', theme.faint);
  place(hero, other ? -apart : Math.round(-14 * (1 - progress)), theme.strong);
  if (other) place(other, apart, style);
}
