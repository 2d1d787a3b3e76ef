import { counted, grouped } from '../../../core/text';
import { type Sentence, valueIn } from '../read/line-reader';
import type { Move } from '../read/move';
import { Field, isWalk } from '../terms';
import { Certainty } from '../words/meaning';
import type { GameFacts } from './conventions';
import { hasStrangeWords } from './parts';
import { doing, type LogTurn, levelOf, quoteAction } from './turn';

/** How the game stands after a turn, if that is certain. */
function standingAfter({ event, level, livesAfter }: LogTurn, levels: number | undefined) {
  const hasBeatenBoss = event?.cell === 'b' && event.won;
  if (livesAfter !== undefined && livesAfter <= 0) return hasBeatenBoss ? undefined : 'lost';
  if (!event || level === undefined || (livesAfter === undefined && event.losses > 0 && !event.won)) return undefined;
  if (!hasBeatenBoss) return 'going';
  if (levels === undefined || level >= levels) return undefined;
  return level === levels - 1 ? 'won' : 'going';
}

const lastPartOf = ({ values, action }: Move): number =>
  Math.max(action?.source.line ?? 0, ...values.map((stated) => stated?.line ?? 0));

/** The surest result in or after a move. Below its last part, a bare "Mario lost" is about the game. */
function resultIn(move: Move) {
  let best: { won: boolean; certainty: number; source: Sentence } | undefined;
  const lastPart = lastPartOf(move);
  for (const source of [...move.lines, ...move.after]) {
    const { result, mentions } = source.meaning;
    const won = source.line > lastPart ? mentions.findLast((mention) => mention.won !== undefined)?.won : undefined;
    const said = !result?.certainty && won !== undefined ? { won, certainty: Certainty.Likely } : result;
    if (said && said.certainty >= (best?.certainty ?? 0)) best = { ...said, source };
  }
  return best;
}

const TOTALS = {
  moves: 'every logged move',
  interactions: 'every interaction, fights that share a move included',
  steps: 'only steps',
  stepsAndJumps: 'steps and changes of level',
  visits: 'repeated fights on one cell as one move',
} as const;

/** Checks that a game ends when it should, and with the right result and total. */
export class EndingCheck {
  private readonly totals = { moves: 0, interactions: 0, steps: 0, stepsAndJumps: 0, visits: 1 };
  /** Moves of which it is not known how they count. */
  private unsure = 0;
  private isOverrun = false;

  constructor(private readonly game: GameFacts) {}

  /** For each turn that has another after it. */
  checkGoesOn(turn: LogTurn, next: Move): void {
    const { move, event, leaves, direction } = turn;
    const standing = standingAfter(turn, this.game.levels);
    // Without a world, a further level may just not have been printed at the start.
    const isWon = standing === 'won' && (this.game.world || levelOf(next) === levelOf(move));
    const lives = (move.values[Field.Lives]?.value === turn.livesAfter ? move : next).values[Field.Lives];
    const isLost = standing === 'lost' && lives?.value === turn.livesAfter;
    if (isWon) this.game.findings.note('moves-after-win', [quoteAction(next), quoteAction(move)]);
    else if (isLost) this.game.findings.note('moves-after-death', [quoteAction(next), lives]);
    else if (move.after.length > 0 || move.lines[0].meaning.result) {
      const result = resultIn(move);
      if (result?.certainty === Certainty.Sure) this.game.findings.note('false-ending', [result.source, next.lines[0]]);
    }
    this.isOverrun ||= Boolean(isWon || isLost);
    const walks = !leaves && (direction ? isWalk(direction.value) : event?.losses === 0);
    this.count(turn, Number(walks), Number(walks || leaves === true));
    if (leaves ? levelOf(next) === levelOf(move) || this.isOverrun : !direction && !walks) this.unsure++;
  }

  /** Gives whether he won: by the moves, or else as the log states. */
  checkEnd(last: LogTurn): boolean | undefined {
    const { move, event, livesAfter } = last;
    const { findings } = this.game;
    this.count(last, 0, 0);
    const standing = this.isOverrun ? undefined : standingAfter(last, this.game.levels);
    const said = resultIn(move);
    // "Game over" may follow a win too.
    const result = said?.certainty === Certainty.Hint && standing !== 'lost' && event?.won ? undefined : said;
    const lines = [...move.lines, ...move.after];
    const total = lines.findLast(({ meaning }) => meaning.quantities[Field.Total].length > 0);
    const lastPart = lastPartOf(move);
    const closing = lines.filter(({ line }) => line >= lastPart);

    if (standing === 'going' && event && said) {
      const left = livesAfter === undefined ? '' : `, which leaves him ${counted(livesAfter, 'life', 'lives')}`;
      const detail = `he ${doing(event)}${event.cell === 'b' && event.won ? ' before the last level' : left}`;
      const isEnding = said.certainty > Certainty.Hint || !event.won;
      findings.note('ends-early', [said.source, quoteAction(move)], detail, isEnding);
    } else if (!result) {
      const unknown = closing.findLast((one) => hasStrangeWords(one) && (one.line > lastPart || standing !== 'going'));
      const cause = said || total ? 'no-result' : standing === 'going' ? 'cut-short' : 'no-ending';
      findings.note(unknown ? 'unread-result' : cause, [unknown ?? lines.at(-1)]);
    } else if (standing && result.won !== (standing === 'won')) {
      const detail = standing === 'won' ? 'he has beaten the last boss' : 'he has no lives left';
      const proof = standing === 'won' ? quoteAction(move) : move.values[Field.Lives];
      findings.note('wrong-result', [result.source, proof], detail);
    } else if (standing) findings.exercised.ending++;

    const stray = closing.findLast(({ meaning }) => meaning.hasStrayValues);
    if (total && standing !== 'going') this.checkTotal(total);
    else if (said && !total) findings.note(stray ? 'unread-total' : 'no-total', [stray ?? said.source]);
    return standing && standing !== 'going' ? standing === 'won' : result?.won;
  }

  private count({ event, gap }: LogTurn, steps: number, stepsAndJumps: number): void {
    const { totals } = this;
    totals.moves++;
    totals.interactions += event ? Math.max(1, event.losses + Number(event.won)) : 1;
    totals.steps += steps;
    totals.stepsAndJumps += stepsAndJumps;
    totals.visits += stepsAndJumps;
    if (!event || gap || (event.losses > 0 && this.game.orderFault)) this.unsure++;
  }

  private checkTotal(source: Sentence): void {
    const { totals, unsure } = this;
    const { findings } = this.game;
    const stated = valueIn(source, source.meaning.quantities[Field.Total].at(-1) as never);
    const counts = Object.keys(TOTALS) as (keyof typeof TOTALS)[];
    const match = counts.find((count) => totals[count] === stated);
    if (match) {
      findings.answer('total', `the total counts ${TOTALS[match]}`, match !== 'moves' && [source]);
      findings.exercised.total++;
    } else if (!findings.count('two-actions')) {
      const isSure = counts.every((count) => count === 'moves' || Math.abs(totals[count] - stated) > unsure);
      const detail = `it says ${grouped(stated)}, and the log has ${grouped(totals.moves)}`;
      findings.note('wrong-total', [source], detail, isSure);
    }
  }
}
