import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { Canvas } from '../../kit/canvas';
import { cellWidthIn } from '../maze-view';

const PANEL_WIDTH = { least: 18, most: 36 };
/** The title, the status, two borders, the message and the keys. */
const CHROME_ROWS = 6;
const TRACK_ROWS = { close: 4, spaced: 8 };
const SCOREBOARD_ROWS = 8;

/** Where the parts of a run's screen go. Those that may be absent are absent from a window too small for them. */
export interface RunLayout {
  /** At 80x24 it is a row short of the map. */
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
}

export function layOutRun(window: Canvas): RunLayout {
  const width = MAP_WIDTH * cellWidthIn(window);
  let spareRows = window.height - MAP_HEIGHT;
  const take = (rows: number): number => {
    const taken = spareRows >= rows ? rows : 0;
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
  const below = Math.min(window.height - 1, top + MAP_HEIGHT + Number(hasChrome));
  const whole = (y: number, rows: number) =>
    rows > 0 ? window.part(left - edge, y, width + 2 * edge + panelWidth, rows) : undefined;
  return {
    field: window.part(left, top, width, MAP_HEIGHT),
    status: window.part(left - edge, top - 1 - edge, width + 2 * edge, 1),
    message: window.part(left, below, width, 1),
    hasChrome,
    border: edge ? window.part(left - 1, top - 1, width + 2, MAP_HEIGHT + 2) : undefined,
    scoreboard: whole(top - 2 - scoreboardRows, scoreboardRows),
    tracks: whole(below + 1 + strip, trackRows + spacing),
    panel: panelWidth > 0 ? window.part(left + width + edge, top - edge, panelWidth, MAP_HEIGHT + 2 * edge) : undefined,
    strip: whole(below + 1, strip),
  };
}
