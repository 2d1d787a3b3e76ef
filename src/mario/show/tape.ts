const BLOCK_CHARACTERS = 256 * 1024;

/** Squeezes a block of text for keeping, and brings it back. */
export interface Packer {
  pack(text: string): Uint8Array;
  unpack(bytes: Uint8Array): string;
}

/** A long list of plain values, kept in packed blocks. A log of millions of moves then fits in a little memory. */
export class Tape<Entry> {
  length = 0;
  private readonly blocks: { readonly first: number; readonly bytes: Uint8Array }[] = [];
  private unpacked: string[] = [];
  private unpackedCharacters = 0;
  private open: { first: number; entries: Entry[] } = { first: 0, entries: [] };

  constructor(private readonly packer: Packer) {}

  push(entry: Entry): void {
    const text = JSON.stringify(entry);
    this.unpacked.push(text);
    this.length++;
    this.unpackedCharacters += text.length;
    if (this.unpackedCharacters >= BLOCK_CHARACTERS) this.seal();
  }

  /** Quick when the entries are read in order. */
  at(index: number): Entry {
    const { first, entries } = this.open;
    if (index >= first && index < first + entries.length) return entries[index - first];
    this.seal();
    const block = this.blocks.findLast((one) => one.first <= index);
    if (!block || index >= this.length) throw new RangeError(`a tape of ${this.length} has no entry ${index}`);
    this.open = { first: block.first, entries: JSON.parse(this.packer.unpack(block.bytes)) };
    return this.open.entries[index - block.first];
  }

  private seal(): void {
    const { unpacked } = this;
    if (unpacked.length === 0) return;
    this.blocks.push({ first: this.length - unpacked.length, bytes: this.packer.pack(`[${unpacked.join()}]`) });
    this.unpacked = [];
    this.unpackedCharacters = 0;
  }
}
