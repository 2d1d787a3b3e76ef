import { located } from '../../../core/input-error';
import { counted, grouped, printable } from '../../../core/text';
import { fitted, widthOf, wrapText } from '../../../core/text-cells';
import type { OddsTest, Statistics } from '../odds/statistics';
import { ODDS_RULES, type Problem } from '../rulebook';
import { Field, type Quote } from '../terms';
import { countGrades, type FirstMove, gradeOf, type Report, type Verdicts } from './report';

export const WIDTH = 80;
/** As with a compiler's errors, the first are the ones to trust, and to mend first. */
export const MOST_SHOWN = 3;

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
  wrapText(text, WIDTH - under.length).map((line, index) => (index === 0 ? lead : under) + line);

/** A long line, from the start of the sentence that matters. */
function excerpt(text: string, field: Field | undefined, room: number): string {
  const at = Math.max(text.search(LABELS[field as Field] ?? /^/), 0);
  const start = Math.max(text.slice(0, at).search(/(?<=[.|;!] )[^.|;!]*$/), at - room / 2);
  return fitted(widthOf(text) <= room || at < room / 2 ? text : `… ${text.slice(start)}`, room);
}

/** The lines of the log that show a problem, with their numbers. Unless they are `whole`, each is cut to one row. */
export function evidenceLines(quotes: readonly Quote[] = [], indent: string, whole: boolean): string[] {
  const digits = `${quotes.at(-1)?.line}`.length;
  return quotes.flatMap(({ line, text, field }) => {
    const [lead, under] = [`${line}`, ''].map((number) => `${indent}${number.padStart(digits)} | `);
    const room = WIDTH - lead.length;
    const safe = printable(text.replaceAll('\t', ' '));
    if (!whole) return lead + excerpt(safe, field, room);
    return paragraph(lead, fitted(safe, MOST_ROWS_QUOTED * (room - 8)), under);
  });
}

/** The fullest form of a report that fits in so many rows, or else the shortest. */
export function fullestWithin(rows: number, formOf: (whole: boolean, isSpaced: boolean) => string[]): string {
  const forms = [formOf(true, true), formOf(false, true), formOf(false, false)];
  return (forms.find((form) => form.length <= rows) ?? forms[forms.length - 1]).join('\n');
}

const KIND_WIDTH = 9;
/** A small terminal's, less one for the prompt. */
const SCREEN_ROWS = 23;

const list = (title: string, items: readonly (string | undefined)[]): string[] =>
  items.some(Boolean) ? ['', title, ...items.flatMap((item) => (item ? paragraph('- ', item) : []))] : [];

function problemLines(file: string, problem: Problem, whole: boolean, all: boolean): string[] {
  const { kind, line, message, count, lines } = problem;
  const others = all && lines.length > 1 ? `: lines ${lines.join(', ')}${count > lines.length ? ', ...' : ''}` : '';
  const often = count > 1 ? ` (${grouped(count)} times${others})` : '';
  const text = located({ file, line: line ?? undefined }, message) + often;
  return [...paragraph(kind.padEnd(KIND_WIDTH), text), ...evidenceLines(problem.quotes, ' '.repeat(KIND_WIDTH), whole)];
}

export function firstMoveLines({ line, lastLine, text }: FirstMove, lead = 'Move 1'): string[] {
  const place = line === lastLine ? `line ${line}` : `lines ${line}-${lastLine}`;
  return paragraph('', `${lead} (${place}) was read as: ${text}`, '  ');
}

function reportText(report: Report, all: boolean): string {
  const { file, ok, readable, games, moves, firstMove, problems, readings, unchecked } = report;
  const head = `${gradeOf(report).toUpperCase()}  ${printable(file)}`;
  if (!readable) return `${head}: could not be read`;
  const length = `${games > 1 ? `${grouped(games)} games, ` : ''}${counted(moves, 'move')}`;
  const shown = all ? problems : problems.slice(0, MOST_SHOWN);
  const more = problems.length - shown.length;
  const name = file.replace(/^.*[/\\](?=.)/, '');
  return fullestWithin(all ? Infinity : SCREEN_ROWS, (whole, isSpaced) => {
    const gap = isSpaced ? [''] : [];
    return [
      `${head}: ${length}, ${ok ? 'no problems' : counted(problems.length, 'problem')}`,
      ...(firstMove ? firstMoveLines(firstMove) : []),
      ...shown.flatMap((problem) => [...gap, ...problemLines(name, problem, whole, all)]),
      ...(more > 0 ? [...gap, `Mend these first. --all shows ${grouped(more)} more.`] : []),
      ...(ok || all ? [...list('Read as', Object.values(readings)), ...list('Not checked', unchecked)] : []),
    ];
  });
}

function verdictText({ verdict, draws, needed }: OddsTest): string {
  if (verdict === 'too little data') return `too little data: ${grouped(draws)} of ${grouped(needed)}`;
  return { fits: 'fits', differs: 'DIFFERS', 'not shown': 'some fights are not shown' }[verdict];
}

function statisticsText({ ok, games, tests, repeats, overlaps }: Statistics): string {
  const sharing = `${counted(repeats + overlaps, 'game')} repeated earlier draws, as with one seed. Those count once.`;
  return [
    `${ok ? 'Odds' : 'FAIL  Odds'} over ${counted(games, 'game')}`,
    ...tests.flatMap((test) =>
      paragraph(`  ${ODDS_RULES[test.name].padEnd(35)}`, `${verdictText(test)}; ${test.seen}`),
    ),
    ...(repeats + overlaps > 0 ? [sharing] : []),
  ].join('\n');
}

/** Unless `all` is asked for, a lone log that fails gets only its first problems, so that they stay on the screen. */
export function verdictsText({ ok, reports, statistics }: Verdicts, all = false): string {
  const parts = reports.map((report) => reportText(report, all));
  if (statistics.games > 0 && (all || ok || reports.length > 1)) parts.push(statisticsText(statistics));
  const odds = statistics.ok ? '' : "; together, their odds are not the exercise's";
  if (reports.length > 1) parts.push(countGrades(reports.map(gradeOf), 'log') + odds);
  return parts.join('\n\n');
}
