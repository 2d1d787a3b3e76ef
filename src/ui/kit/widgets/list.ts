import { clamp, wrapped } from '../../../core/numbers';
import type { Canvas } from '../canvas';
import type { Style } from '../style';

const PAGE_STEP = 8;

/** Gives the style to draw a row's text in: the selection's on the selected row, or else the one asked for. */
export type RowStyle = (usual: Style) => Style;

/** A selection in a list that scrolls. */
export class List<Item> {
  index = 0;
  private first = 0;

  constructor(public items: readonly Item[]) {}

  get selected(): Item {
    return this.items[this.index];
  }

  /** Tells whether the direction is one that moves in a list. */
  move(direction: string): boolean {
    const last = Math.max(0, this.items.length - 1);
    if (direction === 'up') this.index = this.index <= 0 ? last : this.index - 1;
    else if (direction === 'down') this.index = wrapped(this.index + 1, last + 1);
    else if (direction === 'pageup') this.index = Math.max(0, this.index - PAGE_STEP);
    else if (direction === 'pagedown') this.index = Math.min(last, this.index + PAGE_STEP);
    else if (direction === 'home') this.index = 0;
    else if (direction === 'end') this.index = last;
    else return false;
    return true;
  }

  draw(canvas: Canvas, drawItem: (row: Canvas, item: Item, style: RowStyle) => void, isActive = true): void {
    const { theme, width, height } = canvas;
    const { length } = this.items;
    this.first = clamp(clamp(this.first, this.index - height + 1, this.index), 0, Math.max(0, length - height));
    const scrolls = length > height;
    for (const [y, item] of this.items.slice(this.first, this.first + height).entries()) {
      const row = canvas.part(0, y, scrolls ? width - 1 : width, 1);
      const isSelected = this.first + y === this.index;
      const highlight = isActive ? theme.selected : theme.heading;
      if (isSelected) row.fill(highlight);
      if (isSelected) row.put(0, 0, '►', highlight);
      drawItem(row.part(2, 0), item, (usual) => (isSelected ? highlight : usual));
    }
    if (!scrolls) return;
    const thumb = Math.max(1, Math.round((height * height) / length));
    canvas.part(width - 1, 0).fill(theme.faint, '│');
    canvas
      .part(width - 1, Math.round((this.first / (length - height)) * (height - thumb)), 1, thumb)
      .fill(theme.muted, '█');
  }
}
