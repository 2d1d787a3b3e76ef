import { BOLD, INVERSE, over, UNDERLINE } from '../kit/style';
import { perTheme } from '../kit/theme';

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
