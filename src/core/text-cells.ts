import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from './text';

/** Text in which every character is one column on any terminal: Latin letters and our own symbols. */
const SIMPLE = /^[ -~\u00a1-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u2193\u2500-\u25fc★♠♥✓✗]*$/;

/** The second cell of a wide character. */
export const CONTINUED = '';

let segmenter: Intl.Segmenter | undefined;

export const isSimple = (text: string): boolean => SIMPLE.test(text);

/** The characters of a text as a reader counts them. */
export function graphemes(text: string): string[] {
  if (isSimple(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function cellsOfGrapheme(grapheme: string): string[] {
  if (/^[\p{M}\p{Cf}\p{Cs}]/u.test(grapheme)) return ['?'];
  const isWide = /\p{Emoji_Presentation}|\ufe0f/u.test(grapheme) || eastAsianWidth(grapheme.codePointAt(0) ?? 0) === 2;
  return isWide ? [grapheme, CONTINUED] : [grapheme];
}

/** What goes in each column when a text is shown. Control characters are spelt out. */
export const cellsOf = (text: string): string[] =>
  isSimple(text) ? text.split('') : graphemes(printable(text)).flatMap(cellsOfGrapheme);

export const widthOf = (text: string): number => (isSimple(text) ? text.length : cellsOf(text).length);

/** The path in a message such as `Not saved. /home/ann/a b.txt:3: the reason`, or a bare name that begins one. */
const PATH = /(?<=^|\s)(?:[A-Za-z]:|[^\s:/\\]*)[/\\].*?(?=(?::\d+)*: )|^[^\s:]+(?=(?::\d+)*: )/;
const SHORTEST_PATH = 16;

/** A message's path gives way, from its start, until the message `fits`. So its reason is the last thing to be cut. */
function withShortPath(text: string, most: number, fits: (text: string) => boolean): string {
  const [path = ''] = PATH.exec(text) ?? [];
  const pathWidth = widthOf(path);
  let shortened = text;
  for (let width = Math.min(pathWidth - 1, most); width >= SHORTEST_PATH && !fits(shortened); width--) {
    shortened = text.replace(path, () => fitted(path, width, 'end'));
  }
  return shortened;
}

/** Cut to a width, with an ellipsis where something is missing. */
export function fitted(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  if (widthOf(text) <= width) return text;
  if (width < 1) return '';
  if (keep === 'end') return ['…', ...cellsOf(text).slice(widthOf(text) - width + 1)].join('');
  const cells = cellsOf(withShortPath(text, width, (shorter) => widthOf(shorter) <= width));
  if (cells.length <= width) return cells.join('');
  return `${cells.slice(0, cells[width - 1] === CONTINUED ? width - 2 : width - 1).join('')}…`;
}

function linesOf(text: string, width: number): string[] {
  const lines: string[] = [];
  let cells = cellsOf(text);
  while (cells.length > width) {
    const space = cells.lastIndexOf(' ', width);
    const end = space > 0 ? space : width - Number(cells[width] === CONTINUED);
    lines.push(cells.slice(0, end).join(''));
    cells = cells.slice(space > 0 ? end + 1 : end);
  }
  return [...lines, cells.join('')];
}

/** Broken into at most `rows` lines: at spaces, or anywhere in a word that is longer than a line. */
export function wrapText(text: string, width: number, rows = Infinity): string[] {
  const whole = linesOf(text, width);
  if (whole.length <= rows) return whole;
  const fits = (shorter: string) => linesOf(shorter, width).length <= rows;
  const lines = linesOf(withShortPath(text, width * rows, fits), width);
  const rest = lines.splice(rows - 1).join(' ');
  return rest ? [...lines, fitted(rest, width)] : lines;
}
