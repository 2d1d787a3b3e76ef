import { sum } from '../../core/numbers';
import { COIN, GOOMBA, KOOPA, MUSHROOM } from '../../mario/rules/constants';
import {
  FIELD_NAMES,
  SHARE_FIELDS,
  valuesOf,
  WORLD_FIELDS,
  type World,
  type WorldField,
  type WorldProblem,
  worldOf,
  worldProblem,
} from '../../mario/world/world';
import type { Canvas } from '../kit/canvas';
import { List } from '../kit/widgets/list';
import { tileOf } from './letters';

const MOST_DIGITS = 8;

const ROWS: Readonly<Record<WorldField, { label: string; cell?: number }>> = {
  levels: { label: 'Levels' },
  size: { label: 'Grid size' },
  lives: { label: 'Lives' },
  coins: { label: 'Coins', cell: COIN },
  nothing: { label: 'Nothing' },
  goombas: { label: 'Goombas', cell: GOOMBA },
  koopas: { label: 'Koopas', cell: KOOPA },
  mushrooms: { label: 'Mushrooms', cell: MUSHROOM },
};

/** The eight numbers of a world, to type over. */
export class WorldForm {
  private readonly fields = new List(WORLD_FIELDS);
  private digits: string[] = [];
  /** The first digit typed in a field replaces what it held. */
  private isFresh = true;

  get world(): World {
    return worldOf(this.digits.map(Number));
  }

  set world(world: World) {
    this.digits = valuesOf(world).map(String);
    this.isFresh = true;
  }

  get problem(): WorldProblem | undefined {
    const field = WORLD_FIELDS.find((_, index) => this.digits[index] === '');
    return field ? { field, message: `${FIELD_NAMES[field]} is missing; type a number` } : worldProblem(this.world);
  }

  move(direction: string): void {
    if (this.fields.move(direction)) this.isFresh = true;
  }

  type(digit: string): void {
    this.change((old) => ((this.isFresh ? '' : old) + digit).slice(0, MOST_DIGITS));
  }

  erase(): void {
    this.change((old) => old.slice(0, -1));
  }

  add(amount: number): void {
    this.change((old) => String(Math.max(0, Number(old) + amount)));
  }

  draw(canvas: Canvas, isActive: boolean, onClick: () => void): void {
    const { theme } = canvas;
    const { problem, world } = this;
    const total = sum(SHARE_FIELDS.map((field) => world[field]));
    this.fields.draw(
      canvas.part(0, 0, canvas.width, WORLD_FIELDS.length),
      (row, field, style) => {
        const { label, cell } = ROWS[field];
        const tile = cell === undefined ? undefined : tileOf(cell, theme);
        const isAtFault = problem?.field === field && (total === 100 || !SHARE_FIELDS.includes(field));
        const figure = this.digits[WORLD_FIELDS.indexOf(field)] + (SHARE_FIELDS.includes(field) ? '%' : ' ');
        row.text(0, 0, label, style(theme.text));
        row.rightAligned(5, 0, [figure, style(isAtFault ? theme.bad : theme.strong)]);
        if (tile) row.rightAligned(1, 0, [` ${tile.face[1]} `, tile.style]);
      },
      isActive,
      () => {
        this.isFresh = true;
        onClick();
      },
    );
    canvas.text(2, 9, 'Shares', theme.muted);
    canvas.rightAligned(5, 9, [`${total}%`, total === 100 ? theme.good : theme.bad]);
  }

  private change(digitsAfter: (old: string) => string): void {
    const { index } = this.fields;
    this.digits[index] = digitsAfter(this.digits[index]);
    this.isFresh = false;
  }
}
