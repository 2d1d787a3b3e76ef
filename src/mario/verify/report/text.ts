import { located } from '../../../core/input-error';
import { counted, grouped, printable } from '../../../core/text';
import { fitted, widthOf, wrapText } from '../../../core/text-cells';
import type { OddsTest, Statistics } from '../odds/statistics';
import type { GridPair, Problem } from '../problem';
import type { OddsRule } from '../rulebook';
import { gradeOf, type Report } from './report';
import type { Verdicts } from './verdicts';

const WIDTH = 80;
const KIND_WIDTH = 9;
const MOST_QUOTED = 3 * (WIDTH - KIND_WIDTH - 4);

const TESTS: Readonly<Record<OddsRule, readonly [name: string, expected: string]>> = {
  goomba: ['Goomba fights', '80%'],
  koopa: ['Koopa fights', '65%'],
  boss: ['Boss fights', '50%'],
  directions: ['Directions', '25% each'],
  landing: ['Landing places', 'random'],
  power: ['Fights by power', 'alike'],
};

/** `lead` goes before the first line, and `under` before the others. */
export const paragraph = (lead: string, text: string, under = ' '.repeat(lead.length)): string[] =>
  wrapText(text, WIDTH - lead.length).map((line, index) => (index === 0 ? lead : under) + line);

const list = (title: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : ['', `  ${title}`, ...items.flatMap((item) => paragraph('  - ', item))];

/** Two grids side by side, with a mark on each row that differs. */
export function gridPairLines({ expected, found }: GridPair): string[] {
  const spaced = (row = ''): string => printable([...row].join(' '));
  const width = Math.max('expected'.length, ...expected.map((row) => widthOf(spaced(row)))) + 3;
  const rows = found.map(
    (row, index) => `${spaced(expected[index]).padEnd(width)}${spaced(row)}${row === expected[index] ? '' : '  <'}`,
  );
  return [`${'expected'.padEnd(width)}found`, ...rows];
}

function problemLines(file: string, { kind, line, message, quote, grids, count, lines }: Problem): string[] {
  const indent = ' '.repeat(2 + KIND_WIDTH);
  const others = lines.slice(1).join(', ') + (count > lines.length ? ', ...' : '');
  const also = lines.length > 1 ? `; also on ${lines.length > 2 ? 'lines' : 'line'} ${others}` : '';
  return [
    '',
    ...paragraph(`  ${kind.padEnd(KIND_WIDTH)}`, located({ file, line: line ?? undefined }, message)),
    ...(quote && !grids ? paragraph(`${indent}> `, fitted(printable(quote), MOST_QUOTED), `${indent}> `) : []),
    ...(grids ? gridPairLines(grids).map((row) => `${indent}  ${row}`) : []),
    ...(count > 1 ? paragraph(indent, `(${grouped(count)} times${also})`) : []),
  ];
}

function reportText(report: Report): string {
  const { file, ok, readable, games, moves, problems, readings, unchecked } = report;
  const head = `${gradeOf(report).toUpperCase()}  ${printable(file)}`;
  if (!readable) return `${head}: could not be read`;
  const length = `${games > 1 ? `${grouped(games)} games, ` : ''}${counted(moves, 'move')}`;
  return [
    `${head}: ${length}, ${ok ? 'no problems' : counted(problems.length, 'problem')}`,
    ...problems.flatMap((problem) => problemLines(file, problem)),
    ...list('Read as', Object.values(readings)),
    ...list('Not checked', unchecked),
  ].join('\n');
}

function verdictText({ verdict, draws, needed }: OddsTest): string {
  if (verdict === 'too little data') return `too little data: ${grouped(draws)} of ${grouped(needed)}`;
  return { fits: 'fits', differs: 'DIFFERS', 'not shown': 'some fights are not shown' }[verdict];
}

/** What the logs have in common, if anything. */
function sharingText({ repeats, overlaps }: Statistics): string | undefined {
  const parts = [
    repeats > 0 && `${counted(repeats, 'game repeats', 'games repeat')} an earlier one`,
    overlaps > 0 && `${counted(overlaps, 'game shares', 'games share')} draws with an earlier one`,
  ].filter((part) => part !== false);
  if (parts.length === 0) return undefined;
  return `${parts.join(', and ')}, as runs with one seed do. Shared draws count once.`;
}

const SEEN_WIDTH = 22;

function testLines(test: OddsTest): string[] {
  const row = (name: string, seen: string, expected = '', verdict = ''): string =>
    `  ${name.padEnd(17)}${seen.padEnd(SEEN_WIDTH + 2)}${expected.padEnd(9)}${verdict}`.trimEnd();
  const [name, expected] = TESTS[test.name];
  const [first, ...rest] = wrapText(test.seen, SEEN_WIDTH);
  return [row(name, first, expected, verdictText(test)), ...rest.map((seen) => row('', seen))];
}

function statisticsText(statistics: Statistics): string {
  const sharing = sharingText(statistics);
  return [
    `${statistics.ok ? 'Odds' : 'FAIL  Odds'} over ${counted(statistics.games, 'game')}`,
    '',
    `${' '.repeat(19)}${'Seen'.padEnd(SEEN_WIDTH + 2)}Asked`,
    ...statistics.tests.flatMap(testLines),
    ...(sharing ? ['', ...paragraph('  ', sharing)] : []),
  ].join('\n');
}

function countText({ reports, statistics }: Verdicts): string {
  const graded = (grade: string): number => reports.filter((report) => gradeOf(report) === grade).length;
  const unsure = graded('unsure') > 0 ? `, ${grouped(graded('unsure'))} unsure` : '';
  const odds = statistics.ok ? '' : "; together, their odds are not the exercise's";
  const passed = `${grouped(graded('pass'))} passed, ${grouped(graded('fail'))} failed`;
  return `${counted(reports.length, 'log')}: ${passed}${unsure}${odds}`;
}

export function verdictsText(verdicts: Verdicts): string {
  const { reports, statistics } = verdicts;
  const parts = reports.map(reportText);
  if (statistics.games > 0) parts.push(statisticsText(statistics));
  if (reports.length > 1) parts.push(countText(verdicts));
  return parts.join('\n\n');
}
