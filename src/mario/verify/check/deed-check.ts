import { CELL_NAMES, type Deed, Field, isFoe, type Move } from '../record';
import type { Ledger } from './ledger';
import type { OpenPoints } from './open-points';

const PARTS: readonly [Field, string][] = [
  [Field.Level, 'level number'],
  [Field.Row, 'position'],
  [Field.Power, 'power level'],
  [Field.Lives, 'number of lives'],
  [Field.Coins, 'number of coins'],
];

export function told({ cell }: Deed): string {
  if (isFoe(cell)) return `Mario fights ${CELL_NAMES[cell]}`;
  return {
    x: 'the position is called empty',
    c: 'Mario collects a coin',
    m: 'Mario eats a mushroom',
    w: 'Mario warps',
  }[cell];
}

/** Checks that a move says all that the brief asks of it. The direction is left to the path. */
export function checkParts({ values, deeds, line, lines }: Move, ledger: Ledger): void {
  for (const [field, name] of PARTS) {
    const isMissing = values[field] === undefined || (field === Field.Row && values[Field.Column] === undefined);
    if (isMissing) ledger.fault(`no ${name}`, line, `found no ${name} in this move, so it could not be checked`);
  }
  const deed = deeds.at(-1);
  if (!deed) {
    ledger.fault('no action', line, 'found no action (coin, mushroom, fight, warp or empty) in this move');
  } else if (isFoe(deed.cell) && deed.won === undefined) {
    ledger.fault('no outcome', lines[Field.Action], `${told(deed)}, but the move does not say whether he won or lost`);
  }
}

/** Several deeds may share a move only as attempts at one enemy. `power` is Mario's before the first. */
export function checkRepeats({ deeds, lines }: Move, power: number, ledger: Ledger, points: OpenPoints): void {
  if (deeds.length < 2) return;
  const line = lines[Field.Action];
  const [first] = deeds;
  const other = deeds.find(({ cell }) => cell !== first.cell);
  if (other) {
    ledger.slip('two actions', line, `${told(first)} and ${told(other)} in one move, but a cell holds one thing`);
  } else if (first.cell === 'b') {
    points.vote('bossAttempts', 'shared', line);
  } else if (power > 0) {
    ledger.slip('refight', line, `${told(first)} again, but losing at PL${power} costs no life and he must move on`);
  } else {
    points.vote('afterDeath', 'stays', line);
  }
}
