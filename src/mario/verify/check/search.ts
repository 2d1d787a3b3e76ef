import type { World } from '../../world/world';
import { EntryReader, type LogEntry } from '../read/entries';
import type { Form } from '../read/form';
import type { Sentence } from '../read/sentence';
import { Field, type Grid } from '../record';
import { CAUSES, type CauseId } from './causes';
import { claimOf } from './claims';
import { Games } from './games';
import { Notes } from './notes';
import { type Choices, choicesFor, countsPrecedeAction, type Reading } from './reading';

/** Of the ways to read a log, finds the one that needs the fewest faults. */

/** The start of a log, or the whole of a short one. */
export interface Sample {
  readonly items: readonly (Sentence | Grid)[];
  readonly isWhole: boolean;
}

export interface Understanding {
  readonly form: Form;
  readonly reading: Reading;
  readonly cost: number;
  /** Faults that some reading nearly as good does without. */
  readonly contested: readonly CauseId[];
}

/** Switches that show only together are tried together. */
const GROUPS: readonly (readonly (keyof Reading)[])[] = [
  ['firstIndex', 'columnFirst', 'rowsUpward', 'gridLead', 'step', 'positionFrom', 'directionFrom'],
  ['counts', 'livesFrom', 'coinsFrom'],
  ['power', 'powerFrom'],
  ['firstLevel', 'levelFrom'],
];
const MOST_MOVES = 400;
/** Readings run side by side, a few moves at a time, and one that falls this many faults behind drops out. */
const STRIDE = 4;
const MARGIN = 5;
/** A reading that costs no more than this above the best might as well be the true one. */
const CLOSE = 0.45;
/** To begin a move at another line than the first move seems to. Unless the log's end is in sight, that is a guess. */
const TURNED = 0.8;
const TURNED_UNSEEN = 2.5;
/** To leave the log's last action out of any move. */
const LOOSE_END = 2;

/** A reading, by the index of each switch's choice. */
type Picks = Readonly<Record<keyof Reading, number>>;

export function replay({ items }: Sample, reader: EntryReader): void {
  for (const item of items) {
    if ('rows' in item) reader.addGrid(item);
    else reader.addSentence(item);
  }
}

function entriesOf(sample: Sample, form: Form): { entries: LogEntry[]; hasLooseEnd: boolean } {
  const entries: LogEntry[] = [];
  const reader = new EntryReader(form, (entry) => entries.push(entry));
  replay(sample, reader);
  const hasLooseEnd = sample.isWhole && reader.hasLooseEnd;
  if (sample.isWhole || entries.length === 0) reader.end();
  return { entries, hasLooseEnd };
}

class Trial {
  readonly reading: Reading;
  private readonly notes = new Notes(0);
  private readonly games: Games;
  private readonly prior: number;

  constructor(
    readonly picks: Picks,
    choices: Choices,
    world: World | undefined,
  ) {
    const picked = (Object.keys(choices) as (keyof Reading)[]).map(
      (name) => [name, choices[name][picks[name]]] as const,
    );
    this.reading = Object.fromEntries(picked.map(([name, [value]]) => [name, value])) as unknown as Reading;
    this.prior = picked.reduce((total, [, [, cost]]) => total + cost, 0);
    this.games = new Games(this.reading, world, this.notes);
  }

  get cost(): number {
    return this.prior + this.notes.ledger.cost;
  }

  get causes(): CauseId[] {
    return this.notes.ledger.causes;
  }

  run(entries: readonly LogEntry[], isEnd: boolean): void {
    for (const entry of entries) this.games.add(entry);
    if (isEnd) this.games.end();
  }
}

const cheapest = <T extends { readonly cost: number }>(all: readonly T[]): T =>
  all.reduce((best, one) => (one.cost < best.cost - 1e-9 ? one : best));

/** The trials that last to the end. None does that costs `bound` or more. */
function race(starters: readonly Trial[], entries: readonly LogEntry[], isWhole: boolean, bound: number): Trial[] {
  const end = Math.min(entries.length, MOST_MOVES);
  let trials = starters.filter(({ cost }) => cost < bound);
  for (let start = 0; start < end && trials.length > 0; start += STRIDE) {
    const stride = entries.slice(start, start + STRIDE);
    for (const trial of trials) trial.run(stride, isWhole && start + STRIDE >= entries.length);
    // While another switch is wrong all do badly, and chance parts them by more.
    const { cost } = cheapest(trials);
    trials = trials.filter((trial) => trial.cost < Math.min(cost + MARGIN + Math.sqrt(cost), bound));
  }
  return trials;
}

/** Counts that are printed early are one fault, whether the log shows it of lives, of coins or of both. */
const familyOf = (cause: CauseId): CauseId =>
  cause === 'lives-before' || cause === 'coins-before' ? 'counts-before' : cause;

/** A rival that only trades one fault for another clears nobody, and the order of a move's lines is no guess. */
function contestedBy(rivals: readonly Trial[], best: Trial, form: Form): CauseId[] {
  const own = best.causes.map(familyOf);
  const close = rivals
    .filter(({ cost }) => cost < best.cost + CLOSE)
    .map(({ causes }) => causes.map(familyOf))
    .filter((causes) => causes.every((cause) => own.includes(cause) || CAUSES[cause].kind !== 'rule'));
  const isPlain = (cause: CauseId) => cause === 'counts-before' && countsPrecedeAction(form);
  return best.causes.filter((cause) => !isPlain(cause) && close.some((causes) => !causes.includes(familyOf(cause))));
}

function variantsOf(picks: Picks, group: readonly (keyof Reading)[], choices: Choices): Picks[] {
  return group.reduce(
    (variants, name) => choices[name].flatMap((_, index) => variants.map((one) => ({ ...one, [name]: index }))),
    [picks],
  );
}

function understandAs(form: Form, sample: Sample, world: World | undefined): Understanding | undefined {
  const { entries, hasLooseEnd } = entriesOf(sample, form);
  if (entries.length === 0) return undefined;
  const choices = choicesFor(
    form,
    sample.items.some((item) => 'rows' in item),
  );
  const run = (all: readonly Picks[], bound: number): Trial[] =>
    race(
      all.map((picks) => new Trial(picks, choices, world)),
      entries,
      sample.isWhole,
      bound,
    );
  const plainest = Object.fromEntries(Object.keys(choices).map((name) => [name, 0])) as Picks;
  // The first move tells how levels are counted. To begin from the other way would leave every reading lost alike.
  const isFromZero = claimOf(entries[0], Field.Level, choices.levelFrom[0][0])?.value === 0;
  let [best] = run([{ ...plainest, firstLevel: Number(isFromZero) }], Infinity);
  // In a long log the true reading stands out, so rivals are looked for only in one that has been read to its end.
  const slack = sample.isWhole && entries.length <= MOST_MOVES ? CLOSE : 0;
  const rivals: Trial[] = [];
  // Each group is tried with the others held, until a whole round of them brings nothing.
  for (let turn = 0, unchanged = 0; unchanged < GROUPS.length && best.cost > 0; turn++) {
    const bound = best.cost + (best.causes.length > 0 ? slack : 0) - 1e-9;
    rivals.push(...run(variantsOf(best.picks, GROUPS[turn % GROUPS.length], choices), bound));
    const better = cheapest([best, ...rivals]);
    unchanged = better === best ? unchanged + 1 : 1;
    best = better;
  }
  const contested = slack > 0 ? contestedBy(rivals, best, form) : [];
  return { form, reading: best.reading, cost: best.cost + (hasLooseEnd ? LOOSE_END : 0), contested };
}

/** None if the form makes no move of the sample. */
export function understand(form: Form, sample: Sample, world: World | undefined): Understanding | undefined {
  const plain = understandAs(form, sample, world);
  const price = sample.isWhole ? TURNED : TURNED_UNSEEN;
  if (plain && plain.cost <= price) return plain;
  const turned = form.slots.slice(1).flatMap((_, index) => {
    const other = understandAs(form.turnedBy(index + 1), sample, world);
    return other ? { ...other, cost: other.cost + price } : [];
  });
  const all = plain ? [plain, ...turned] : turned;
  return all.length > 0 ? cheapest(all) : undefined;
}
