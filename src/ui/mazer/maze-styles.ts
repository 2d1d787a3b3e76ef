import { BLUE, type Colour, CYAN, GREEN, MAGENTA, type Palettes, WHITE } from '../kit/palettes';
import { BOLD, INVERSE } from '../kit/style';
import { perTheme } from '../kit/theme';

const DARK = {
  wall: [24, BLUE],
  mortar: [31, CYAN],
  tail: [35, GREEN],
  ghost: [141, MAGENTA],
} satisfies Record<string, Colour>;

const PALETTES: Palettes<typeof DARK> = {
  default: DARK,
  light: {
    wall: [153, CYAN],
    mortar: [110, BLUE],
    tail: [71, GREEN],
    ghost: [92, MAGENTA],
  },
  'colour-blind': {
    ...DARK,
    wall: [239, BLUE],
    mortar: [244, WHITE],
    tail: [32, CYAN],
    ghost: [182, MAGENTA],
  },
};

export const mazeStyles = perTheme((theme) => {
  const { wall, mortar, tail, ghost } = theme.pick(PALETTES);
  return {
    wall: theme.pen(mortar, wall),
    food: theme.gold | BOLD,
    head: theme.good | BOLD | INVERSE,
    body: theme.good | BOLD,
    tail: theme.pen(tail),
    ghost: theme.pen(ghost),
  };
});
