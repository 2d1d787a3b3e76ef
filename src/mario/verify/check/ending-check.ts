import { counted, grouped } from '../../../core/text';
import { leavesLevel, type Move, type StatedEnd } from '../record';
import type { Ledger } from './ledger';
import type { OpenPoints, ReadingOf } from './open-points';

/** The game's length, by each way of counting that programs use. */
export class MoveCount {
  moves = 0;
  private interactions = 0;
  private steps = 0;
  private jumps = 0;

  add({ deeds }: Move, walks: boolean, isLast: boolean): void {
    this.moves++;
    this.interactions += Math.max(deeds.length, 1);
    if (walks) this.steps++;
    else if (!isLast && leavesLevel(deeds.at(-1))) this.jumps++;
  }

  readingFor(total: number): ReadingOf<'total'> | undefined {
    const { moves, interactions, steps, jumps } = this;
    const counts = { moves, interactions, steps, stepsAndJumps: steps + jumps, visits: steps + jumps + 1 };
    return (Object.keys(counts) as (keyof typeof counts)[]).find((reading) => counts[reading] === total);
  }

  describe(): string {
    return `${counted(this.moves, 'move')} (${counted(this.steps, 'step')}, if only steps count)`;
  }
}

/** How the game stood after the last move. `unsure`: a boss fell, on what may have been the last level. */
export type Standing = 'won' | 'lost' | 'playing' | 'unsure';

function checkResult({ won, lastLine }: StatedEnd, standing: Standing, ledger: Ledger): void {
  if (!won) {
    const message =
      standing === 'playing'
        ? 'the log stops with the game still going; is it cut short?'
        : 'the log does not end by saying whether Mario won or lost the game';
    ledger.fault('result', lastLine, message);
    return;
  }
  if (won.value ? standing === 'won' || standing === 'unsure' : standing === 'lost') return;
  const truth = won.value ? 'he has not beaten the boss of the last level' : 'he has lives left';
  const why = { won: 'he beat the last boss', lost: 'he ran out of lives', playing: truth, unsure: truth }[standing];
  ledger.fault('result', won.line, `the log says that Mario ${won.value ? 'won' : 'lost'} the game, but ${why}`);
}

export function checkEnding(
  ending: StatedEnd,
  standing: Standing,
  count: MoveCount,
  ledger: Ledger,
  points: OpenPoints,
): void {
  const { won, total, lastLine, earlyLine } = ending;
  checkResult(ending, standing, ledger);
  if (earlyLine) ledger.fault('early end', earlyLine, 'the game is declared over here, but more moves follow');
  if (!total) {
    const message = `the ending does not give the number of moves; the log has ${grouped(count.moves)}`;
    if (won || standing !== 'playing') ledger.fault('total', won?.line ?? lastLine, message);
    return;
  }
  const reading = count.readingFor(total.value);
  if (reading) points.vote('total', reading, total.line);
  else ledger.fault('total', total.line, `the total is ${grouped(total.value)}, but the log has ${count.describe()}`);
}
