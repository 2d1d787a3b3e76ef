import { located } from '../../../core/input-error';
import { counted, grouped, printable } from '../../../core/text';
import { wrapText } from '../../../core/text-cells';
import type { OddsTest, Statistics } from '../odds/statistics';
import type { Problem } from '../problem';
import type { OddsRule } from '../rulebook';
import { type Detail, evidenceLines, fullestWithin, MOST_SHOWN, paragraph } from './problem-text';
import { type FirstMove, gradeOf, type Report } from './report';
import type { Verdicts } from './verdicts';

const KIND_WIDTH = 9;
/** A small terminal's, less one for the prompt. */
const SCREEN_ROWS = 23;

const TESTS: Readonly<Record<OddsRule, readonly [name: string, expected: string]>> = {
  goomba: ['Goomba fights', '80%'],
  koopa: ['Koopa fights', '65%'],
  boss: ['Boss fights', '50%'],
  directions: ['Directions', '25% each'],
  landing: ['Landing places', 'random'],
  power: ['Fights by power', 'alike'],
};

const list = (title: string, items: readonly (string | undefined)[]): string[] =>
  items.some(Boolean) ? ['', title, ...items.flatMap((item) => (item ? paragraph('- ', item) : []))] : [];

function problemLines(file: string, problem: Problem, detail: Detail, all: boolean): string[] {
  const { kind, line, message, count, lines } = problem;
  const others = all && lines.length > 1 ? `: lines ${lines.join(', ')}${count > lines.length ? ', ...' : ''}` : '';
  const often = count > 1 ? ` (${grouped(count)} times${others})` : '';
  const text = located({ file, line: line ?? undefined }, message) + often;
  return [...paragraph(kind.padEnd(KIND_WIDTH), text), ...evidenceLines(problem, ' '.repeat(KIND_WIDTH), detail)];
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
  return fullestWithin(all ? Infinity : SCREEN_ROWS, (detail, isSpaced) => {
    const gap = isSpaced ? [''] : [];
    return [
      `${head}: ${length}, ${ok ? 'no problems' : counted(problems.length, 'problem')}`,
      ...(firstMove ? firstMoveLines(firstMove) : []),
      ...shown.flatMap((problem) => [...gap, ...problemLines(name, problem, detail, all)]),
      ...(more > 0 ? [...gap, `Mend these first. --all shows ${grouped(more)} more.`] : []),
      ...(ok || all ? [...list('Read as', Object.values(readings)), ...list('Not checked', unchecked)] : []),
    ];
  });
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

/** Unless `all` is asked for, a lone log that fails gets only its first problems, so that they stay on the screen. */
export function verdictsText(verdicts: Verdicts, all = false): string {
  const { ok, reports, statistics } = verdicts;
  const parts = reports.map((report) => reportText(report, all));
  if (statistics.games > 0 && (all || ok || reports.length > 1)) parts.push(statisticsText(statistics));
  if (reports.length > 1) parts.push(countText(verdicts));
  return parts.join('\n\n');
}
