import { ACTION, type Cell, Field, isFoe } from '../terms';
import type { Mention } from '../words/mentions';
import type { Sentence } from './sentence';

/** What the words of a move say that Mario did. */
export interface StatedAction {
  readonly cell: Cell | 'enemy';
  readonly source: Sentence;
  /** Whether the words leave no doubt of the cell, and of who won. */
  readonly isSure: boolean;
  readonly isOutcomeSure: boolean;
  /** How the last fight went, if that is said. */
  readonly won: boolean | undefined;
  /** Whether the last words about the foe are ones that we do not know, so that he may have won or lost. */
  readonly isOpen: boolean;
  /** Whether it says that he won, and then that he lost. */
  readonly isConflicting: boolean;
  /** The fights lost. One loss may be told twice, or in unknown words, so the words give only a range. */
  readonly losses: number;
  readonly mostLosses: number;
}

type Said = { readonly mention: Mention; readonly source: Sentence };

const weightOf = ({ subject, hasVerb, isPlain }: Mention): number =>
  subject === undefined ? 0 : (subject === 'enemy' ? 1 : 4) + 2 * Number(hasVerb) + Number(isPlain);

/** A boss's defeat may be told as a warp too, a loss by what it cost, and anything as leaving the cell empty. */
const goesWith = (cell: StatedAction['cell'], other: Mention['subject']): boolean =>
  !other || other === cell || other === 'x' || (other === 'w' && cell === 'b') || (other === 'enemy' && isFoe(cell));

/** Whether a line plainly tells of an action, other than those given. */
export function tellsOfAction({ meaning }: Sentence, ...known: (StatedAction['cell'] | undefined)[]): boolean {
  const isNews = ({ subject }: Mention) => subject && !known.some((cell) => cell && goesWith(cell, subject));
  const isEnding = meaning.result || meaning.quantities[Field.Total].length > 0;
  return !isEnding && meaning.mentions.some((mention) => mention.hasVerb && mention.isPlain && isNews(mention));
}

/** Losses told in the same words are different losses. */
function countDistinct(losses: readonly Said[]): number {
  if (losses.length < 2) return losses.length;
  const wordings = losses.map(({ mention }) => mention.wording);
  return Math.max(...[...new Set(wordings)].map((wording) => wordings.filter((other) => other === wording).length));
}

/** `lines` are the move's own. Its action is in the first run of them that names one. */
export function readAction(lines: readonly Sentence[]): StatedAction | undefined {
  const said: Said[] = [];
  let main: Said | undefined;
  let isInRun = true;
  for (const source of lines) {
    const { mentions, fields } = source.meaning;
    for (const mention of mentions) {
      said.push({ mention, source });
      // Of two that weigh the same, the one nearer to the move's numbers is no remark.
      const lead = main ? weightOf(mention) - weightOf(main.mention) : 1;
      if (isInRun && (lead > 0 || (lead === 0 && source !== main?.source && lines[0].meaning.fields === ACTION)))
        main = said.at(-1);
    }
    if (main?.mention.subject && fields & ~ACTION && (main.source === source || !(fields & ACTION))) isInRun = false;
  }
  if (!main || (!main.mention.subject && !main.mention.isPlain)) return undefined;
  const { subject: cell = 'enemy', hasVerb, isPlain } = main.mention;

  const isFight = cell === 'enemy' || isFoe(cell);
  const tellsOutcome = ({ mention: { won, subject, isPlain } }: Said) =>
    won !== undefined && (subject === undefined ? isPlain : goesWith(cell, subject));
  const outcomes = isFight ? said.filter(tellsOutcome) : [];
  const losses = outcomes.filter(({ mention }) => !mention.won);
  const last = outcomes.at(-1)?.mention;
  const isConflicting = losses.length > 0 && outcomes.indexOf(losses[losses.length - 1]) >= losses.length;
  const isUnknown = ({ mention: { won, subject, isPlain } }: Said) => subject === cell && won === undefined && !isPlain;
  const unknown = isFight ? said.filter(isUnknown) : [];
  const isLastUnknown =
    unknown.length > 0 && said.findLast((one) => isUnknown(one) || tellsOutcome(one)) === unknown.at(-1);
  return {
    cell,
    source: outcomes.findLast(({ mention }) => mention.subject)?.source ?? main.source,
    isSure: hasVerb || isPlain || (isFight && last !== undefined),
    isOutcomeSure: !isConflicting && outcomes.some(({ mention }) => mention.isPlain && mention.won === last?.won),
    won: isConflicting ? undefined : last?.won,
    isOpen: isFight && (!last || (!last.won && isLastUnknown)),
    isConflicting,
    losses: countDistinct(losses),
    mostLosses: losses.length + unknown.length,
  };
}
