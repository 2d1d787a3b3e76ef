import type { WorldField } from './world';

/** A number as it was written, with the words that came with it. */
export interface Entry {
  readonly line: number;
  readonly number: string;
  readonly label: string;
}

/** One line of a world file, taken alone. */
export interface WorldLine {
  readonly number: number;
  readonly text: string;
  readonly comment: string;
  readonly entries: readonly Entry[];
  /** It has words outside a comment. */
  readonly isWordy: boolean;
  /** It has something outside a comment, but no values. */
  readonly isProse: boolean;
}

const LABELS: readonly (readonly [WorldField, RegExp])[] = [
  ['levels', /level|^l$/i],
  ['size', /size|dimension|grid|width|^n$/i],
  ['lives', /\blife|lives|^v$/i],
  ['coins', /coin/i],
  ['nothing', /nothing|empty|blank/i],
  ['goombas', /goomba/i],
  ['koopas', /koopa|troopa/i],
  ['mushrooms', /shroom/i],
];

const NUMBER = String.raw`[-+\u2212\u2013]?(?:\d[\d.,]*|\.\d+)`;
const BARE = new RegExp(`^(${NUMBER}) ?%?$`);
const LABEL_FIRST = new RegExp(String.raw`^([\p{L}%][^\d:=]*[:=,; ]) ?(${NUMBER}) ?%?$`, 'u');
const LABEL_LAST = new RegExp(String.raw`^(${NUMBER})(?: ?% ?|[,;]? |[,;])(?:[-:=] ?)?([\p{L}(]\D*)$`, 'u');
export const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;

/** Between plain numbers, between labelled ones, and before each label. */
const SEPARATORS = [/[ ,;]+/, / ?[,;] ?/, /(?<=[\d%])[ ,;]+(?=\p{L})/u];
const LONGEST_LINE = 500;

export const isNumber = (word: string): boolean => BARE.test(word);

export const fieldsNamedBy = (label: string): WorldField[] =>
  LABELS.filter(([, pattern]) => pattern.test(label)).map(([field]) => field);

function entryIn(text: string, line: number): Entry | undefined {
  const bare = BARE.exec(text);
  if (bare) return { line, number: bare[1], label: '' };
  const first = LABEL_FIRST.exec(text);
  if (first) return { line, number: first[2], label: first[1].replace(/[:=,; ]+$/, '') };
  const last = LABEL_LAST.exec(text);
  return last ? { line, number: last[1].replace(/,$/, ''), label: last[2] } : undefined;
}

function entriesIn(content: string, comment: string, line: number): Entry[] {
  const single = entryIn(content, line);
  // With one comma it is 1,000 or 20,5: one value either way.
  if (single && (THOUSANDS.test(single.number) || single.number.split(',').length <= 2)) {
    return [{ ...single, label: single.label || comment }];
  }
  const readings = SEPARATORS.map((separator) =>
    content
      .replace(/(\d) %/g, '$1%')
      .split(separator)
      .map((piece) => entryIn(piece, line)),
  );
  return readings.find((entries): entries is Entry[] => entries.length > 1 && entries.every(Boolean)) ?? [];
}

export function readWorldLine(text: string, number: number): WorldLine {
  const [code, ...remarks] = text.split(/#|\/\//);
  const comment = remarks.join(' ').trim();
  const squeezed = code.replace(/[\s"]+/g, ' ').trim();
  const fits = squeezed.length <= LONGEST_LINE;
  const content = fits ? squeezed.replace(/[ ,;]+$/, '') : squeezed;
  const entries = fits ? entriesIn(content, comment, number) : [];
  return { number, text, comment, entries, isWordy: /\p{L}/u.test(content), isProse: content !== '' && !entries[0] };
}
