import { counted } from '../../../core/text';
import { type Draws, fightDraw } from '../odds/draws';
import { CELL_NAMES, type Source } from '../record';
import type { Mention } from '../words/mentions';
import { hasUnknownWords, type Said } from './claims';
import { type Deed, powerAfter } from './deed';
import type { Notes } from './notes';
import type { StatedMove } from './turn';
import type { Vitals } from './vitals';

type FoeCell = 'g' | 'k' | 'b';
const FOE_INDEX = { g: 0, k: 1, b: 2 };

/** What a move's words say of its fights. */
interface Telling {
  won: boolean | undefined;
  losses: number;
  /** "He lost. He lost a life" may be one fight or two. */
  mostLosses: number;
  isPlain: boolean;
  /** Whether some words about the foe were not understood, so that they may tell of another fight. */
  hasGaps: boolean;
}

// What it costs an explanation to go against the words. Each number or grid that it goes against costs 1.
const AGAINST_PLAIN_WORDS = 1.5;
const AGAINST_OTHER_WORDS = 0.5;
const FEWER_LOSSES = 1.2;
const MORE_LOSSES = 0.1;
const UNLOGGED_LOSSES = 0.6;
const UNDUE_LIFE = 0.7;

/** After a lost fight: is this clause a new fight, or "the Goomba hurt him" said of the same one? */
function isAnotherLoss(mention: Mention, lost: Mention): boolean {
  // The same words again are a new fight. The first time, they may have had a label in front.
  return mention.isFresh || (mention.subject !== undefined && lost.wording.endsWith(mention.wording));
}

function tellingOf(said: readonly Said[], cell: FoeCell): Telling {
  const telling: Telling = { won: undefined, losses: 0, mostLosses: 0, isPlain: false, hasGaps: false };
  const isOurs = ({ subject }: Mention): boolean => subject === cell || subject === undefined || subject === 'enemy';
  const outcomes = said.filter(({ mention }) => mention.won !== undefined && isOurs(mention));
  // A bare "lost" on a line of its own may be about anything, so words that name the foe come first.
  const named = outcomes.filter(({ mention }) => mention.subject !== undefined);
  const hasPlain = (named.length > 0 ? named : outcomes).some(({ mention }) => mention.isPlain);
  let lost: Mention | undefined;
  let isRenewed = false;
  for (const { mention } of said) {
    if (!isOurs(mention) || telling.won) continue;
    const isGap = !mention.isPlain && mention.subject !== undefined;
    telling.hasGaps ||= isGap && mention.won === undefined;
    if (mention.won === false || isGap) telling.mostLosses++;
    if (mention.won === undefined) isRenewed ||= mention.isFresh;
    if (mention.won === undefined || (hasPlain && !mention.isPlain)) continue;
    if (!mention.won && (!lost || isRenewed || isAnotherLoss(mention, lost))) {
      telling.losses++;
      lost = mention;
      isRenewed = false;
    }
    telling.isPlain = mention.isPlain && !(lost && mention.won && mention.subject === undefined && !isRenewed);
    telling.won = mention.won;
  }
  return telling;
}

/** Decides how a fight went. Numbers and grids outrank wording: the explanation that goes against least wins. */
export class FightCheck {
  /** Whether the words left the last fight open, so that only the numbers and grids have decided it. */
  wasGuessed = false;

  constructor(
    private readonly vitals: Vitals,
    private readonly notes: Notes,
    private readonly draws: Draws,
  ) {}

  /** `signs` is above 0 if the grids and the next move show a win, and below 0 for a loss. It is asked only in need. */
  settle(turn: StatedMove, cell: FoeCell, said: Said | undefined, signs: () => number): Deed | undefined {
    const telling = tellingOf(said ? turn.said : [], cell);
    const told = telling.won === undefined ? undefined : { cell, losses: telling.losses, won: telling.won };
    const isEvident = told && telling.isPlain && !telling.hasGaps && this.misfit(turn, told) === 0;
    const deed = isEvident ? told : this.explain(turn, cell, telling, signs());
    this.wasGuessed = !deed || !told || telling.hasGaps || (!telling.isPlain && deed.won !== told.won);
    if (this.wasGuessed) this.notes.ledger.doubt();
    // With several fights to a move, or no lives to compare, a guess may have missed a win or a death.
    if (this.wasGuessed && (!said || telling.mostLosses > 1 || this.vitals.lives.value === undefined))
      this.vitals.seven.doubt();
    const source = said?.sentence ?? turn.entry.head;
    const isShown = said !== undefined && (isEvident || this.report(turn, deed, telling, said));
    if (!deed || !isShown) this.draws.hidden[FOE_INDEX[cell]] = true;
    if (!deed) return undefined;
    if (isShown) this.draw(cell, deed);
    if (isShown && deed.losses + Number(deed.won) > 1) this.checkRepeats(deed, source);
    return deed;
  }

  private misfit(turn: StatedMove, deed: Deed): number {
    return this.vitals.misfit(turn, deed) + (this.vitals.needsUndueLife(turn, deed) ? UNDUE_LIFE : 0);
  }

  private explain(turn: StatedMove, cell: FoeCell, telling: Telling, signs: number): Deed | undefined {
    const { vitals } = this;
    const fallen = (vitals.lives.value ?? 0) - (turn.lives?.value ?? Infinity);
    const counts = new Set([
      telling.losses,
      0,
      1,
      telling.mostLosses,
      ...(fallen > 0 ? [fallen, fallen + 1, fallen + 2] : []),
    ]);
    const costs = [...counts].flatMap((losses) =>
      (losses === 0 ? [true] : [false, true]).map((won) => {
        const deed = { cell, losses, won };
        const against = won === signs > 0 ? 0 : Math.abs(signs);
        return { deed, cost: this.misfit(turn, deed) + against + this.wordingCost(turn, deed, telling) };
      }),
    );
    const best = costs.reduce((a, b) => (b.cost < a.cost ? b : a));
    if (telling.won !== undefined) return best.deed;
    const isClear = costs.every(({ deed, cost }) => deed.won === best.deed.won || cost > best.cost);
    return isClear && vitals.misfit(turn, best.deed) === 0 ? best.deed : undefined;
  }

  private wordingCost(turn: StatedMove, { cell, losses, won }: Deed, telling: Telling): number {
    const isBelied = telling.won !== undefined && won !== telling.won;
    const cost = isBelied ? (telling.isPlain && !telling.hasGaps ? AGAINST_PLAIN_WORDS : AGAINST_OTHER_WORDS) : 0;
    if (losses < telling.losses - Number(isBelied && won)) return cost + FEWER_LOSSES;
    if (losses <= Math.max(telling.losses, Number(!won))) return cost;
    if (losses <= telling.mostLosses) return cost + MORE_LOSSES;
    // A program that loops until a fight is decided may log only its last round.
    const isDecided = won || (turn.lives?.value ?? 1) <= 0;
    const { points } = this.notes;
    const mayHide =
      cell === 'b'
        ? !points.has('bossAttempts', 'separate') && !points.has('bossAttempts', 'shared')
        : this.vitals.power.value === 0 && !points.has('afterDeath', 'stays') && !points.has('afterDeath', 'movesOn');
    return isDecided && mayHide ? cost + UNLOGGED_LOSSES : Infinity;
  }

  /** Notes how the words fall short of what happened. Tells whether the move still shows every fight in it. */
  private report(turn: StatedMove, deed: Deed | undefined, telling: Telling, { sentence, mention }: Said): boolean {
    const { ledger } = this.notes;
    if (telling.won === undefined) {
      if (mention.isPlain && !hasUnknownWords(turn.entry)) ledger.note('no-outcome', sentence);
      else if (deed) this.notes.inferredFights++;
      else ledger.note('unread-outcome', sentence, () => 'say "won" or "lost"');
    } else if (deed && deed.won !== telling.won) {
      const [said, shown] = deed.won ? ['lost', 'a win'] : ['won', 'a loss'];
      if (telling.isPlain && !telling.hasGaps)
        ledger.disagree('outcome-belied', sentence, () => `he ${said}, yet what follows shows ${shown}`);
      else
        ledger.note(
          'unread-outcome',
          sentence,
          () => `the words seem to say that he ${said}, but what follows shows ${shown}`,
        );
      return false;
    }
    if (!deed || deed.losses <= Math.max(telling.mostLosses, Number(!deed.won))) return deed !== undefined;
    this.reportUnlogged(turn, deed, telling, sentence);
    return false;
  }

  private reportUnlogged(turn: StatedMove, { cell, losses, won }: Deed, telling: Telling, source: Source): void {
    const { ledger, points } = this.notes;
    const { value: before } = this.vitals.lives;
    const after = turn.lives?.value;
    if (before === undefined || after === undefined || after >= before) {
      ledger.note('unread-power-drop', source, () => 'either a lost attempt is not logged, or a new level resets it');
      return;
    }
    const unlogged = counted(losses - Math.max(telling.losses, Number(!won)), 'lost fight');
    const detail = () =>
      `his lives go from ${before} to ${after}, which takes ${unlogged} with ${CELL_NAMES[cell]} more than the log shows`;
    ledger.note('losses-unlogged', source, detail);
    if (cell === 'b') points.vote('bossAttempts', 'lastOnly', source);
  }

  private checkRepeats({ cell }: Deed, source: Source): void {
    const { ledger, points, exercised } = this.notes;
    const { value: power = 0 } = this.vitals.power;
    if (cell === 'b') {
      exercised.bossAgain++;
      points.vote('bossAttempts', 'shared', source);
    } else if (power > 0)
      ledger.disagree('refight', source, () => `at PL${power} he keeps his life, so he must move on`);
    else points.vote('afterDeath', 'stays', source);
  }

  private draw(cell: FoeCell, { losses, won }: Deed): void {
    let power = this.vitals.power.value;
    for (let fight = 0; fight < losses + Number(won); fight++) {
      this.draws.add(fightDraw(FOE_INDEX[cell], power ?? -1, fight === losses));
      if (power !== undefined) power = powerAfter({ cell, losses: 1, won: false }, power);
    }
  }
}
