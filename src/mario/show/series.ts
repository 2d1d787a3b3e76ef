/** The score of games watched one after another. */
export class Series {
  won = 0;
  lost = 0;
  /** How the latest games ended, oldest first. */
  readonly results: boolean[] = [];
  private readonly counted = new Set<string>();

  /** A game that is watched again counts once. */
  add(seed: string, game: number, hasWon: boolean): void {
    const key = `${game} ${seed}`;
    if (this.counted.has(key)) return;
    this.counted.add(key);
    if (hasWon) this.won++;
    else this.lost++;
    if (this.results.push(hasWon) > 10) this.results.shift();
  }
}
