import { clamp, wrapped } from '../../../core/numbers';
import type { Canvas } from '../canvas';
import { keyLabel } from '../input';
import type { Binding } from '../keys';
import type { Stage } from '../stage';
import type { Style } from '../style';

const PAGE_STEP = 8;

/** Gives the style to draw a row's text in: the selection's on the selected row, or else the one asked for. */
export type RowStyle = (usual: Style) => Style;

/** A selection in a list that scrolls. */
export class List<Item> {
  index = 0;
  /** One click is enough: a row has nothing to show when it is only selected. */
  protected readonly opensAtOnce: boolean = false;
  /** The first row shown, held after a click so that the list does not move under the mouse. */
  private pinned: number | undefined;

  constructor(public items: readonly Item[]) {}

  get selected(): Item {
    return this.items[this.index];
  }

  /** Selects the first item that is wanted, or else the first of all. */
  select(isWanted: (item: Item) => boolean): void {
    this.index = Math.max(0, this.items.findIndex(isWanted));
  }

  /** The row of a key table that moves the selection. */
  binding(stage: Stage, hint = 'choose', onMove = () => {}): Binding {
    return {
      keys: [...stage.keysFor('up', 'down'), 'pageup', 'pagedown', 'home', 'end'],
      label: '↑↓',
      hint,
      help: `${hint}; PgUp, PgDn, Home and End go further`,
      run: (key) => {
        this.move(stage.directionOf(key));
        onMove();
      },
    };
  }

  private move(direction: string): void {
    const last = Math.max(0, this.items.length - 1);
    if (direction === 'up') this.index = this.index <= 0 ? last : this.index - 1;
    else if (direction === 'down') this.index = wrapped(this.index + 1, last + 1);
    else if (direction === 'pageup') this.index = Math.max(0, this.index - PAGE_STEP);
    else if (direction === 'pagedown') this.index = Math.min(last, this.index + PAGE_STEP);
    else if (direction === 'home') this.index = 0;
    else if (direction === 'end') this.index = last;
    this.pinned = undefined;
  }

  /** A click selects a row and calls `onClick`. A click on the selected row is Enter. */
  draw(canvas: Canvas, drawItem: (row: Canvas, item: Item, style: RowStyle) => void, onClick = () => {}): void {
    const { theme, width, height } = canvas;
    const { length } = this.items;
    const wanted = clamp(this.pinned ?? this.index - (height >> 1), this.index - height + 1, this.index);
    const first = clamp(wanted, 0, Math.max(0, length - height));
    const scrolls = length > height;
    for (const [y, item] of this.items.slice(first, first + height).entries()) {
      const row = canvas.part(0, y, scrolls ? width - 1 : width, 1);
      const isSelected = first + y === this.index;
      if (isSelected) {
        row.fill(theme.selected);
        row.put(0, 0, '►', theme.selected);
        row.focus(2);
      }
      row.onClick(() => {
        [this.index, this.pinned] = [first + y, first];
        onClick();
        return isSelected || this.opensAtOnce ? 'enter' : undefined;
      });
      drawItem(row.part(2, 0), item, (usual) => (isSelected ? theme.selected : usual));
    }
    if (!scrolls) return;
    const thumb = Math.max(1, Math.round((height * height) / length));
    canvas.part(width - 1, 0).fill(theme.faint, '│');
    canvas.part(width - 1, Math.round((first / (length - height)) * (height - thumb)), 1, thumb).fill(theme.muted, '█');
  }
}

export interface MenuItem {
  /** The key that runs it at once. */
  readonly key: string;
  readonly label: string;
  run(): void;
}

export class Menu<Item extends MenuItem = MenuItem> extends List<Item> {
  protected override readonly opensAtOnce = true;

  /** The rows of a key table that work the menu. `choose` is given the item of a shortcut, or the selected one. */
  bindings(stage: Stage, verb: string, choose: (item: Item) => void): Binding[] {
    const shortcut = (item: Item, index: number): Binding => ({
      keys: [item.key],
      help: item.label,
      run: () => {
        this.index = index;
        choose(item);
      },
    });
    return [
      ...this.items.map(shortcut),
      this.binding(stage),
      { keys: ['enter'], hint: verb, run: () => choose(this.selected) },
    ];
  }

  show(canvas: Canvas): void {
    this.draw(canvas, (row, { key, label }, style) => {
      row.text(0, 0, keyLabel(key), style(row.theme.key));
      row.text(3, 0, label, style(row.theme.text));
    });
  }
}
