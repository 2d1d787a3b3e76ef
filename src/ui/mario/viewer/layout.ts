import { clamp } from '../../../core/numbers';
import type { Canvas, Size } from '../../kit/canvas';

const LEAST_PANEL_WIDTH = 36;
/** The title, the strip, the caption and the keys. */
const OTHER_ROWS = 4;

/** The stage is a little wider than it is high, and leaves the panel its room. */
export function stageSize({ width, height }: Size): Size {
  const rows = height - OTHER_ROWS;
  return { width: clamp(Math.round(rows * 1.1) * 2, 44, width - LEAST_PANEL_WIDTH), height: rows };
}

export function layoutOf(window: Canvas) {
  const { width, height } = stageSize(window);
  return {
    strip: window.part(0, 1, window.width, 1),
    stage: window.part(0, 2, width, height),
    panel: window.part(width + 2, 2, window.width - width - 3, height),
    caption: window.part(0, 2 + height, window.width, 1),
  };
}
