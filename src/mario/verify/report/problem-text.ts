import { printable } from '../../../core/text';
import { fitted, widthOf, wrapText } from '../../../core/text-cells';
import type { GridPair, Problem } from '../problem';
import { Field, type Quote } from '../terms';

export const WIDTH = 80;
/** As with a compiler's errors, the first are the ones to trust, and to mend first. */
export const MOST_SHOWN = 3;

/** How much of a problem's lines is shown: the part that matters, the lines whole, or the grids too. */
export type Detail = 'excerpts' | 'lines' | 'grids';
const DETAILS: readonly Detail[] = ['grids', 'lines', 'excerpts'];

const MOST_ROWS_QUOTED = 3;

/** Where a long line is likely to give each field. */
const LABELS: Readonly<Partial<Record<Field, RegExp>>> = {
  [Field.Row]: /\d\D{1,3}\d|\brow/i,
  [Field.Power]: /power|\bpl/i,
  [Field.Lives]: /li[fv]es|\d life/i,
  [Field.Coins]: /coins|\d coin/i,
  [Field.Direction]: /(?:\b(?:up|down|left|right|put)\b)(?!.*\b(?:up|down|left|right|put)\b)/i,
  [Field.Action]: /goomba|koopa|boss|bowser|warp|pipe|mushroom|coin\b|empty|nothing/i,
};

/** `lead` goes before the first line, and `under` before the others. */
export const paragraph = (lead: string, text: string, under = ' '.repeat(lead.length)): string[] =>
  wrapText(text, WIDTH - lead.length).map((line, index) => (index === 0 ? lead : under) + line);

/** A long line, from the start of the sentence that matters. */
function excerpt(text: string, field: Field | undefined, room: number): string {
  const at = Math.max(text.search(LABELS[field as Field] ?? /^/), 0);
  const start = Math.max(text.slice(0, at).search(/(?<=[.|;!] )[^.|;!]*$/), at - room / 2);
  return fitted(widthOf(text) <= room || at < room / 2 ? text : `… ${text.slice(start)}`, room);
}

function quoteLines(quotes: readonly Quote[], indent: string, detail: Detail): string[] {
  const digits = `${quotes.at(-1)?.line}`.length;
  return quotes.flatMap(({ line, text, field }) => {
    const [lead, under] = [`${line}`, ''].map((number) => `${indent}${number.padStart(digits)} | `);
    const room = WIDTH - lead.length;
    const safe = printable(text.replaceAll('\t', ' '));
    if (detail === 'excerpts') return lead + excerpt(safe, field, room);
    return paragraph(lead, fitted(safe, MOST_ROWS_QUOTED * (room - 8)), under);
  });
}

/** Two grids side by side, with a mark on each row that differs. */
function gridPairLines({ expected, found }: GridPair): string[] {
  const spaced = (row = ''): string => printable([...row].join(' '));
  const width = Math.max('expected'.length, ...expected.map((row) => widthOf(spaced(row)))) + 3;
  const pair = (left: string, right: string) => left.padEnd(width) + right + (left === right ? '' : '  <');
  return ['expected'.padEnd(width).concat('found'), ...found.map((row, at) => pair(spaced(expected[at]), spaced(row)))];
}

/** The lines of the log that show a problem, with their numbers. */
export function evidenceLines({ quotes = [], grids }: Omit<Problem, 'rule'>, indent: string, detail: Detail): string[] {
  const pair = grids && detail === 'grids' ? gridPairLines(grids).map((row) => indent + row) : [];
  return [...quoteLines(quotes, indent, detail), ...pair];
}

/** The fullest form of a report that fits in so many rows, or else the shortest. */
export function fullestWithin(rows: number, formOf: (detail: Detail, isSpaced: boolean) => string[]): string {
  const forms = [...DETAILS.map((detail) => formOf(detail, true)), formOf('excerpts', false)];
  return (forms.find((form) => form.length <= rows) ?? forms[forms.length - 1]).join('\n');
}
