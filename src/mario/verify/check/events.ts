import type { StatedAction } from '../read/action';
import { type Cell, type Grid, HERO, isFoe, isSame } from '../terms';
import type { Coordinates } from './coordinates';
import { goesOn, type Interaction, type LogTurn, levelOf } from './turn';

/** Whether what follows a fight shows that he won it. */
export function outcomeShown(turn: LogTurn, cell: Cell, coordinates: Coordinates) {
  const { move, next, grids, position, target } = turn;
  // The last move beats the boss or takes his last life.
  if (!next) return cell === 'b' ? undefined : false;
  if (cell === 'b' && levelOf(move) !== undefined) return levelOf(next) !== levelOf(move);
  if (isSame(position, coordinates.positionOf(next))) return false;
  const cellIn = ([grid]: readonly Grid[]) => target && grid?.isSquare && grid.rows[target.row]?.[target.column];
  const isNextHere = goesOn(move, next) && next.action?.cell !== 'w' && next.action?.cell !== 'b';
  const found = cellIn(grids) === HERO && isNextHere ? cellIn(next.grids) : cellIn(grids);
  return cell === 'b' || (found !== 'x' && found !== cell) ? undefined : found === 'x';
}

/** Every event that the words allow, the likeliest first. `shown` is the outcome, in case they leave that open. */
export function possibleEvents(action: StatedAction, cell: Cell, shown?: boolean): Interaction[] {
  if (!isFoe(cell)) return [{ cell, won: false, losses: 0 }];
  const outcome = !action.isOpen ? action.won : shown === (action.won ?? shown) ? shown : undefined;
  const events: Interaction[] = [];
  for (const won of action.isConflicting ? [] : outcome === undefined ? [true, false] : [outcome]) {
    const least = Math.max(action.losses, Number(!won));
    const most = Math.max(least, action.mostLosses - Number(won && action.isOpen));
    for (let losses = least; losses <= most; losses++) events.push({ cell, won, losses });
  }
  return events;
}
