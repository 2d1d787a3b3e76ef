import { DIRECTIONS } from '../../../core/direction';
import { clamp } from '../../../core/numbers';
import type { GridPair } from '../problem';
import {
  CELL_NAMES,
  type Cell,
  type Grid,
  HERO,
  isCell,
  isFoe,
  isSame,
  lineOfRow,
  type Source,
  type Spot,
} from '../record';
import { RETURNS, vanishing } from './action';
import type { CauseId } from './causes';
import { type LevelMap, UNKNOWN } from './level-map';
import type { Notes } from './notes';
import { noteShape, noteStranger } from './opening';
import { cellsApart } from './setting';
import type { Torus } from './torus';
import type { StatedMove } from './turn';

/** A move that has just been played. */
export interface Played {
  readonly turn: StatedMove;
  readonly next: StatedMove | undefined;
  /** Where he acted, if that is sure, and where he first acted on this level. */
  readonly spot: Spot | undefined;
  readonly landing: Spot | undefined;
  /** Where the log has him stand: `spot`, unless he acts ahead. */
  readonly stands: Spot | undefined;
  readonly map: LevelMap;
}

/** How many rows and columns of a large grid are shown around the fault. */
const WINDOW = 10;
/** A grid that differs in more cells than this is of some other level. */
const MOST_SLIPS = 2;

const rowAt = (grid: Grid, row: number): Source => ({ line: lineOfRow(grid, row), text: grid.rows[row] });

function pairOf(grid: Grid, map: LevelMap, around: Spot, hero: Spot | undefined): GridPair {
  const size = grid.rows.length;
  const shown = Math.min(size, WINDOW);
  const [top, left] = [around.row, around.column].map((index) => clamp(index - (shown >> 1), 0, size - shown));
  const found = grid.rows.slice(top, top + shown).map((row) => row.slice(left, left + shown));
  const expected = found.map((row, down) =>
    [...map.rowText(top + down, left, left + shown)]
      .map((cell, across) => {
        if (isSame(hero, { row: top + down, column: left + across })) return HERO;
        return cell === UNKNOWN && row[across] !== HERO ? row[across] : cell;
      })
      .join(''),
  );
  return { expected, found };
}

/** Checks each move's grid against what the moves have made of the level. */
export class GridCheck {
  /** Moves within a level, and those of them that had a grid. */
  private ordinary = 0;
  private shown = 0;
  private partingsShown = 0;

  constructor(
    private readonly isHeroAhead: boolean,
    private readonly openingCount: number,
    private readonly torus: Torus,
    private readonly notes: Notes,
  ) {}

  /** A grid now and then, as on entering a level, is not a grid for each move. */
  get hasGrids(): boolean {
    return this.ordinary > 0 ? this.shown > 0 : this.partingsShown > 0;
  }

  /** For a move after which the game goes on, on the same level. */
  check(played: Played): void {
    const { turn, map } = played;
    const { ledger } = this.notes;
    this.ordinary++;
    if (turn.grids.length === 0) {
      // A first move that lacks its numbers too has been blamed for that.
      if (this.ordinary > 1 || turn.given !== 0) ledger.note('no-grid', turn.entry.head, () => 'other moves have one');
      return;
    }
    this.shown++;
    const places = this.placesOf(played);
    const grid = this.choose(turn.grids, map, places);
    if (turn.grids.length > 1) this.noteExtras(turn.grids, grid);
    if (grid.isSquare) this.compare(grid, played, places);
    else noteShape(grid, ledger);
  }

  /** When he leaves a level or the game, programs show the old level or the new, with him or without, or neither. */
  checkParting(played: Played, nextMap: LevelMap | undefined): void {
    const { turn, next, spot, stands, map } = played;
    const { points } = this.notes;
    const { torus } = this;
    if (turn.grids.length === 0) {
      if (this.shown > 0) points.vote('gridCount', 'noLast', turn.entry.head);
      return;
    }
    this.partingsShown++;
    const arrival = next?.place?.spot;
    const ways = turn.direction ? [turn.direction.value] : DIRECTIONS;
    const oldPlaces = stands ? [stands, arrival ?? stands, ...ways.map((way) => torus.step(stands, way))] : [];
    const old = this.choose(turn.grids, map, oldPlaces);
    if (!old.isSquare) {
      noteShape(old, this.notes.ledger);
      return;
    }
    if (spot) map.dispute(spot);
    const entered = nextMap && this.choose(turn.grids, nextMap, arrival ? [arrival] : []);
    const isNear = !entered?.hero || !arrival || torus.wayBetween(entered.hero, arrival) !== undefined;
    const oldMisfit = this.misfit(old, map, old.heroes === 0 ? [] : oldPlaces);
    const newMisfit = entered?.isSquare && nextMap ? nextMap.differences(entered).length + Number(!isNear) : Infinity;
    const isUntold = !map.isKnown && !isSame(old.hero, spot);
    if (entered && nextMap && (newMisfit < oldMisfit || (isUntold && newMisfit === 0))) {
      points.vote('leavingGrid', 'newLevel', entered);
      if (entered.hero && arrival && isNear)
        points.vote('arrival', isSame(entered.hero, arrival) ? 'acts' : 'stepsOff', entered);
      this.compare(entered, { ...played, map: nextMap, landing: arrival }, isNear || !arrival ? [] : [arrival], false);
      return;
    }
    if (spot && old.heroes === 0) points.vote('leavingGrid', 'withoutHero', old);
    else if (nextMap) points.vote('leavingGrid', 'oldLevel', old);
    this.compare(old, played, old.heroes === 0 ? [] : oldPlaces);
  }

  /** Where `H` belongs. If the direction and the next position disagree, that is reported elsewhere: either will do. */
  private placesOf({ turn, next, stands }: Played): Spot[] {
    if (!this.isHeroAhead) return stands ? [stands] : [];
    const onward = next?.place;
    if (!onward || onward.claim.isLoose || next.mayLeave || !this.torus.contains(onward.spot)) return [];
    return stands && turn.direction ? [onward.spot, this.torus.step(stands, turn.direction.value)] : [onward.spot];
  }

  private misfit(grid: Grid, map: LevelMap, places: readonly Spot[]): number {
    if (!grid.isSquare) return Infinity;
    const isPlaced = places.length === 0 || places.some((place) => isSame(place, grid.hero));
    return map.differences(grid).length + Number(!isPlaced);
  }

  private choose(grids: readonly Grid[], map: LevelMap, places: readonly Spot[]): Grid {
    if (grids.length === 1) return grids[0];
    const misfits = grids.map((grid) => this.misfit(grid, map, places) - grid.heroes / 100);
    return grids[misfits.indexOf(misfits.reduce((a, b) => Math.min(a, b)))];
  }

  private noteExtras(grids: readonly Grid[], chosen: Grid): void {
    const { ledger, points } = this.notes;
    const other = grids.length === this.openingCount && grids.find((grid) => cellsApart(grid, chosen) > MOST_SLIPS);
    if (other) {
      ledger.note('every-level', other, () => `this move has ${grids.length} grids`);
      // It is so in every reading, and must not favour one that overlooks some grids.
      ledger.cost--;
    } else {
      this.notes.extraGrids += grids.length - 1;
      points.vote('gridCount', 'extra', grids[1]);
    }
  }

  /** Mario belongs on one of `places`. With none, he may be anywhere or absent. */
  private compare(grid: Grid, played: Played, places: readonly Spot[], learns = true): void {
    const { map } = played;
    const { ledger, exercised } = this.notes;
    exercised.grids++;
    this.torus.size ??= grid.rows.length;
    const wrong = map.differences(grid, learns);
    const pair = (around: Spot) => () =>
      pairOf(grid, map, around, places.find((place) => isSame(place, grid.hero)) ?? places[0] ?? grid.hero);
    if (wrong.length > MOST_SLIPS) {
      ledger.disagree('other-grid', grid, () => 'it differs from what the log has shown of this level', pair(wrong[0]));
      map.distrust();
      return;
    }
    if (grid.heroes > 1 || (places.length > 0 && !places.some((place) => isSame(place, grid.hero)))) {
      this.noteHero(grid, places[0], pair);
    }
    for (const spot of wrong) this.noteCell(grid, spot, played, pair(spot));
    for (const spot of wrong) map.dispute(spot);
  }

  private noteHero(grid: Grid, place: Spot | undefined, pair: (around: Spot) => () => GridPair): void {
    const { ledger } = this.notes;
    const { torus } = this;
    const { hero, heroes } = grid;
    const around = place ?? { row: grid.rows.findIndex((row) => row.includes(HERO)), column: 0 };
    const belongs = (): string => (place ? `he is at ${torus.name(place)}` : 'there is one Mario');
    const stranger = heroes === 0 ? grid.rows[around.row]?.[around.column] : undefined;
    if (stranger && !isCell(stranger)) noteStranger(grid, stranger, ledger);
    else if (hero)
      ledger.disagree(
        'hero-misplaced',
        rowAt(grid, hero.row),
        () => `it is at ${torus.name(hero)}, but ${belongs()}`,
        pair(around),
      );
    else ledger.disagree(heroes > 1 ? 'hero-trail' : 'no-hero', grid, belongs, pair(around));
  }

  private noteCell(grid: Grid, spot: Spot, { map, landing }: Played, pair: () => GridPair): void {
    const shown = grid.rows[spot.row][spot.column];
    if (!isCell(shown)) {
      noteStranger(grid, shown, this.notes.ledger);
      return;
    }
    const known = map.at(spot) as Cell;
    const met = map.met(spot);
    let cause: CauseId = 'grid-change';
    if (known === 'x' && shown === met) cause = RETURNS[shown] ?? cause;
    else if (shown === 'x' && met === known && isFoe(known)) cause = vanishing(known);
    else if (shown === 'x' && landing && this.torus.distance(spot, landing) <= 2) cause = 'landing-wiped';
    const why = known === 'x' ? 'should be empty' : `should still hold ${CELL_NAMES[known]}`;
    const detail = () => `${this.torus.name(spot)} shows ${CELL_NAMES[shown]}, but ${why}`;
    this.notes.ledger.disagree(cause, rowAt(grid, spot.row), detail, pair);
  }
}

/** What the first grid that has Mario elsewhere shows of a cell. */
export function shownLater(spot: Spot, turn: StatedMove, next: StatedMove | undefined): string | undefined {
  const isElsewhere = next && !next.mayLeave && !isSame(next.place?.spot, spot);
  const grids = isElsewhere ? [...turn.grids, ...next.grids] : turn.grids;
  return grids.find(({ hero, isSquare }) => isSquare && hero && !isSame(hero, spot))?.rows[spot.row]?.[spot.column];
}
