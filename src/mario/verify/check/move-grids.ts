import { Field, type Grid, type Move, showsHero } from '../record';
import { type Comparison, compare, judge } from './grid-check';
import type { Layout } from './layout';
import type { Ledger } from './ledger';
import type { LevelMap } from './level-map';
import type { OpenPoints } from './open-points';
import { checkShape } from './opening';
import { isSame, type Spot, type Torus } from './torus';

/** What the rules say of a move that has just been played. */
export interface Played {
  readonly move: Move;
  readonly next: Move | undefined;
  readonly spot: Spot | undefined;
  readonly map: LevelMap;
  /** The level that Mario enters by this move. */
  readonly nextMap: LevelMap | undefined;
  /** Whether he neither walks nor stays: he leaves the level, or the game ends. */
  readonly isDone: boolean;
}

/** Pairs moves with their grids, as one layout would have it, and checks them. */
export class MoveGrids {
  compared = 0;
  /** Grids beyond one a move. They are not checked. */
  extras = 0;
  /** Small oddities at the two ends of the log. They settle a tie between layouts. */
  oddities = 0;
  private readonly missingLines: number[] = [];
  private isFirst = true;

  /** `openingCount`: how many of the grids above the first move are the opening levels. */
  constructor(
    private readonly layout: Layout,
    private readonly openingCount: number,
    private readonly torus: Torus,
    private readonly ledger: Ledger,
    private readonly points: OpenPoints,
  ) {}

  check(played: Played): void {
    const grid = this.gridOf(played);
    if (!grid) {
      this.noteMissing(played);
      return;
    }
    if (this.compared++ === 0) for (const line of this.missingLines) this.reportMissing(line);
    this.torus.size ??= grid.rows.length;
    if (!checkShape(grid, this.torus.size, this.ledger)) return;
    const comparison = compare(grid, played.map);
    if (played.isDone) this.checkParting(played, comparison);
    else judge(comparison, this.placesOf(played), this.torus, this.ledger);
  }

  private gridOf({ move, next }: Played): Grid | undefined {
    const { gridFirst } = this.layout;
    const before = this.isFirst ? move.gridsBefore.slice(this.openingCount) : move.gridsBefore;
    const grids = gridFirst ? before : move.gridsAfter;
    const strays = gridFirst ? (next ? [] : move.gridsAfter) : this.isFirst ? before : [];
    this.isFirst = false;
    if (strays.length > 0) {
      this.oddities++;
      if (move.isOwnWording) this.points.vote('gridCount', 'extra', strays[0].lines[0]);
    }
    if (grids.length < 2) return grids[0];
    this.extras += grids.length - 1;
    this.points.vote('gridCount', 'extra', grids[1].lines[0]);
    return (gridFirst ? grids.findLast(showsHero) : grids.find(showsHero)) ?? grids[0];
  }

  private noteMissing({ move, next, nextMap }: Played): void {
    if (this.compared === 0) {
      // So far this is a log without grids. A few are remembered, in case it turns out to have some.
      if (this.missingLines.length < 3) this.missingLines.push(move.line);
    } else if (!next && !this.layout.gridFirst) {
      this.oddities++;
      this.points.vote('gridCount', 'noLast', move.line);
    } else if (!nextMap || move.isOwnWording) {
      this.reportMissing(move.line);
    }
  }

  private reportMissing(line: number): void {
    this.ledger.slip('no grid', line, 'this move has no grid, though others have');
  }

  /** Where `H` belongs. If the direction and the next position disagree, that is reported elsewhere: either will do. */
  private placesOf({ move, next, spot }: Played): Spot[] {
    if (!spot) return [];
    if (!this.layout.heroAhead) return [spot];
    const places = [this.torus.step(spot, move.values[Field.Direction]), next && this.torus.spotOf(next)];
    return places.filter((place): place is Spot => place !== undefined && this.torus.contains(place));
  }

  /** When Mario leaves a level or the game, programs show the old level or the new, with him or without. */
  private checkParting({ move, next, spot, nextMap }: Played, old: Comparison): void {
    const { torus, ledger, points } = this;
    const [line] = old.grid.lines;
    const [hero] = old.heroes;
    const onward = next && torus.spotOf(next);
    const stepsOff = hero && !isSame(hero, onward) && isSame(torus.step(hero, move.values[Field.Direction]), onward);
    const arrival = stepsOff ? hero : onward;
    const entered = nextMap && compare(old.grid, nextMap);
    const misfit = ({ wrongCells, heroes }: Comparison, place: Spot | undefined): number =>
      wrongCells.length + (heroes.length === 0 || heroes.some((hero) => isSame(hero, place)) ? 0 : 1);
    const isNew =
      entered &&
      misfit(entered, arrival) < misfit(old, spot) &&
      (old.wrongCells.length > 1 || misfit(entered, arrival) === 0);
    if (entered && isNew) {
      points.vote('leavingGrid', 'newLevel', line);
      if (hero) points.vote('arrival', stepsOff ? 'stepsOff' : 'acts', line);
      const isPlaced = arrival && torus.contains(arrival) && entered.heroes.length > 0;
      judge(entered, isPlaced ? [arrival] : [], torus, ledger);
      return;
    }
    const stepped = spot && this.layout.heroAhead && isSame(hero, torus.step(spot, move.values[Field.Direction]));
    if (spot && !hero) points.vote('leavingGrid', 'withoutHero', old.grid.lines[spot.row]);
    else if (nextMap) points.vote('leavingGrid', 'oldLevel', line);
    judge(old, spot && hero && !stepped ? [spot] : [], torus, ledger);
  }
}
