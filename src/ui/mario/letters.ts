import { BOSS, COIN, GOOMBA, KOOPA, MUSHROOM, NOTHING, PIPE } from '../../mario/rules/constants';
import { UNSEEN } from '../../mario/show/move';
import type { Canvas } from '../kit/canvas';
import { BOLD, edgeOf, INVERSE, over, type Style, UNDERLINE } from '../kit/style';
import { perTheme, type Theme } from '../kit/theme';

export const letterStyles = perTheme((theme) => {
  const colours = theme.palette.letters;
  const ifMonochrome = (flag: number) => (theme.hasColour ? 0 : flag);
  return {
    coin: over(theme.gold, theme.pen(colours.onTile, colours.coinTile)),
    mushroom: theme.pen(colours.mushroom, colours.mushroomTile),
    goomba: theme.pen(colours.goomba, colours.goombaTile) | BOLD,
    koopa: theme.pen(colours.koopa, colours.koopaTile) | BOLD,
    boss: theme.pen(colours.onTile, colours.bossTile) | BOLD | ifMonochrome(UNDERLINE),
    pipe: theme.pen(colours.onTile, colours.pipeTile) | BOLD | ifMonochrome(UNDERLINE),
    hero: theme.pen(colours.hero, colours.heroTile) | BOLD | ifMonochrome(INVERSE),
  };
});

/** A face is three characters around the letter that the log uses, so tiles differ without colour. */
export interface LetterTile {
  readonly face: string;
  readonly style: Style;
}

/** What a cell can hold. `key` names both its sprite and its style. */
export const KINDS = [
  { cell: COIN, face: '(c)', key: 'coin', name: 'coin' },
  { cell: MUSHROOM, face: '/m\\', key: 'mushroom', name: 'mushroom' },
  { cell: GOOMBA, face: '>g<', key: 'goomba', name: 'Goomba' },
  { cell: KOOPA, face: '{k}', key: 'koopa', name: 'Koopa' },
  { cell: BOSS, face: '!b!', key: 'boss', name: 'boss' },
  { cell: PIPE, face: '|w|', key: 'pipe', name: 'pipe' },
] as const;

export const kindOf = (cell: number) => (cell === NOTHING ? undefined : KINDS.find((kind) => kind.cell === cell));

const HERO_FACES = ['-H-', '=H=', '#H#'];

export const heroTile = (theme: Theme, power = 0): LetterTile => ({
  face: HERO_FACES[power] ?? HERO_FACES[0],
  style: letterStyles(theme).hero,
});

export function tileOf(cell: number, theme: Theme): LetterTile | undefined {
  const kind = kindOf(cell);
  return kind && { face: kind.face, style: letterStyles(theme)[kind.key] };
}

/** A tile on a canvas twice as wide as it is high, which looks square. Large ones leave a gap around them. */
export function drawLetterTile(canvas: Canvas, { face, style }: LetterTile): void {
  const { theme, width, height } = canvas;
  if (height === 1) {
    canvas.text(0, 0, `${face[1]} `, style);
    return;
  }
  canvas.part(0, 1, width - 1).fill(style);
  canvas.text(((width - 1) >> 1) - 1, height >> 1, face, style);
  if (theme.hasColour && theme.hasBlocks) canvas.text(0, 0, '▄'.repeat(width - 1), edgeOf(style, theme.text));
}

/** The log's `x` would drown the other letters where it cannot be made faint. */
export function drawBareCell(canvas: Canvas, cell: number, isOnTrail: boolean): void {
  const { theme, width, height } = canvas;
  const mark = cell === UNSEEN ? '?' : isOnTrail ? '•' : theme.hasShades ? 'x' : '·';
  canvas.put((width - 1) >> 1, height >> 1, mark, isOnTrail ? theme.accent : theme.faint);
}
