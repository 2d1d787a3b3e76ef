import type { Colour } from '../../kit/palettes/colour';
import { perTheme, type Theme } from '../../kit/theme';

/** A letter that sprites are drawn in. */
export type Ink = keyof Theme['palette']['inks'];

/** A colour as this terminal's palette index. */
export const indexOf = (theme: Theme, [rich, basic]: Colour): number => (theme.hasShades ? rich : basic);

export type Inks = Readonly<Record<Ink, number>>;

export const inksOf = perTheme((theme) => {
  const entries = Object.entries(theme.palette.inks).map(([letter, colour]) => [letter, indexOf(theme, colour)]);
  return Object.fromEntries(entries) as Inks;
});
