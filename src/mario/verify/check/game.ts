import { Draws } from '../odds/draws';
import type { Preamble } from '../read/games';
import type { Move } from '../read/move';
import { tellsOfAction } from '../read/move';
import { type Cell, cellsApart, type Grid, HERO, isFoe, isSame, isWalk, type Position, STAY } from '../terms';
import { CAUSES } from './causes';
import { type GameFacts, learnConventions, settingOf, type VerifyOptions } from './conventions';
import { EndingCheck } from './ending';
import type { Findings } from './findings';
import { placementOf } from './geometry';
import { checkGrid, LevelMap } from './level-map';
import { NumberCheck } from './numbers';
import { checkOpening, fingerprintOf, reviewOpening } from './opening';
import { checkDirectionGiven, checkFights, checkParts, tellsOfStep } from './parts';
import { gapBetween, LevelCheck, StepCheck } from './steps';
import { goesOn, type LogTurn, levelOf, possibleEvents } from './turn';

/** Whether what follows a fight shows that he won it. */
function outcomeShown(turn: LogTurn, cell: Cell, { coordinates }: GameFacts) {
  const { move, next, grids, position, target } = turn;
  // The last move beats the boss or takes his last life.
  if (!next) return cell === 'b' ? undefined : false;
  if (cell === 'b' && levelOf(move) !== undefined) return levelOf(next) !== levelOf(move);
  if (isSame(position, coordinates.positionOf(next))) return false;
  const cellIn = ([grid]: readonly Grid[]) => target && grid?.isSquare && grid.rows[target.row]?.[target.column];
  // The grid of a move that leaves may show the next level.
  const [now, then] = [grids[0]?.rows ?? [], next.grids[0]?.rows ?? []];
  const mayLeave = next.action?.cell === 'w' || next.action?.cell === 'b';
  const isNextHere = goesOn(move, next) && (!mayLeave || (now.length > 2 && cellsApart(now, then) === 0));
  const found = cellIn(grids) === HERO && isNextHere ? cellIn(next.grids) : cellIn(grids);
  return cell === 'b' || (found !== 'x' && found !== cell) ? undefined : found === 'x';
}

/** Checks one game, move by move. It keeps only the turn before, and what it knows of his level. */
export class GameCheck {
  readonly facts: GameFacts;
  readonly map: LevelMap;
  readonly draws: Draws;
  won: boolean | undefined;
  private readonly soundLevels: readonly (Grid | undefined)[];
  private readonly checks;
  /** The lines between the move before and this one. */
  private above: Preamble['lines'];
  private previous: LogTurn | undefined;
  private landedOn = -1;
  private levelsReached = 0;

  /** `sample` holds the game's first moves. */
  constructor(preamble: Preamble, sample: readonly Move[], options: VerifyOptions, findings: Findings) {
    // Moves in a form of their own may stand above the first that we can read.
    const [, secondStep] = preamble.lines.filter(tellsOfStep);
    const stray = preamble.lines.find((line) => line === secondStep || tellsOfAction(line, sample[0].action?.cell));
    const grids = preamble.grids.filter(({ line }) => line < (stray?.line ?? Infinity));
    const facts = learnConventions(sample, settingOf(grids, sample, options), findings);
    if (stray) findings.note('two-actions', [stray]);
    if (stray) findings.unprovable = Object.keys(CAUSES).filter((cause) => cause !== 'two-actions');
    [this.facts, this.map, this.draws] = [facts, new LevelMap(facts), new Draws(fingerprintOf(facts))];
    [this.soundLevels, this.above] = [checkOpening(facts, sample[0]), preamble.lines];
    const numbers = new NumberCheck(facts, sample, preamble.slots);
    const [levels, steps, ending] = [new LevelCheck(facts), new StepCheck(facts), new EndingCheck(facts)];
    this.checks = { levels, steps, numbers, ending };
  }

  check(move: Move, next: Move | undefined): LogTurn {
    const { previous, facts, map, checks } = this;
    const { position, direction, target } = placementOf(facts, move, previous?.move, next);
    const grids = facts.isGridAbove ? (previous?.move.grids ?? facts.lead) : move.grids;
    const turn: LogTurn = {
      move,
      next,
      grids,
      gap: next && gapBetween(move, next, facts),
      position,
      direction,
      target,
    };
    const isOneMove = checkParts(turn, this.above, facts.findings);

    const passage = checks.levels.check(previous, turn);
    // A grid above the first move may already show what he did, unless `H` hides it.
    const lead = previous ? undefined : facts.lead.find((grid) => grid.isSquare && isSame(grid.hero, position));
    const uncounted = facts.opening[turn.level ?? -1]?.heroes === 0 ? undefined : turn.level;
    if (passage === 'next') map.reset(this.soundLevels[turn.level ?? -1] ?? lead, uncounted);
    else if (passage !== 'same') map.reset();
    this.levelsReached = Math.max(this.levelsReached, (turn.level ?? 0) + 1);
    const from = passage === 'same' ? previous : undefined;
    const staysHere = goesOn(move, next) && (move.action?.cell !== 'b' || move.action.won === false);
    if (from) checkDirectionGiven(from, turn, facts);
    checks.steps.check(from, turn, staysHere);

    const { action } = move;
    const held = turn.target && map.at(turn.target);
    const cell = isOneMove ? map.checkAction(turn, passage === 'next') : undefined;
    turn.seemsWon = isFoe(cell) ? outcomeShown(turn, cell, facts) : undefined;
    const events = cell && action ? possibleEvents(action, cell, turn.seemsWon) : [];
    checks.numbers.check(turn, events);
    const { event } = turn;
    turn.leaves = event && (event.cell === 'w' || (event.cell === 'b' && event.won));
    if (event) checkFights(turn, event, facts.findings);
    // Nor does any rule say where he goes without a life.
    if (!isOneMove || (turn.livesAfter ?? 1) <= 0) turn.position = undefined;
    if (!isOneMove) turn.direction = undefined;
    map.apply(turn);
    checkGrid(turn, staysHere && !turn.leaves, map, facts);

    if (passage === 'next') this.countLanding(turn.position);
    this.countDraws(turn, held);
    if (turn.leaves || !next) this.noteLeaving(turn);
    if (next) checks.ending.checkGoesOn(turn, next);
    [this.previous, this.above] = [turn, move.after];
    return turn;
  }

  end(): void {
    const { findings, orderFault } = this.facts;
    this.won = this.previous && this.checks.ending.checkEnd(this.previous);
    this.checks.numbers.wins.end();
    findings.move = -1;
    if (orderFault && !findings.count(orderFault)) findings.note(orderFault, [], '', false);
    reviewOpening(this.facts, this.levelsReached);
  }

  private countLanding(position: Position | undefined): void {
    const { size = 0 } = this.facts;
    const cellOf = (at: Position | undefined) => (at && size ? at.row * size + at.column : -1);
    const cell = cellOf(position);
    if (cell >= 0) this.draws.land({ size, cell, left: cellOf(this.previous?.target), before: this.landedOn });
    this.landedOn = cell;
  }

  private countDraws({ event, direction, leaves, power, move, next, mayHideLosses }: LogTurn, held?: Cell): void {
    const { draws } = this;
    const cell = event?.cell ?? move.action?.cell ?? held ?? 'enemy';
    // A fight that cannot be read is more likely of one outcome than of the other.
    if (!event || mayHideLosses)
      for (const foe of [0, 1, 2]) draws.hidden[foe] ||= ['gkb'[foe], 'enemy'].includes(cell);
    // His power is printed only for the first fight of a move.
    for (let fight = 0; event && isFoe(cell) && fight < event.losses + Number(event.won); fight++) {
      draws.fight('gkb'.indexOf(cell), fight === 0 ? (power ?? -1) : -1, fight === event.losses);
    }
    if (next && leaves === false && isWalk(direction?.value)) draws.add(direction.value);
  }

  private noteLeaving({ move, direction, grids, position, next }: LogTurn): void {
    const { findings, coordinates } = this.facts;
    const named = direction?.value === STAY ? 'the direction is STAY PUT' : 'a direction is drawn but not walked';
    const idle = direction ? named : 'no direction is named';
    const departure = direction?.value !== STAY && [direction ?? move.lines[0]];
    findings.answer('idleDirection', `on leaving a level or ending the game, ${idle}`, departure);
    if (grids.length === 0 || !next || (this.soundLevels.length === 0 && this.previous?.leaves !== false)) return;
    const isOld = this.map.resembles(grids[0]);
    const shows = !isOld ? 'the next one' : isSame(grids[0].hero, position) ? 'that level' : 'Mario gone from his cell';
    findings.answer('leavingGrid', `on leaving a level, the grid shows ${shows}`);
    const [landing, first] = [isOld ? undefined : grids.at(-1)?.hero, coordinates.positionOf(next)];
    const acts = landing && first && !isSame(landing, first) ? 'takes a step before he acts' : 'acts where he lands';
    findings.answer('arrival', `on a new level, Mario ${acts}`);
  }
}
