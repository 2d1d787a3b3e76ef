import { clamp } from '../../../core/numbers';
import { MAP_HEIGHT, MAP_WIDTH, type MapSize } from '../../../mazer/rules/map';
import type { Canvas, Size } from '../../kit/canvas';
import { mapPanelHeight } from '../small-map';

const PANEL_WIDTH = { least: 18, most: 36 };
/** Beside a map that scrolls: a share of the window, within limits. */
const SIDE = { share: 0.22, least: 22, most: 46 };
const LEAST_SPLITS_ROWS = 10;
/** The title, the status, two borders, the message and the keys. */
const CHROME_ROWS = 6;
const TRACK_ROWS = { close: 4, spaced: 8 };
const SCOREBOARD_ROWS = 8;

/** Where the parts of a run's screen go. Those that may be absent are absent from a window too small for them. */
export interface RunLayout {
  /** At 80x24 it is a row short of a standard map. A smaller map lies in the middle of it. */
  readonly field: Canvas;
  readonly status: Canvas;
  /** In a low window it lies over the map's last row. */
  readonly message: Canvas;
  /** The window has a title, and a row of its own for the keys. */
  readonly hasChrome: boolean;
  readonly border?: Canvas;
  readonly scoreboard?: Canvas;
  readonly tracks?: Canvas;
  /** The splits go beside the map or, failing that, in a row beneath it. */
  readonly panel?: Canvas;
  readonly strip?: Canvas;
  /** For the whole of a map that scrolls. */
  readonly smallMap?: Canvas;
}

/** Whether a map has to scroll. One that is just as high as the window does not: the status line costs it a row. */
export const isLargerThan = (map: MapSize, window: Size): boolean =>
  map.width > window.width || map.height > window.height;

export const layOutRun = (window: Canvas, map: MapSize): RunLayout =>
  isLargerThan(map, window) ? layOutScrolling(window, map) : layOutWhole(window, map);

/** The view takes all that it can, and the small map and the splits stand beside it. */
function layOutScrolling(window: Canvas, map: MapSize): RunLayout {
  const hasChrome = window.height >= MAP_HEIGHT + CHROME_ROWS;
  const edge = Number(hasChrome);
  const side = clamp(Math.round(SIDE.share * window.width), SIDE.least, SIDE.most);
  const [mostWidth, mostHeight] = [window.width - 2 * edge, window.height - (hasChrome ? CHROME_ROWS : 2)];
  const wholeWidth = Math.max(MAP_WIDTH - SIDE.least, map.width * (mostWidth - side >= 2 * map.width ? 2 : 1));
  // It is worth a narrower side not to scroll both ways.
  const width = mostWidth - wholeWidth >= PANEL_WIDTH.least ? wholeWidth : mostWidth - side;
  const height = Math.min(mostHeight, Math.max(MAP_HEIGHT, map.height));
  const all = width + 2 * edge + Math.min(SIDE.most, mostWidth - width);
  const [left, top] = [(window.width - all) >> 1, (hasChrome ? 3 : 1) + ((mostHeight - height) >> 1)];
  const message = window.part(left, top + height + edge, all, 1);
  const beside = window.part(left + width + 2 * edge, top - edge, all - width - 2 * edge, height + 2 * edge);
  const mapRows = mapPanelHeight(map, { width: beside.width, height: beside.height - LEAST_SPLITS_ROWS });
  return {
    field: window.part(left + edge, top, width, height),
    status: window.part(left, top - 1 - edge, all, 1),
    message,
    hasChrome,
    border: hasChrome ? window.part(left, top - 1, width + 2, height + 2) : undefined,
    smallMap: beside.part(0, 0, beside.width, mapRows),
    panel: beside.part(0, mapRows),
  };
}

function layOutWhole(window: Canvas, map: MapSize): RunLayout {
  const [columns, rows] = [Math.max(MAP_WIDTH, map.width), Math.max(MAP_HEIGHT, map.height)];
  const width = window.width >= 2 * map.width ? Math.max(MAP_WIDTH, 2 * map.width) : columns;
  let spareRows = window.height - rows;
  const take = (wanted: number): number => {
    const taken = spareRows >= wanted ? wanted : 0;
    spareRows -= taken;
    return taken;
  };
  const hasChrome = take(CHROME_ROWS) > 0;
  const edge = Number(hasChrome && window.width >= width + 2);
  const beside = window.width - width - 2 * edge;
  const panelWidth = beside >= PANEL_WIDTH.least ? Math.min(beside, PANEL_WIDTH.most) : 0;
  const strip = hasChrome && panelWidth === 0 ? take(1) : 0;
  const trackRows = hasChrome ? take(TRACK_ROWS.close) : 0;
  const scoreboardRows = trackRows > 0 ? take(SCOREBOARD_ROWS) : 0;
  const spacing = trackRows > 0 ? take(TRACK_ROWS.spaced - TRACK_ROWS.close) : 0;

  const left = ((beside - panelWidth) >> 1) + edge;
  const top = hasChrome ? 3 + scoreboardRows + (spareRows >> 1) : Math.max(1, Math.ceil(spareRows / 2));
  const below = Math.min(window.height - 1, top + rows + Number(hasChrome));
  const whole = (y: number, height: number) =>
    height > 0 ? window.part(left - edge, y, width + 2 * edge + panelWidth, height) : undefined;
  return {
    field: window.part(left, top, width, rows),
    status: window.part(left - edge, top - 1 - edge, width + 2 * edge, 1),
    message: window.part(left, below, width, 1),
    hasChrome,
    border: edge ? window.part(left - 1, top - 1, width + 2, rows + 2) : undefined,
    scoreboard: whole(top - 2 - scoreboardRows, scoreboardRows),
    tracks: whole(below + 1 + strip, trackRows + spacing),
    panel: panelWidth > 0 ? window.part(left + width + edge, top - edge, panelWidth, rows + 2 * edge) : undefined,
    strip: whole(below + 1, strip),
  };
}
