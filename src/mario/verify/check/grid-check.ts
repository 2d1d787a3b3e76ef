import { CELL_NAMES, type Grid, HERO } from '../record';
import type { Ledger } from './ledger';
import { type LevelMap, UNKNOWN } from './level-map';
import { strangerMessage } from './opening';
import { isSame, type Spot, type Torus } from './torus';

const HERO_CODE = HERO.charCodeAt(0);

/** How a grid differs from what is known of a level. */
export interface Comparison {
  readonly grid: Grid;
  readonly map: LevelMap;
  readonly heroes: readonly Spot[];
  readonly wrongCells: readonly Spot[];
  /** The rows that are not letter for letter the map's. */
  readonly changedRows: readonly number[];
}

export function compare(grid: Grid, map: LevelMap): Comparison {
  const heroes: Spot[] = [];
  const wrongCells: Spot[] = [];
  const changedRows: number[] = [];
  for (let row = 0; row < grid.rows.length; row++) {
    const shown = grid.rows[row];
    if (map.matches(row, shown)) continue;
    changedRows.push(row);
    const known = map.row(row);
    for (let column = 0; column < shown.length; column++) {
      const code = shown.charCodeAt(column);
      if (code === HERO_CODE) heroes.push({ row, column });
      else if (column >= known.length || code !== known.charCodeAt(column)) {
        const spot = { row, column };
        if (map.at(spot) !== UNKNOWN || !(shown[column] in CELL_NAMES)) wrongCells.push(spot);
      }
    }
  }
  return { grid, map, heroes, wrongCells, changedRows };
}

/** Reports what a comparison found. Mario belongs on one of `places`; none means that he may be anywhere or absent. */
export function judge(comparison: Comparison, places: readonly Spot[], torus: Torus, ledger: Ledger): void {
  const { grid, map, heroes, wrongCells } = comparison;
  const [place] = places;
  const isPlaced = heroes.some((hero) => places.some((spot) => isSame(spot, hero)));
  if (heroes.length > 1) {
    const stray = heroes.find((hero) => !isSame(hero, place)) ?? heroes[0];
    ledger.fault('heroes', grid.lines[stray.row], `this grid shows H ${heroes.length} times; there is one Mario`);
  } else if (place && heroes.length === 0) {
    ledger.slip('no hero', grid.lines[place.row], `this grid has no H; Mario belongs at ${torus.name(place)}`);
  }
  if (place && heroes.length > 0 && !isPlaced) {
    const message = `this grid has H at ${torus.name(heroes[0])}, but Mario belongs at ${torus.name(place)}`;
    ledger.slip('hero place', grid.lines[heroes[0].row], message);
  }
  if (wrongCells.length > 0) {
    const [spot] = wrongCells;
    const known = map.at(spot);
    const shown = grid.rows[spot.row][spot.column];
    const others = wrongCells.length > 1 ? ` (${wrongCells.length} cells differ)` : '';
    const why = known === 'x' ? 'that cell is empty by now' : `${CELL_NAMES[known]} should still be there`;
    const wrong = `this grid shows ${CELL_NAMES[shown]} at ${torus.name(spot)}, but ${why}${others}`;
    const message = shown in CELL_NAMES ? wrong : strangerMessage(shown);
    ledger.slip(known === 'x' ? 'grid gains' : 'grid loses', grid.lines[spot.row], message);
  }
  learn(comparison);
}

/** Unknown cells take the grid's word. Disputed ones become unknown, since either side may be the wrong one. */
function learn({ grid, map, heroes, wrongCells, changedRows }: Comparison): void {
  for (const row of changedRows) {
    if (map.isComplete(row, grid.rows.length)) continue;
    const covered = heroes.filter((hero) => hero.row === row).map((hero) => [hero, map.at(hero)] as const);
    map.replaceRow(row, grid.rows[row]);
    for (const [hero, cell] of covered) map.set(hero, cell);
  }
  for (const spot of wrongCells) map.set(spot, UNKNOWN);
}
