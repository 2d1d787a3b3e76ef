import { isSame, type Source, type Spot } from '../record';
import type { Deed } from './deed';
import type { Detail, Ledger, Sighting } from './ledger';
import { wayName } from './path';
import type { Habit, Reading } from './reading';
import { isWalk, type Torus } from './torus';
import type { StatedMove } from './turn';

/** The reading has already allowed for the log's habits. This finds the moves where each can be seen, and reports it. */
export class HabitCheck {
  private readonly seen = new Map<Habit, { readonly first: Omit<Sighting, 'cause'>; count: number }>();
  private isFirst = true;
  /** A log that begins with an action, and prints the numbers after each, has them in the right place. */
  private countsFollowActions = false;

  constructor(
    private readonly reading: Reading,
    private readonly torus: Torus,
    private readonly ledger: Ledger,
  ) {}

  watch(turn: StatedMove, next: StatedMove | undefined, deed: Deed | undefined, spot: Spot | undefined): void {
    const { step, counts, power, columnFirst } = this.reading;
    if (counts !== 'after') this.watchCounts(counts, turn, deed);
    if (power !== 'before' && turn.power && turn.powerAfter && turn.power.value !== turn.powerAfter.value) {
      const [before, after] = [turn.power.value, turn.powerAfter.value];
      this.see(power, turn.powerAfter.sentence, () => `this move says PL${after}, but he comes to it at PL${before}`);
    }
    if (step === 'acts-ahead') this.watchAhead(turn, spot);
    else if (step !== 'next' && spot) this.watchStep(step, turn, next, spot);
    const claim = turn.place?.claim;
    if (columnFirst && spot && spot.row !== spot.column && claim?.sentence.meaning.axesNamed) {
      this.see('axes-swapped', claim.sentence, () => 'what it calls the row changes when he goes left or right');
    }
    this.isFirst = false;
  }

  end(): void {
    for (const [habit, { first, count }] of this.seen)
      this.ledger.noteEarlier(habit, { ...first, isDoubtful: false }, count);
    // Directions that are drawn anew for the log fit this habit by chance.
    if (this.ledger.has('wrong-way')) this.ledger.contest('direction-of-arrival');
    // On a level of 2x2, opposite steps lead to one cell, so a reading that shifts the moves may fit by chance.
    if (this.torus.size !== 2 || (this.reading.gridLead === 0 && this.reading.step === 'next')) return;
    this.ledger.contest('wrong-way');
    this.ledger.contest('hero-misplaced');
  }

  private watchCounts(
    habit: Habit,
    { livesBefore, lives, coinsBefore, coins, entry }: StatedMove,
    deed: Deed | undefined,
  ): void {
    if (this.isFirst) this.countsFollowActions = !livesBefore && !coinsBefore && entry.head.meaning.shape === 'action';
    if (this.countsFollowActions) return;
    const died = !lives && livesBefore && deed && deed.losses > 0 && !deed.won;
    if (livesBefore && (died || (lives && lives.value !== livesBefore.value))) {
      const after = lives ? `, but he has ${lives.value} after it` : ', as he had before he lost';
      this.see(habit, livesBefore.sentence, () => `this move gives his lives as ${livesBefore.value}${after}`);
    } else if (coinsBefore && coins && coins.value !== coinsBefore.value) {
      const detail = () => `this move gives his coins as ${coinsBefore.value}, but he has ${coins.value} after it`;
      this.see(habit, coinsBefore.sentence, detail);
    }
  }

  private watchAhead({ place, said, entry }: StatedMove, spot: Spot | undefined): void {
    if (!place || !spot || isSame(place.spot, spot)) return;
    const { torus } = this;
    const detail = () =>
      `he is at ${torus.name(place.spot)}, but this is the action of ${torus.name(spot)}; he must act first, and then move`;
    this.see('acts-ahead', said[0]?.sentence ?? entry.head, detail);
  }

  private watchStep(habit: Habit, turn: StatedMove, next: StatedMove | undefined, spot: Spot): void {
    const { torus } = this;
    const way = turn.direction;
    const onward = next?.place;
    if (!onward || isSame(onward.spot, spot) || torus.wayBetween(spot, onward.spot) === undefined) return;
    const [here, there] = [() => torus.name(spot), () => torus.name(onward.spot)];
    if (habit === 'position-after') {
      this.see(habit, onward.claim.sentence, () => `this move says ${there()}, but he acts on ${here()}`);
    } else if (way && isWalk(way.value)) {
      this.see(
        habit,
        way.sentence,
        () => `${wayName(way.value)} is how he came here from ${here()}; it should be the way that he goes next`,
      );
    }
  }

  private see(habit: Habit, source: Source, detail: Detail): void {
    const seen = this.seen.get(habit);
    if (seen) seen.count++;
    else this.seen.set(habit, { first: this.ledger.sightingAt(source, detail), count: 1 });
  }
}
