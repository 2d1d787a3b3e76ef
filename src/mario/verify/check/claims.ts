import type { LogEntry } from '../read/entries';
import { type Sentence, valueIn } from '../read/sentence';
import { Field, JUMP } from '../record';
import type { Mention } from '../words/mentions';
import type { Origin } from './reading';

/** A value that a line gives. */
export interface Claim {
  readonly value: number;
  readonly sentence: Sentence;
  /** It comes from a remark, for want of the usual line. It may be believed, but never blamed. */
  readonly isLoose: boolean;
}

function valueOn(sentence: Sentence, field: Field, isLast: boolean): number | undefined {
  const { meaning } = sentence;
  if (field === Field.Direction) return meaning.direction === JUMP ? undefined : meaning.direction;
  const quantity = (isLast ? meaning.last : meaning.first)[field];
  return quantity && valueIn(sentence, quantity);
}

/** A remark between two moves leads up to the second if it gives what a move begins with. */
function looseClaim(entry: LogEntry, field: Field, origin: Origin | undefined): Claim | undefined {
  const { sentences, slots, above } = entry;
  const isLeading = origin ? origin.slot < (slots.length - 1) / 2 : field <= Field.Power;
  const end = sentences.length - (isLeading ? entry.trailing().length : 0);
  for (let index = end - 1; index >= (isLeading ? -above.length : 0); index--) {
    const sentence = index < 0 ? above[above.length + index] : sentences[index];
    const value = valueOn(sentence, field, true);
    if (value !== undefined && !slots.includes(sentence)) return { value, sentence, isLoose: true };
  }
  return undefined;
}

export function claimOf(entry: LogEntry, field: Field, origin: Origin | undefined): Claim | undefined {
  const sentence = origin && entry.slots[origin.slot];
  const value = sentence && valueOn(sentence, field, origin.isLast);
  if (sentence && value !== undefined) return { value, sentence, isLoose: false };
  // The column may have a line of its own.
  const own = field === Field.Column ? entry.slots.find((slot) => slot?.meaning.first[field]) : undefined;
  const column = own && valueOn(own, field, false);
  return own && column !== undefined
    ? { value: column, sentence: own, isLoose: false }
    : looseClaim(entry, field, origin);
}

/** Whether a remark on the move gives this value, as "his lives drop to 2" may after a line that said 3. */
export function remarkGives({ sentences, slots }: LogEntry, field: Field, value: number): boolean {
  for (const sentence of sentences) {
    for (const quantity of sentence.meaning.quantities) {
      if (quantity.field !== field || valueIn(sentence, quantity) !== value) continue;
      if (quantity.isAside || !slots.includes(sentence)) return true;
    }
  }
  return false;
}

/** A mention, and the line that makes it. */
export interface Said {
  readonly mention: Mention;
  readonly sentence: Sentence;
}

/** An entry's mentions. A bare "won" or "lost" is about the fight only while the lines still run on from it. */
export function mentionsOf({ sentences, slots }: LogEntry): Said[] {
  const said: Said[] = [];
  let hasSubject = false;
  let runsOn = false;
  let lastLine = 0;
  for (const sentence of sentences) {
    const { mentions } = sentence.meaning;
    if (runsOn && (sentence.line > lastLine + 2 || (mentions.length === 0 && slots.includes(sentence)))) runsOn = false;
    lastLine = sentence.line;
    for (const mention of mentions) {
      if (mention.subject !== undefined) hasSubject = runsOn = true;
      // "Victory feels close" may be about anything.
      const isVague = mention.subject === undefined && !mention.isPlain && sentence.meaning.fields === 0;
      if ((runsOn || !hasSubject) && !isVague) said.push({ mention, sentence });
    }
  }
  return said;
}

/** Whether some words of a move, or just above it, were not understood. */
export const hasUnknownWords = ({ sentences, above }: LogEntry): boolean =>
  sentences.some(isPartlyUnread) || above.slice(-1).some(isPartlyUnread);

const isPartlyUnread = ({ meaning }: Sentence): boolean => meaning.hasStrangeWords || meaning.hasStrayValues;
