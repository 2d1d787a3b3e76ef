import { CHAPTERS, type Chapter } from '../../mazer/campaign/chapters';
import type { Input } from '../../mazer/rules/game';
import { type TileKind, tileOf, WARPS } from '../../mazer/rules/tiles';
import type { Colour, PlaceColours } from '../kit/palettes/colour';
import { CYAN } from '../kit/palettes/colour';
import { BOLD, INVERSE, type Style, styleOf } from '../kit/style';
import { perTheme, type Theme } from '../kit/theme';

export interface SnakeLook {
  readonly head: Style;
  readonly body: Style;
  readonly tail: Style;
  readonly trail: Style;
  readonly trailMark: string;
}

/** A solid snake. Without colour only its head is solid, and its tail is not bold. */
export function snakeLook(theme: Theme, head: Colour, body: Colour, tail = body): SnakeLook {
  const { onBright } = theme.palette.maze;
  const solid = (colour: Colour) => theme.pen(colour, onBright) | INVERSE;
  const rest = theme.hasColour ? { body: solid(body), tail: solid(tail) } : { body: theme.strong, tail: theme.text };
  return { head: solid(head) | BOLD, ...rest, trail: theme.pen(tail), trailMark: '·' };
}

export const mazeStyles = perTheme((theme) => {
  const colours = theme.palette.maze;
  const { bad, ink } = theme.palette.page;
  const snake = snakeLook(theme, colours.head, colours.body, colours.tail);
  const ghost = theme.pen(colours.ghost, colours.ghostBody);
  const solidFood = theme.pen(colours.food, colours.onBright) | BOLD | INVERSE;
  return {
    /** Food in a legend or a small picture, and food on the floor. */
    food: theme.gold | BOLD,
    morsel: theme.hasColour ? solidFood : theme.strong,
    swallowed: solidFood,
    glow: theme.pen(ink, colours.glow),
    scorch: theme.pen(ink, colours.scorch),
    snake,
    dashingSnake: {
      ...snakeLook(theme, colours.dashHead, colours.dashBody, colours.dashTail),
      trail: theme.pen(colours.dashBody, colours.streak),
      trailMark: theme.hasShades ? '·' : '~',
    },
    hurtSnake: theme.hasColour ? snakeLook(theme, colours.dashHead, bad) : snake,
    ghostSnake: { head: ghost | (theme.hasColour ? BOLD : 0), body: ghost, tail: ghost, trail: ghost, trailMark: ' ' },
    ghost: theme.pen(colours.ghost),
    route: theme.pen(colours.route),
    gate: theme.pen(colours.gate, colours.gatePaper) | BOLD,
    warps: theme.palette.warps.map((colour) => theme.pen(colour, colours.onBright) | INVERSE),
  };
});

export const placeOf = (theme: Theme, chapter?: Chapter): PlaceColours =>
  theme.palette.places[chapter ? CHAPTERS.indexOf(chapter) + 1 : 0];

/** With eight colours all walls are blue, because the others have meanings. */
export function wallStyle(theme: Theme, chapter?: Chapter): Style {
  const { wall, wallMark } = theme.palette.maze;
  const place = placeOf(theme, chapter);
  return theme.pen([place.mark, wallMark[1]], [place.wall, wall[1]]);
}

/** For words that stand in for a row of wall, so that it can still be told from an open edge. */
export const wallBandStyle = (theme: Theme, chapter?: Chapter): Style =>
  theme.pen(theme.palette.page.ink, [placeOf(theme, chapter).band, theme.palette.maze.wall[1]]);

/** For a chapter's name. */
export const chapterStyle = (theme: Theme, chapter: Chapter): Style =>
  theme.hasShades ? theme.pen([placeOf(theme, chapter).ink, CYAN]) | BOLD : theme.heading;

export interface TileLook {
  readonly character: string;
  /** For the second column of a wide cell. */
  readonly padding: string;
  readonly style: Style;
}

const TILE_STYLES: Readonly<Record<TileKind, (theme: Theme, cell: number, chapter?: Chapter) => Style>> = {
  wall: (theme, _, chapter) => wallStyle(theme, chapter),
  blank: (theme) => theme.text,
  food: (theme) => mazeStyles(theme).morsel,
  start: (theme) => mazeStyles(theme).snake.head,
  warp: (theme, cell) => mazeStyles(theme).warps[WARPS.indexOf(cell)],
  gate: (theme) => mazeStyles(theme).gate,
};

/** How a cell of a map is drawn. What can stop a head fills a wide cell. */
export function tileLook(theme: Theme, cell: number, chapter?: Chapter): TileLook {
  const { kind = 'blank', mark = ' ', path } = tileOf(cell) ?? {};
  const padding = kind === 'wall' || path === 'one-way' ? mark : ' ';
  return { character: mark, padding, style: TILE_STYLES[kind](theme, cell, chapter) };
}

/** The floor has one colour. A wall's top edge is lit, which gives it its body. */
export function groundStyles(theme: Theme, chapter?: Chapter): Record<'floor' | 'wall' | 'top', Style> {
  const wall = wallStyle(theme, chapter);
  if (!theme.hasShades) return { floor: theme.text, wall, top: wall | (theme.hasColour ? BOLD : 0) };
  const { floor, lit, litMark } = placeOf(theme, chapter);
  return { floor: styleOf(theme.palette.page.ink[0], floor), wall, top: styleOf(litMark, lit) };
}

/** What the head shows while a turn waits for its tick. */
export const turnMark = (input: Input): string => '▲▼◄►■'[input];
