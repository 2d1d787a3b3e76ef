import type { Frame } from '../kit/frame';

/** Finds the rows of a frame that differ from what it held before. Most of a frame stands still. */
export class RowChanges {
  private frame: Frame | undefined;
  /** For each row, its codes and its styles as bytes: views on the frame, and copies. */
  private live: Uint8Array[] = [];
  private kept: Uint8Array[] = [];

  /** After this, every row counts as changed. */
  forget(): void {
    this.frame = undefined;
  }

  rowsOf(frame: Frame): number[] {
    const isNew = frame !== this.frame;
    if (isNew) this.follow(frame);
    const { live, kept } = this;
    const rows: number[] = [];
    for (let at = 0; at < live.length; at += 2) {
      if (!isNew && Buffer.compare(live[at], kept[at]) === 0 && Buffer.compare(live[at + 1], kept[at + 1]) === 0)
        continue;
      kept[at].set(live[at]);
      kept[at + 1].set(live[at + 1]);
      rows.push(at / 2);
    }
    return rows;
  }

  private follow(frame: Frame): void {
    const rowBytes = frame.width * Int32Array.BYTES_PER_ELEMENT;
    const viewsOf = (y: number) =>
      [frame.codes, frame.styles].map(({ buffer }) => new Uint8Array(buffer, y * rowBytes, rowBytes));
    this.frame = frame;
    this.live = Array.from({ length: frame.height }, (_, y) => viewsOf(y)).flat();
    this.kept = this.live.map((row) => row.slice());
  }
}
