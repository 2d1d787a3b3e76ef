import { ACTION, bit, countParts, Field, NUMBERS } from '../record';
import type { Meaning } from '../words/meaning';
import type { Sentence } from './sentence';

/** Learns how a program lays out a move, from the lines that come round with every move. The rest are remarks. */

/** It bounds the search, and lets a set of slots fit in a bit mask. */
const MOST_SLOTS = 24;
/** Two shapes come round together if their counts are within this ratio. */
const ALIKE = 0.7;
const LEAST_PARTS = 3;

/** The lines of a move in their order, each known by an example. Each is a slot that a move may fill. */
export class Form {
  readonly fields: number;
  private readonly fits = new WeakMap<Meaning, number>();

  constructor(readonly slots: readonly Meaning[]) {
    this.fields = fieldsOf(slots);
  }

  /** A bit for each slot that a line could fill. */
  slotsFor(meaning: Meaning): number {
    let slots = this.fits.get(meaning);
    if (slots === undefined) {
      const where = (fits: (slot: Meaning) => boolean): number =>
        this.slots.reduce((mask, slot, index) => (fits(slot) ? mask | (1 << index) : mask), 0);
      slots =
        where(({ shape }) => shape === meaning.shape) ||
        where(({ fields }) => countParts(fields & meaning.fields & NUMBERS) > 1) ||
        where(
          ({ shape }) =>
            shape === 'action' && meaning.mentions.some(({ isDeed }) => isDeed) && (meaning.fields & ACTION) !== 0,
        );
      this.fits.set(meaning, slots);
    }
    return slots;
  }

  /** The same round of lines, with a move taken to begin at another of them. */
  turnedBy(count: number): Form {
    return new Form([...this.slots.slice(count), ...this.slots.slice(0, count)]);
  }
}

const fieldsOf = (lines: readonly Meaning[]): number => lines.reduce((mask, { fields }) => mask | fields, 0);

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

const best = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.map((item) => [item, score(item)] as const).reduce((a, b) => (b[1] > a[1] ? b : a))[0];

/** An action may take any number of lines. */
const withActionsJoined = (lines: readonly Meaning[]): Meaning[] =>
  lines.filter(({ shape }, index) => shape !== 'action' || lines[index - 1]?.shape !== 'action');

/** The lines of a shape that comes once a move: of those that come equally often, these say most of a move together. */
function pivotOf(shapes: readonly Meaning[][]): Meaning[] {
  const counts = [...new Set(shapes.map(({ length }) => length))];
  const near = (count: number): Meaning[][] =>
    shapes.filter(({ length }) => Math.min(length, count) >= ALIKE * Math.max(length, count));
  const partsAt = (some: readonly Meaning[][]): number => countParts(fieldsOf(some.flat()));
  const exactly = (count: number): Meaning[][] => shapes.filter(({ length }) => length === count);
  const moves = best(counts, (count) => partsAt(near(count)) + partsAt(exactly(count)) / 4 + Math.log10(count));
  return best(exactly(moves), ([{ fields }]) => countParts(fields & NUMBERS));
}

/** For a log of one move: the shortest stretch that says all that is said. */
function onlyMove(lines: readonly Meaning[]): Meaning[] {
  const all = fieldsOf(lines);
  let shortest = lines.slice(-MOST_SLOTS);
  for (let end = 1; end <= lines.length; end++) {
    let fields = 0;
    for (let start = end - 1; start >= Math.max(end - shortest.length, 0); start--) {
      fields |= lines[start].fields;
      if (fields === all) shortest = lines.slice(start, end);
    }
  }
  return shortest;
}

/** The commonest round of lines from one pivot to the next, without the lines that most rounds lack. */
function usualRound(lines: readonly Meaning[], pivot: string, shapes: readonly Meaning[][]): Meaning[] {
  const starts = lines.flatMap(({ shape }, index) => (shape === pivot ? [index] : []));
  const rounds = starts.slice(1).map((end, index) => lines.slice(starts[index], end));
  const inRounds = groupBy(
    rounds.flatMap((round) => [...new Set(round.map(({ shape }) => shape))]),
    (shape) => shape,
  );
  const repeated = new Set(shapes.filter(({ length }) => length > 1).map(([{ shape }]) => shape));
  const isUsual = ({ 0: shape, length }: string[]): boolean =>
    shape === 'action' || shape === 'direction'
      ? length >= rounds.length / 3
      : length > rounds.length * ALIKE && repeated.has(shape);
  const usual = new Set(inRounds.filter(isUsual).map(([shape]) => shape));
  const kept = rounds.map((round) => withActionsJoined(round.filter(({ shape }) => usual.has(shape))));
  const variants = groupBy(kept, (round) => round.map(({ shape }) => shape).join('\n'));
  const alike = best(variants, (some) => some.length / rounds.length + countParts(fieldsOf(some.flat())));
  const round = alike[0].map((_, slot) =>
    best(
      alike.map((one) => one[slot]),
      ({ fields }) => countParts(fields),
    ),
  );
  // Tallies may come once for each level.
  const earlier = (index: number): number =>
    round.slice(0, index).filter((one) => one.shape === round[index].shape).length;
  return round.filter((_, index) => earlier(index) < 2).slice(0, MOST_SLOTS);
}

/** How many of a round's lines come before its pivot in the first move. */
function leadOf(round: Form, lines: readonly Meaning[]): number {
  const { slots } = round;
  let first = slots.length;
  for (let index = lines.findIndex(({ shape }) => shape === slots[0].shape) - 1; index >= 0; index--) {
    const fits = round.slotsFor(lines[index]);
    if (first > 1 && fits & (1 << (first - 1))) first--;
    // An action in unknown words leaves its slot empty.
    else if (first > 2 && slots[first - 1].shape === 'action' && fits & (1 << (first - 2))) first -= 2;
  }
  return slots.length - first;
}

/** The form of a log's moves, beginning where its first move seems to. None if nothing looks like a move. */
export function learnForm(sentences: readonly Sentence[]): Form | undefined {
  const lines = withActionsJoined(sentences.map(({ meaning }) => meaning).filter(({ shape }) => shape !== ''));
  if (lines.length === 0) return undefined;
  const shapes = groupBy(lines, ({ shape }) => shape);
  const pivot = pivotOf(shapes);
  let form = new Form(pivot.length === 1 ? onlyMove(lines) : usualRound(lines, pivot[0].shape, shapes));
  if (pivot.length > 1) form = form.turnedBy(form.slots.length - leadOf(form, lines));
  const isMove = countParts(form.fields) >= LEAST_PARTS && (form.fields & (ACTION | bit(Field.Row))) !== 0;
  return isMove ? form : undefined;
}
