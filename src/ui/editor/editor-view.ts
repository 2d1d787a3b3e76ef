import type { Cursor } from '../../mazer/map/edit/cursor';
import { sizeOf } from '../../mazer/rules/map';
import type { Speed } from '../../mazer/rules/rules';
import type { Canvas } from '../kit/canvas';
import type { KeyTable } from '../kit/keys';
import type { Notice } from '../kit/widgets/chrome';
import type { MapAnalysis } from './map-analysis';
import type { MapDocument } from './map-document';
import type { Viewport } from './viewport';

/** All that the editor shows. */
export interface EditorView {
  readonly viewport: Viewport;
  readonly cursor: Cursor;
  readonly file: MapDocument;
  readonly analysis: MapAnalysis;
  readonly showsRoute: boolean;
  readonly notice: Notice | undefined;
  readonly keys: KeyTable;
  /** Par and the medals are given as times at this speed. */
  readonly speed: Speed;
}

/** Row and column from 1, as `map check` gives them; or the size of a selection. */
export function placeText({ cursor, analysis: { board } }: EditorView): string {
  const { selection, position } = cursor;
  return selection ? sizeOf(selection) : `${board.rowOf(position) + 1}:${board.columnOf(position) + 1}`;
}

export const mapCanvas = (window: Canvas, { left, top, width, rows }: Viewport): Canvas =>
  window.part(left, top, width, rows);
