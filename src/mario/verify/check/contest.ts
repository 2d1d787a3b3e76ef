import type { World } from '../../world/world';
import type { Move, StatedEnd } from '../record';
import { isOwnLayout, possibleLayouts } from './layout';
import { Ledger } from './ledger';
import { checkOpening, openingLevels } from './opening';
import { Referee, type Setting } from './referee';

/** How many faults behind the best a layout may fall. Early on one slip can outweigh the evidence; later it cannot. */
const EARLY_MARGIN = 10;
const LATE_MARGIN = 1;
const EARLY_MOVES = 100;
/** One slip is likelier than a faulty layout, or than Mazer's own wording in another layout. */
const UNLIKELY = 3.5;
const ODDITY = 0.25;

function settingOf(first: Move, second: Move | undefined, world: World | undefined): Setting {
  const opening = openingLevels(first.gridsBefore);
  const widths = [...first.gridsBefore, ...first.gridsAfter].flatMap(({ rows }) => rows.map((row) => row.length));
  // A last level with a pipe is not the last, whatever else is wrong.
  const isWhole = opening.length > 0 && !opening.at(-1)?.rows.some((row) => row.includes('w'));
  return {
    opening,
    size: widths.sort((a, b) => a - b)[widths.length >> 1] ?? world?.size,
    levels: isWhole ? opening.length : world?.levels,
    world,
    isOwnWording: first.isOwnWording || (second?.isOwnWording ?? false),
  };
}

/** Has a referee for each possible layout judge the same moves, and drops those that fit badly. The best one speaks. */
export class Contest {
  /** Faults in the opening levels, which do not depend on the layout. */
  readonly openingLedger = new Ledger();
  readonly setting: Setting;
  private referees: Referee[];

  constructor(first: Move, second: Move | undefined, world: World | undefined) {
    const setting = settingOf(first, second, world);
    const { opening, size } = setting;
    this.setting = setting;
    if (size !== undefined) checkOpening(opening, size, world, this.openingLedger);
    if (world && size !== world.size) {
      const line = [...first.gridsBefore, ...first.gridsAfter][0].lines[0];
      this.openingLedger.fault('size', line, `the grids are ${size}x${size}, but the world's size is ${world.size}`);
    }
    const hasGrids =
      first.gridsBefore.length - opening.length + first.gridsAfter.length + (second?.gridsAfter.length ?? 0) > 0;
    this.referees = possibleLayouts(first, second, hasGrids, size !== undefined).map(
      (layout) => new Referee(layout, setting),
    );
  }

  check(move: Move, next: Move | undefined): void {
    for (const referee of this.referees) referee.check(move, next);
    if (this.referees.length === 1) return;
    const best = this.best();
    const limit = this.cost(best) + (best.count.moves < EARLY_MOVES ? EARLY_MARGIN : LATE_MARGIN);
    this.referees = this.referees.filter((referee) => this.cost(referee) < limit);
  }

  end(ending: StatedEnd): Referee {
    for (const referee of this.referees) referee.end(ending);
    return this.best();
  }

  private best(): Referee {
    return this.referees.reduce((best, referee) => (this.cost(referee) < this.cost(best) ? referee : best));
  }

  private cost({ ledger, grids, layout }: Referee): number {
    const isStrange = this.setting.isOwnWording && !isOwnLayout(layout);
    return ledger.count + grids.oddities * ODDITY + (isStrange ? UNLIKELY : 0) + (layout.actsAhead ? UNLIKELY : 0);
  }
}
