const WORD_BYTES = 8;

/**
 * Pieces of ASCII text that are written many millions of times. Copying eight bytes at a time is several times faster
 * than any call that takes a string. The eight travel as a double, which is safe: no ASCII text spells a NaN.
 */
export class TextTable {
  private readonly wordsEach: number;
  private readonly words: Float64Array;
  private readonly lengths: Int32Array;

  constructor(texts: readonly string[]) {
    this.lengths = Int32Array.from(texts, (text) => text.length);
    this.wordsEach = Math.ceil(Math.max(...this.lengths) / WORD_BYTES);
    const bytes = Buffer.from(texts.map((text) => text.padEnd(this.wordsEach * WORD_BYTES)).join(''), 'latin1');
    this.words = new Float64Array(bytes.length / WORD_BYTES).map((_, word) => bytes.readDoubleLE(word * WORD_BYTES));
  }

  /** Writes one piece and returns where it ends. Some padding follows it, for the next piece to write over. */
  write(index: number, output: DataView, at: number): number {
    const { words, wordsEach } = this;
    for (let word = 0; word < wordsEach; word++) {
      output.setFloat64(at + word * WORD_BYTES, words[index * wordsEach + word], true);
    }
    return at + this.lengths[index];
  }
}
