import { bit, DIRECTION, Field } from '../record';
import { hasUnknownWords } from './claims';
import type { Notes } from './notes';
import type { StatedMove } from './turn';

const PARTS = [
  [bit(Field.Level), 'no-level', 'unread-level'],
  [bit(Field.Row), 'no-position', 'unread-position'],
  [bit(Field.Power), 'no-power', 'unread-power'],
  [bit(Field.Lives), 'no-lives', 'unread-lives'],
  [bit(Field.Coins), 'no-coins', 'unread-coins'],
  [DIRECTION, 'no-direction', 'unread-direction'],
] as const;
const EVERY_PART = PARTS.reduce((mask, [part]) => mask | part, 0);

/** Checks that a move gives its numbers, and its direction if he has one to give. The action is checked with its cell. */
export function checkParts({ given, entry }: StatedMove, needsDirection: boolean, { ledger, exercised }: Notes): void {
  exercised.parts++;
  const absent = EVERY_PART & ~given;
  if (absent === 0 || (absent === DIRECTION && !needsDirection)) return;
  const stray = entry.sentences.find(({ meaning }) => meaning.hasStrayValues);
  for (const [part, lacking, unread] of PARTS) {
    if ((absent & part) === 0) continue;
    const mayBeThere = part === DIRECTION ? hasUnknownWords(entry) : stray !== undefined;
    if (!mayBeThere) ledger.note(lacking, entry.head);
    else if (part !== DIRECTION) ledger.note(unread, stray ?? entry.head, () => 'give it as a label and a number');
    else if (needsDirection) ledger.note(unread, entry.head, () => 'write UP, DOWN, LEFT, RIGHT or STAY PUT');
  }
}
