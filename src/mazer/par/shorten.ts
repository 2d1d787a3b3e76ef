import { Random } from '../../core/random';
import { type Network, nearestStops, type Order } from './network';

/** Nodes in a circle that is changed only by reversing a stretch of it, so that any change can be taken back. */
class Ring {
  readonly size: number;
  /** Nodes moved so far: the measure of a search's effort. */
  work = 0;

  private readonly nodes: Int32Array;
  private readonly places: Int32Array;
  /** The first place and the length of each reversal since `keep`. */
  private readonly journal: number[] = [];
  private journalLength = 0;

  constructor(nodes: readonly number[]) {
    this.size = nodes.length;
    this.nodes = Int32Array.from(nodes);
    this.places = new Int32Array(this.size);
    nodes.forEach((node, place) => {
      this.places[node] = place;
    });
  }

  /** The node so many places on, or back if negative: less than once round. */
  beside(node: number, places: number): number {
    return this.nodes[this.wrap(this.places[node] + places)];
  }

  /** Turns `a b … c d` into `a c … b d`, whichever way round the ring that reads. */
  exchange(a: number, b: number, c: number, d: number): void {
    const forwards = this.beside(a, 1) === b;
    const first = this.places[forwards ? b : a];
    const length = this.wrap(this.places[forwards ? c : d] - first) + 1;
    // Reversing all the rest gives the same ring, and may be less work.
    const isShort = 2 * length <= this.size;
    this.journal[this.journalLength++] = isShort ? first : this.wrap(first + length);
    this.journal[this.journalLength++] = isShort ? length : this.size - length;
    this.reverse(this.journalLength - 2);
  }

  /** A moment to `undo` to. */
  get mark(): number {
    return this.journalLength;
  }

  undo(mark = 0): void {
    for (; this.journalLength > mark; this.journalLength -= 2) this.reverse(this.journalLength - 2);
  }

  /** Makes the changes so far final. */
  keep(): void {
    this.journalLength = 0;
  }

  private wrap(place: number): number {
    if (place < 0) return place + this.size;
    return place < this.size ? place : place - this.size;
  }

  private reverse(entry: number): void {
    const { nodes, places, size } = this;
    const length = this.journal[entry + 1];
    let left = this.journal[entry];
    let right = this.wrap(left + length - 1);
    for (let swaps = length >> 1; swaps > 0; swaps--) {
      const fromLeft = nodes[left];
      const fromRight = nodes[right];
      nodes[left] = fromRight;
      places[fromRight] = left;
      nodes[right] = fromLeft;
      places[fromLeft] = right;
      if (++left === size) left = 0;
      if (--right < 0) right = size - 1;
    }
    this.work += length;
  }
}

const NEIGHBOURS = 8;
/** How many ways a chain may go on at each of its first links. Deeper down it tries only the most promising. */
const BREADTH = [3, 2];
const LONGEST_CHAIN = 7;
const LONGEST_KICKED_STRETCH = 30;
const KICKS_A_STOP = 50;
const MOST_WORK = 30_000_000;
/** The effort of choosing a link, in the ring's unit of work. */
const WORK_A_LINK = 60;

/**
 * A short order, with no regard for deadlines or for which way a leg is walked: chained Lin–Kernighan search.
 *
 * The route is closed into a ring by a finish that is no distance from any stop, and whose leg to the start is never
 * cut. A chain cuts one leg, joins the loose end to a stop nearby, cuts that stop's leg in turn, and so on for as long
 * as it has cut more than it has joined; it is kept as soon as closing the ring there saves a tick. When no chain
 * helps, a kick swaps two neighbouring stretches, chains mend the damage, and the result stays unless it is longer.
 */
export function shorten(network: Network, order: Order): Order {
  const search = new ChainSearch(network, order);
  const random = new Random('shorten');
  let ticks = network.ticksFor(order, network.spans) - search.descend();
  search.ring.keep();
  for (let kicks = KICKS_A_STOP * network.food; kicks > 0 && ticks > network.food && search.hasWorkLeft; kicks--) {
    const saved = search.kick(random) + search.descend();
    if (saved < 0) search.ring.undo();
    else ticks -= saved;
    search.ring.keep();
  }
  return search.order;
}

class ChainSearch {
  readonly ring: Ring;
  private readonly finish: number;
  private readonly distances: readonly Int32Array[];
  private readonly candidates: number[][];
  /** Stops whose legs have changed since a chain last began from them. */
  private readonly unsettled: Set<number>;
  /** Stops that the chain in hand has joined to, which it must not cut from again. */
  private readonly joined: Uint8Array;
  private links = 0;

  constructor(network: Network, order: Order) {
    this.finish = order.length;
    this.ring = new Ring([...order, this.finish]);
    this.distances = network.spans;
    this.candidates = [...nearestStops(network.spans, NEIGHBOURS).map((stops) => [this.finish, ...stops]), []];
    this.unsettled = new Set(order);
    this.joined = new Uint8Array(this.ring.size);
  }

  get hasWorkLeft(): boolean {
    return this.ring.work + this.links * WORK_A_LINK < MOST_WORK;
  }

  get order(): Order {
    const way = this.ring.beside(0, 1) === this.finish ? -1 : 1;
    return Array.from({ length: this.finish }, (_, place) => this.ring.beside(0, way * place));
  }

  /** Applies chains until none helps. Returns the ticks saved. */
  descend(): number {
    let total = 0;
    for (const stop of this.unsettled) {
      this.unsettled.delete(stop);
      total += this.beginChain(stop, 1) || this.beginChain(stop, -1);
    }
    return total;
  }

  /** Turns `a b…c d…e f` into `a d…e b…c f`. Returns the ticks saved, which are seldom above 0. */
  kick(random: Random): number {
    const { ring } = this;
    const longest = Math.min(LONGEST_KICKED_STRETCH, (ring.size - 2) >> 1);
    const a = random.below(ring.size);
    const c = ring.beside(a, 1 + random.below(longest));
    const e = ring.beside(c, 1 + random.below(longest));
    const [b, d, f] = [a, c, e].map((stop) => ring.beside(stop, 1));
    if (this.isFixed(a, b) || this.isFixed(c, d) || this.isFixed(e, f)) return 0;
    ring.exchange(a, b, e, f);
    ring.exchange(a, e, d, c);
    ring.exchange(e, c, b, f);
    for (const stop of [a, b, c, d, e, f]) this.unsettled.add(stop);
    return this.leg(a, b) + this.leg(c, d) + this.leg(e, f) - this.leg(a, d) - this.leg(e, b) - this.leg(c, f);
  }

  private leg(from: number, to: number): number {
    return from === this.finish || to === this.finish ? 0 : this.distances[from][to];
  }

  private isFixed(from: number, to: number): boolean {
    return from + to === this.finish && (from === 0 || to === 0);
  }

  private beginChain(loose: number, way: number): number {
    const anchor = this.ring.beside(loose, way);
    const saved = this.extendChain(anchor, loose, this.leg(anchor, loose), 0);
    if (saved > 0) this.unsettled.add(anchor).add(loose);
    return saved;
  }

  /** `gain` is what the chain has cut less what it has joined. Returns the ticks saved, or 0 with the ring as it was. */
  private extendChain(anchor: number, loose: number, gain: number, depth: number): number {
    const { ring, joined } = this;
    const back = ring.beside(anchor, 1) === loose ? -1 : 1;
    const candidates = this.candidates[loose];
    let tried = 0;
    for (let tries = depth < BREADTH.length ? BREADTH[depth] : 1; tries > 0; tries--) {
      const choice = this.chooseLink(anchor, loose, back, gain, tried);
      if (choice < 0) break;
      tried |= 1 << choice;
      const join = candidates[choice];
      const cut = ring.beside(join, back);
      const gained = gain - this.leg(loose, join) + this.leg(join, cut);
      let saved = gained - this.leg(cut, anchor);
      if (saved <= 0 && depth === LONGEST_CHAIN) break;

      const { mark } = ring;
      ring.exchange(anchor, loose, cut, join);
      joined[join] = 1;
      if (saved <= 0) saved = this.extendChain(anchor, cut, gained, depth + 1);
      joined[join] = 0;
      if (saved > 0) {
        this.unsettled.add(join).add(cut);
        return saved;
      }
      ring.undo(mark);
    }
    return 0;
  }

  /** Which candidate, of those whose bit is not set in `tried`, gains most; -1 if none keeps the chain in credit. */
  private chooseLink(anchor: number, loose: number, back: number, gain: number, tried: number): number {
    const candidates = this.candidates[loose];
    let choice = -1;
    let best = -Infinity;
    this.links++;
    for (let index = 0; index < candidates.length; index++) {
      const join = candidates[index];
      const cost = this.leg(loose, join);
      if (cost >= gain) break;
      const cut = this.ring.beside(join, back);
      if ((tried >> index) & 1 || join === anchor || cut === loose) continue;
      if (this.joined[join] || this.joined[cut] || this.isFixed(join, cut)) continue;
      const promise = this.leg(join, cut) - cost;
      if (promise < best) continue;
      best = promise;
      choice = index;
    }
    return choice;
  }
}
