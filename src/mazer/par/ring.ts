/** Nodes in a circle that is changed only by reversing a stretch of it, so that any change can be taken back. */
export class Ring {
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
