import type { Board } from '../../../core/board';
import { MAP_HEIGHT, MAP_WIDTH, type MapSize } from '../../../mazer/rules/map';
import type { Canvas } from '../../kit/canvas';
import type { Size } from '../../kit/frame';
import { smallMapWidth } from '../small-map';

/** Beside a map that scrolls, the small map takes at most this share of the window. */
const SMALL_MAP = { share: 0.35, most: 46 };
/** Of a column of racers' places. */
export const PLACE_WIDTH = { least: 19, most: 30 };
/** The title, the status, two borders, a tip and the keys. */
const CHROME_ROWS = 6;

/** Where the parts of a race's screen go. */
export interface RaceLayout {
  /** At 80x24 it is a row short of a standard map. A smaller map lies in the middle of it. */
  readonly field: Canvas;
  readonly status: Canvas;
  /** In a low window it lies over the map's last row. */
  readonly footer: Canvas;
  /** The window has a title, and a row for tips besides the footer. */
  readonly tipRow?: Canvas;
  readonly border?: Canvas;
  readonly smallMap?: Canvas;
  readonly places?: Canvas;
}

/** Whether a map has to scroll. One that is just as high as the window does not: the status line costs it a row. */
export const isLargerThan = (map: MapSize, window: Size): boolean =>
  map.width > window.width || map.height > window.height;

/** Only someone who watches has time to read a list of `places`, and gets one if there is room. */
export const layOutRace = (window: Canvas, map: Board, places = 0): RaceLayout =>
  (isLargerThan(map, window) ? layOutScrolling : layOutWhole)(window, map, places);

/** The view takes all of the window that the small map leaves. */
function layOutScrolling(window: Canvas, map: Board): RaceLayout {
  const { width, height } = window;
  const side = smallMapWidth(map, Math.min(SMALL_MAP.most, Math.floor(SMALL_MAP.share * width)));
  return {
    field: window.part(0, 1, width - side - 1, height - 2),
    status: window.part(0, 0, width, 1),
    footer: window.part(0, height - 1),
    smallMap: window.part(width - side, 1, side, height - 2),
  };
}

function layOutWhole(window: Canvas, map: MapSize, places: number): RaceLayout {
  const [columns, rows] = [Math.max(MAP_WIDTH, map.width), Math.max(MAP_HEIGHT, map.height)];
  const spare = window.width - columns - 2;
  const side =
    places > 0 && spare >= PLACE_WIDTH.least + 2 ? Math.min(spare, PLACE_WIDTH.most * Math.ceil(places / rows) + 2) : 0;
  const width = window.width - side >= 2 * map.width ? Math.max(MAP_WIDTH, 2 * map.width) : columns;
  const hasChrome = window.height >= rows + CHROME_ROWS;
  const edge = Number(hasChrome && window.width - side >= width + 2);
  const left = (window.width - side - width) >> 1;
  const top = Math.max(1, Math.ceil((window.height - rows) / 2));
  const below = window.part(left, Math.min(window.height - 1, top + rows + Number(hasChrome)), width, 1);
  return {
    field: window.part(left, top, width, rows),
    status: window.part(left - edge, top - 1 - edge, width + 2 * edge + side, 1),
    footer: hasChrome ? window.part(0, window.height - 1) : below,
    tipRow: hasChrome ? below : undefined,
    border: edge ? window.part(left - 1, top - 1, width + 2, rows + 2) : undefined,
    places: side > 0 ? window.part(left + width + edge, top - edge, side, rows + 2 * edge) : undefined,
  };
}
