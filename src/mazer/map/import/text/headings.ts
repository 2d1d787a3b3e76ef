const MOST_HEADINGS = 3;
/** A row that is this much wall is an outer wall. */
export const CLOSED = 0.8;

export const shareOf = (row: string, glyphs: string): number =>
  [...row].filter((glyph) => glyphs.includes(glyph)).length / Math.max(1, [...row].length);

/** How many of the first rows are words or numbers that stand above an outer wall. They may hold the wall's character. */
export function headingsIn(rows: readonly string[]): number {
  const outer = rows.slice(0, MOST_HEADINGS + 1).findIndex((row, index) => {
    const [wall] = row;
    const beneath = rows.slice(index);
    const isWalled = (other: string) => other.startsWith(wall) && other.endsWith(wall);
    if (row.length < 5 || beneath.length < 3 || shareOf(row, wall) < CLOSED) return false;
    const isHeading = (other: string) =>
      !isWalled(other) && shareOf(other, wall) < 0.5 && [...new Set(other.match(/[\p{L}\d]/gu))].length >= 2;
    return beneath.filter(isWalled).length >= 0.7 * beneath.length && rows.slice(0, index).every(isHeading);
  });
  return Math.max(0, outer);
}
