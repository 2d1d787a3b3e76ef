const TRAIL_TICKS = 4;

/** The body behind the head and the trail behind that. It is for show: the rules know only the head. */
export class Snake {
  /** Head first. The segments start stacked on one cell. */
  readonly body: number[];
  /** Where the tail was, by ticks since it left. A tick without a move leaves a gap, so a standing trail fades. */
  readonly trail: (number | undefined)[] = [];

  constructor(start: number, length: number) {
    this.body = new Array<number>(length).fill(start);
  }

  /** Call once a tick. */
  follow(head: number): void {
    const moved = head !== this.body[0];
    if (moved) this.body.unshift(head);
    this.trail.unshift(moved ? this.body.pop() : undefined);
    this.trail.length = Math.min(this.trail.length, TRAIL_TICKS);
  }
}
