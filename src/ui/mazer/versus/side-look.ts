import type { Match } from '../../../mazer/versus/match';
import { bySide, SIDES, type Side } from '../../../mazer/versus/round';
import type { Span } from '../../kit/canvas';
import { BOLD, INVERSE, type Style, UNDERLINE } from '../../kit/style';
import { perTheme, type Theme } from '../../kit/theme';
import { mazeStyles } from '../maze-styles';

export const sideStyles = perTheme((theme) =>
  bySide((side) => {
    const plain = theme.pen(theme.palette.racers[SIDES.indexOf(side)]);
    return { plain, strong: plain | BOLD, block: plain | BOLD | INVERSE };
  }),
);

/** `OOO 2 - 1 XXX`: a lone O would read as a 0. */
export function tallySpans(match: Match, theme: Theme): Span[] {
  const { O, X } = sideStyles(theme);
  return [
    ['OOO ', O.plain],
    [` ${match.winsOf('O')} `, O.block],
    [' - ', theme.strong],
    [` ${match.winsOf('X')} `, X.block],
    [' XXX', X.plain],
  ];
}

/** Where the two heads are on one cell. */
export const BOTH_HEADS = '@';

/** Food that only one side still needs carries that side's letter. Only a head is in reverse video. */
export const foodMark = (side: Side, theme: Theme): [string, Style] => [
  side.toLowerCase(),
  sideStyles(theme)[side].strong | UNDERLINE,
];

export const foodLegend = (theme: Theme): Span[] => [
  ['+', mazeStyles(theme).food],
  [' both need it', theme.text],
  ...SIDES.flatMap((side): Span[] => [
    ['    ', theme.text],
    foodMark(side, theme),
    [` only ${side} needs it`, theme.text],
  ]),
];

export const ABOUT_VERSUS = {
  title: 'Versus',
  text:
    'O and X race to clear the map. Each has their own food, lives and score, and they pass through each other. ' +
    'Both still need a +; only O needs an o, and only X an x. If one goes out, the other must still clear the map ' +
    'to win. Tap the keys: a terminal repeats only the last one held. Nothing enters a table.',
};
