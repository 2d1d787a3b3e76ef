import type { App } from '../../app';
import type { Canvas } from '../canvas';
import { type Key, keyLabel } from '../input';
import type { Hint } from './chrome';
import { List } from './list';

export interface MenuItem {
  /** The key that runs it at once. */
  readonly key: string;
  readonly label: string;
  run(): void;
}

export class Menu<Item extends MenuItem = MenuItem> extends List<Item> {
  /** The item that a key chooses. Keys that move the selection do that, and choose nothing. */
  choose(app: App, key: Key): Item | undefined {
    const shortcut = this.items.findIndex((item) => item.key === key.name);
    if (shortcut >= 0) this.index = shortcut;
    if (shortcut >= 0 || key.name === 'enter') return this.selected;
    this.move(app.directionOf(key));
    return undefined;
  }

  show(canvas: Canvas): void {
    this.draw(canvas, (row, { key, label }, style) => {
      row.text(0, 0, keyLabel(key), style(row.theme.key));
      row.text(3, 0, label, style(row.theme.text));
    });
  }
}

export const menuHints = (items: readonly MenuItem[]): Hint[] => items.map(({ key, label }) => [keyLabel(key), label]);
