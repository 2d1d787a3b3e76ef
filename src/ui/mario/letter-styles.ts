import { BLACK, BLUE, type Colour, CYAN, GREEN, MAGENTA, type Palettes, RED, WHITE, YELLOW } from '../kit/palettes';
import { BOLD, INVERSE, over, UNDERLINE } from '../kit/style';
import { perTheme } from '../kit/theme';

const DARK = {
  coinTile: [236, BLACK],
  mushroom: [218, MAGENTA],
  mushroomTile: [89, BLACK],
  goomba: [223, RED],
  goombaTile: [94, BLACK],
  koopa: [120, GREEN],
  koopaTile: [22, BLACK],
  bossTile: [93, MAGENTA],
  pipeTile: [31, BLUE],
  heroTile: [196, RED],
  onTile: [231, WHITE],
} satisfies Record<string, Colour>;

const PALETTES: Palettes<typeof DARK> = {
  default: DARK,
  light: {
    coinTile: [229, WHITE],
    mushroom: [125, MAGENTA],
    mushroomTile: [225, WHITE],
    goomba: [52, RED],
    goombaTile: [180, WHITE],
    koopa: [22, GREEN],
    koopaTile: [157, WHITE],
    bossTile: [93, MAGENTA],
    pipeTile: [31, BLUE],
    heroTile: [160, RED],
    onTile: [231, WHITE],
  },
  'colour-blind': {
    ...DARK,
    mushroom: [231, WHITE],
    mushroomTile: [96, BLACK],
    goomba: [230, YELLOW],
    goombaTile: [130, BLACK],
    koopa: [153, CYAN],
    koopaTile: [19, BLACK],
    bossTile: [214, YELLOW],
    pipeTile: [75, CYAN],
    heroTile: [231, WHITE],
    onTile: [16, BLACK],
  },
};

export const letterStyles = perTheme((theme) => {
  const colours = theme.pick(PALETTES);
  const ifMonochrome = (flag: number) => (theme.hasColour ? 0 : flag);
  return {
    coin: over(theme.gold, theme.pen(colours.onTile, colours.coinTile)),
    mushroom: theme.pen(colours.mushroom, colours.mushroomTile),
    goomba: theme.pen(colours.goomba, colours.goombaTile) | BOLD,
    koopa: theme.pen(colours.koopa, colours.koopaTile) | BOLD,
    boss: theme.pen(colours.onTile, colours.bossTile) | BOLD | ifMonochrome(UNDERLINE),
    pipe: theme.pen(colours.onTile, colours.pipeTile) | BOLD | ifMonochrome(UNDERLINE),
    hero: theme.pen(colours.onTile, colours.heroTile) | BOLD | ifMonochrome(INVERSE),
  };
});
