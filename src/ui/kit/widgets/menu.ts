import type { Canvas } from '../canvas';
import { keyLabel } from '../input';
import type { Binding } from '../keys';
import type { Stage } from '../stage';
import { List } from './list';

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

export const menuBindings = (items: readonly MenuItem[]): Binding[] =>
  items.map(({ key, label, run }) => ({ keys: [key], hint: label, run }));
