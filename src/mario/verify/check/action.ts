import { CELL_NAMES, type Cell, isFoe, type Source, type Spot } from '../record';
import type { CauseId } from './causes';
import { hasUnknownWords, type Said } from './claims';
import type { LevelMap } from './level-map';
import type { Notes } from './notes';
import type { Torus } from './torus';
import type { StatedMove } from './turn';
import type { Vitals } from './vitals';

/** What Mario met in a move. */
export interface Encounter {
  /** `undefined` if nothing tells, or if the log contradicts itself. */
  readonly cell: Cell | undefined;
  /** The words for it. Without any, the cell is only what the map says. */
  readonly said: Said | undefined;
}

export const RETURNS: Partial<Record<Cell, CauseId>> = {
  c: 'coin-returns',
  m: 'mushroom-returns',
  g: 'enemy-returns',
  k: 'enemy-returns',
};
export const vanishing = (foe: Cell): CauseId => (foe === 'b' ? 'boss-vanishes' : 'enemy-vanishes');

const DOINGS = { x: 'it is called empty', c: 'he collects a coin', m: 'he eats a mushroom', w: 'he warps' };
const doing = (cell: Cell): string => (isFoe(cell) ? `he fights ${CELL_NAMES[cell]}` : DOINGS[cell]);

const isAbout = ({ mention: { subject } }: Said, cell: Cell): boolean =>
  subject === cell || (subject === 'enemy' && isFoe(cell));

/** Deeds outrank bare names, and known words outrank others. "Nothing happened" may be said of any cell. */
function weightOf({ mention: { subject, isDeed, isPlain }, sentence }: Said, turn: StatedMove): number {
  if (subject === undefined) return 0;
  const isUsual = turn.entry.slots.includes(sentence);
  if (!isUsual && !isDeed) return isPlain ? 1 : 0.5;
  return (
    1 + (isPlain ? 4 : 0) + (isDeed && subject !== 'x' ? 3 : 0) + (isUsual ? 2 : 0) + (subject === 'enemy' ? 0 : 0.5)
  );
}

function likeliest(said: readonly Said[], turn: StatedMove): Said | undefined {
  if (said.length < 2) return said[0]?.mention.subject === undefined ? undefined : said[0];
  const top = said.reduce((a, b) => (weightOf(b, turn) > weightOf(a, turn) ? b : a));
  return top.mention.subject === undefined ? undefined : top;
}

/** Decides which of a move's mentions is its action. A mention is an event only if the cell and the numbers agree. */
export class ActionCheck {
  constructor(
    private readonly torus: Torus,
    private readonly vitals: Vitals,
    private readonly notes: Notes,
  ) {}

  /** `spot` is given only if it is sure. `hasLanded`: this is his first move on the level. */
  identify(turn: StatedMove, map: LevelMap, spot: Spot | undefined, hasLanded: boolean): Encounter {
    const cell = spot && map.at(spot);
    const said = likeliest(turn.said, turn);
    if (!said) return this.unsaid(turn, cell);
    if (!spot || !cell) return this.byWordsAlone(turn, said);
    this.notes.exercised.action++;
    if (isAbout(said, cell)) return this.named(turn, cell, said);

    const { subject, isPlain, isDeed } = said.mention;
    const told = subject === 'enemy' ? 'g' : (subject as Cell);
    const numbersAgreeWithWords = this.vitals.allows(turn, told) && !this.vitals.allows(turn, cell);
    const fitting = likeliest(
      turn.said.filter((other) => isAbout(other, cell)),
      turn,
    );
    if (fitting && !numbersAgreeWithWords) return this.named(turn, cell, fitting);
    if (told === 'x' && map.mayBeGone(cell)) return { cell: told, said };
    const isFirm = isPlain && (isDeed || !hasUnknownWords(turn.entry));
    if (!isFirm && !numbersAgreeWithWords && this.vitals.allows(turn, cell)) {
      this.notes.ledger.cost += 0.5;
      return this.unread(said.sentence, cell);
    }
    return this.contradict(said, told, cell, spot, map.met(spot), hasLanded);
  }

  private contradict(
    said: Said,
    told: Cell,
    cell: Cell,
    spot: Spot,
    met: Cell | undefined,
    hasLanded: boolean,
  ): Encounter {
    const { ledger } = this.notes;
    const where = (): string => this.torus.name(spot);
    const returning = cell === 'x' && met && isAbout(said, met) ? RETURNS[met] : undefined;
    if (returning && met) {
      ledger.disagree(returning, said.sentence, () => `${doing(met)} at ${where()}, which he has already cleared`);
      return { cell: met, said };
    }
    const deed = said.mention.subject === 'enemy' ? 'he fights' : doing(told);
    const detail = (): string => `${deed}, but ${where()} holds ${CELL_NAMES[cell]}`;
    if (told === 'x' && (hasLanded || (met === cell && isFoe(cell)))) {
      ledger.disagree(hasLanded ? 'landing-wiped' : vanishing(cell), said.sentence, detail);
      return { cell: told, said };
    }
    ledger.disagree('wrong-action', said.sentence, detail);
    return { cell: undefined, said };
  }

  private named(turn: StatedMove, cell: Cell, said: Said): Encounter {
    if (said.mention.subject === 'enemy' && !turn.said.some(({ mention }) => mention.subject === cell)) {
      if (!said.mention.isPlain) return this.unread(said.sentence, cell);
      this.notes.ledger.note('enemy-unnamed', said.sentence, () => `here it is ${CELL_NAMES[cell]}`);
    }
    return { cell, said };
  }

  /** With no map to ask, the numbers choose among the mentions. Words that they belie are blamed only if plain. */
  private byWordsAlone(turn: StatedMove, first: Said): Encounter {
    const cellOf = ({ mention: { subject } }: Said) => (subject === 'enemy' ? undefined : subject);
    const fits = (said: Said): boolean => {
      const cell = cellOf(said);
      return cell !== undefined && this.vitals.allows(turn, cell);
    };
    const isFirm = first.mention.isPlain && (first.mention.isDeed || !hasUnknownWords(turn.entry));
    if (first.mention.subject === 'enemy' && first.mention.isPlain) {
      this.notes.ledger.note('enemy-unnamed', first.sentence, () => 'say whether it is a Goomba, a Koopa or the boss');
      return { cell: undefined, said: first };
    }
    if (isFirm && turn.said.length === 1) return { cell: cellOf(first), said: first };
    const fitting = turn.said.filter(fits);
    const said = likeliest(fitting, turn) ?? (isFirm ? first : undefined);
    if (!said) return this.unread(first.sentence, undefined);
    // If several would do and none stands out, the move is understood well enough, but teaches us nothing of its cell.
    const isRival = (other: Said): boolean =>
      cellOf(other) !== cellOf(said) && weightOf(other, turn) > weightOf(said, turn) - 4;
    const isGuess = fitting.some(isRival) || (!said.mention.isPlain && !said.mention.isDeed && turn.said.length > 1);
    return { cell: isGuess ? undefined : cellOf(said), said };
  }

  private unsaid({ entry, said }: StatedMove, cell: Cell | undefined): Encounter {
    const [outcome] = said;
    if (outcome?.mention.isPlain && isFoe(cell) && !hasUnknownWords(entry)) {
      this.notes.ledger.note('enemy-unnamed', outcome.sentence, () => `here it is ${CELL_NAMES[cell]}`);
      return { cell, said: outcome };
    }
    if (outcome || hasUnknownWords(entry)) {
      return this.unread(entry.sentences.find(({ meaning }) => meaning.hasStrangeWords) ?? entry.head, cell);
    }
    this.notes.ledger.note('no-action', entry.head, () => (cell ? `his cell holds ${CELL_NAMES[cell]}` : ''));
    return { cell, said: undefined };
  }

  private unread(source: Source, cell: Cell | undefined): Encounter {
    const advice = 'name the coin, mushroom, Goomba, Koopa, boss or warp, or say "empty"';
    this.notes.ledger.note('unread-action', source, () =>
      cell ? `his cell holds ${CELL_NAMES[cell]}; ${advice}` : advice,
    );
    return { cell, said: undefined };
  }
}
