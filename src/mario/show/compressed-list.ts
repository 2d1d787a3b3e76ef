const BLOCK_CHARACTERS = 256 * 1024;

/** Passed in, because the games may not import zlib. */
export interface Compressor {
  compress(text: string): Uint8Array;
  decompress(bytes: Uint8Array): string;
}

/** A long list of plain values, kept in compressed blocks. A log of millions of moves then fits in a little memory. */
export class CompressedList<Entry> {
  length = 0;
  private readonly blocks: { readonly first: number; readonly bytes: Uint8Array }[] = [];
  private pending: string[] = [];
  private pendingCharacters = 0;
  private current: { first: number; entries: Entry[] } = { first: 0, entries: [] };

  constructor(private readonly compressor: Compressor) {}

  push(entry: Entry): void {
    const text = JSON.stringify(entry);
    this.pending.push(text);
    this.length++;
    this.pendingCharacters += text.length;
    if (this.pendingCharacters >= BLOCK_CHARACTERS) this.compressPending();
  }

  /** Quick when the entries are read in order. */
  at(index: number): Entry {
    const { first, entries } = this.current;
    if (index >= first && index < first + entries.length) return entries[index - first];
    this.compressPending();
    const block = this.blocks.findLast((one) => one.first <= index);
    if (!block || index >= this.length) throw new RangeError(`a list of ${this.length} has no entry ${index}`);
    this.current = { first: block.first, entries: JSON.parse(this.compressor.decompress(block.bytes)) };
    return this.current.entries[index - block.first];
  }

  private compressPending(): void {
    const { pending } = this;
    if (pending.length === 0) return;
    this.blocks.push({ first: this.length - pending.length, bytes: this.compressor.compress(`[${pending.join()}]`) });
    this.pending = [];
    this.pendingCharacters = 0;
  }
}
