import { counted, grouped } from '../../../core/text';
import type { LogEntry } from '../read/entries';
import { type Sentence, valueIn } from '../read/sentence';
import { Field } from '../record';
import { Certainty } from '../words/results';
import { CAUSES, type CauseId } from './causes';
import type { Notes } from './notes';
import type { AnswerTo } from './open-points';

/** The game's length, by each way of counting that programs use. */
export type Lengths = Readonly<Record<AnswerTo<'total'>, number>>;

/** How the game stands after its last move. */
export interface GameStanding {
  /** `unsure`: it may be over. `overrun`: it was over earlier, which has been blamed. */
  readonly state: 'won' | 'lost' | 'playing' | 'unsure' | 'overrun';
  /** If he is still playing: why he has not won and why he has not lost, unless one more move could have done it. */
  readonly whyNotWon?: string;
  readonly whyNotLost?: string;
}

export interface StatedResult {
  readonly won: boolean;
  readonly certainty: number;
  readonly sentence: Sentence;
}

/** What the lines of the last move say of the result, the most telling last. */
export function resultsIn({ sentences }: LogEntry): StatedResult[] {
  let isFightOpen = false;
  const verdicts = sentences.flatMap((sentence): StatedResult[] => {
    const { result, mentions } = sentence.meaning;
    const [{ won } = { won: undefined }] = mentions.slice(-1);
    const isBare = won !== undefined && mentions.every(({ subject }) => subject === undefined);
    // "Bowser wins" sums up the game, if the fights have been told already.
    const isAboutGame =
      (isBare && !isFightOpen) ||
      (won !== undefined &&
        sentence.meaning.first[Field.Total] !== undefined &&
        sentence.meaning.direction === undefined);
    isFightOpen = won === undefined && mentions.some(({ isFresh }) => isFresh);
    if (result) return [{ ...result, sentence }];
    const isAboutLife = /\b(life|power)\b/i.test(sentence.text);
    return isAboutGame && !isAboutLife ? [{ won: won === true, certainty: Certainty.Likely, sentence }] : [];
  });
  const weight = ({ certainty, sentence: { meaning } }: StatedResult): number =>
    (meaning.first[Field.Total] && certainty > Certainty.Hint ? 4 : 0) +
    (meaning.hasStrangeWords ? 0 : 1.5) +
    (certainty === Certainty.Hint ? -2 : certainty);
  return verdicts.sort((a, b) => weight(a) - weight(b));
}

function checkResult(
  verdicts: readonly StatedResult[],
  { state, whyNotWon, whyNotLost }: GameStanding,
  { ledger }: Notes,
): void {
  const { won, certainty, sentence } = verdicts[verdicts.length - 1];
  if (state === 'unsure' || state === 'overrun' || state === (won ? 'won' : 'lost')) return;
  const says = `it says that he ${won ? 'won' : 'lost'}`;
  if (state === 'playing') {
    const why = won ? whyNotWon : whyNotLost;
    const untold = `${says}, so either his last fight has no move of its own, or the game ends too soon`;
    if (why)
      ledger.disagree(
        'ends-early',
        sentence,
        () => `${certainty === Certainty.Hint ? 'it stops here' : says}, but ${why}`,
      );
    else ledger.disagree('move-unlogged', sentence, () => untold);
    return;
  }
  const truth = state === 'won' ? 'he beat the last boss' : 'he ran out of lives';
  if (
    verdicts.some((other) => other.won !== won && other.certainty >= certainty && other.sentence.line > sentence.line)
  )
    return;
  if (certainty === Certainty.Hint)
    ledger.note(sentence.meaning.hasStrangeWords ? 'unread-result' : 'no-result', sentence, () => truth);
  else if (sentence.meaning.hasStrangeWords && certainty < Certainty.Sure)
    ledger.note('unread-result', sentence, () => `it seems to say that he ${won ? 'won' : 'lost'}, but ${truth}`);
  else ledger.disagree('wrong-result', sentence, () => `${says}, but ${truth}`);
}

const upsetsSteps = (cause: CauseId): boolean =>
  cause === 'respawn' ||
  cause === 'moves-after-win' ||
  ['step', 'wrap', 'bossWin', 'warp'].includes(CAUSES[cause].rule);

function checkTotal(totals: readonly Sentence[], lengths: Lengths, isCountSure: boolean, notes: Notes): void {
  const valuesOf = (sentence: Sentence): number[] =>
    sentence.meaning.quantities.filter(({ field }) => field === Field.Total).map((total) => valueIn(sentence, total));
  const values = totals.flatMap(valuesOf);
  const last = totals[totals.length - 1];
  const answer = (Object.keys(lengths) as (keyof Lengths)[]).find((way) => values.includes(lengths[way]));
  notes.exercised.total++;
  // The total may count steps, and after such a fault we cannot say how many he took.
  const mayBeSteps = values.some((value) => value < lengths.moves) && notes.ledger.causes.some(upsetsSteps);
  if (answer) notes.points.vote('total', answer, last);
  else if (isCountSure && !mayBeSteps) {
    const has = `${counted(lengths.moves, 'move')} (${counted(lengths.steps, 'step')}, if only steps count)`;
    notes.ledger.note('wrong-total', last, () => `it is ${grouped(values[values.length - 1])}, but the log has ${has}`);
  } else notes.ledger.cost += 0.5;
}

/** `lastLine` is the log's own last, where an ending should be. */
export function checkEnding(
  entry: LogEntry,
  standing: GameStanding,
  lengths: Lengths,
  isCountSure: boolean,
  notes: Notes,
): void {
  const { ledger } = notes;
  const verdicts = resultsIn(entry);
  const totals = entry.sentences.filter(({ meaning }) => meaning.first[Field.Total]);
  const trailing = entry.trailing();
  const lastSentence = entry.sentences[entry.sentences.length - 1];
  const end = { line: Math.max(lastSentence.line, entry.gridsAfter.at(-1)?.lastLine ?? 0) };
  notes.exercised.ending++;
  if (verdicts.length > 0) checkResult(verdicts, standing, notes);
  else {
    const strange = trailing.findLast(({ meaning }) => meaning.hasStrangeWords);
    if (standing.state === 'playing' && totals.length === 0)
      ledger.note('cut-short', end, () => 'did the program crash, or is the file cut short?');
    else if (strange) ledger.note('unread-result', strange, () => 'say "won" or "lost"');
    else if (totals.length > 0) ledger.note('no-result', totals[0]);
    else ledger.note('no-ending', end, () => 'its last line should say whether he won or lost, and in how many moves');
    if (totals.length === 0) return;
  }
  const stray = trailing.findLast(({ meaning }) => meaning.hasStrayValues);
  if (totals.length > 0) checkTotal(totals, lengths, isCountSure, notes);
  else if (stray) ledger.note('unread-total', stray, () => `write it as "${counted(lengths.moves, 'move')}"`);
  else ledger.note('no-total', verdicts[verdicts.length - 1].sentence, () => `the log has ${grouped(lengths.moves)}`);
}
