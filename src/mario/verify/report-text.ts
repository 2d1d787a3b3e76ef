import { DIRECTION_NAMES } from '../../core/direction';
import { located } from '../../core/input-error';
import { sum } from '../../core/numbers';
import { counted, grouped, printable } from '../../core/text';
import type { Problem } from './check/ledger';
import type { OddsTest, Statistics } from './statistics';
import type { Report } from './verify';

const WIDTH = 80;
const TEST_NAMES = { goomba: 'Goomba fights', koopa: 'Koopa fights', boss: 'Boss fights', directions: 'Directions' };

/** Breaks text at spaces. `lead` goes before the first line, and `indent` spaces before the others. */
function paragraph(lead: string, text: string, indent: number): string {
  const [first, ...words] = text.split(' ');
  const lines = [lead + first];
  for (const word of words) {
    if (lines[lines.length - 1].length + 1 + word.length > WIDTH) lines.push(' '.repeat(indent) + word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join('\n');
}

const list = (title: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : ['', `  ${title}`, ...items.map((item) => paragraph('  - ', item, 4))];

function problemText(file: string, { line, message, count, lines }: Problem): string {
  const text = paragraph('  ', located({ file, line: line ?? undefined }, message), 6);
  if (count === 1) return text;
  const others =
    lines.length > 1 ? `; also on lines ${lines.slice(1).join(', ')}${count > lines.length ? ', ...' : ''}` : '';
  return `${text}\n${paragraph('      ', `(${grouped(count)} times${others})`, 6)}`;
}

export function reportText({ file, ok, readable, moves, problems, readings, unchecked }: Report): string {
  if (!readable) return `FAIL  ${printable(file)}: could not be read`;
  const found = ok ? 'no problems' : counted(problems.length, 'problem');
  return [
    `${ok ? 'PASS' : 'FAIL'}  ${printable(file)}: ${counted(moves, 'move')}, ${found}`,
    ...(ok ? [] : ['', ...problems.map((problem) => problemText(file, problem))]),
    ...list('Read as', Object.values(readings)),
    ...list('Not checked', unchecked),
  ].join('\n');
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

function observed({ name, counts }: OddsTest): string {
  const total = sum(counts);
  if (total === 0) return 'none';
  if (name !== 'directions') return `won ${percent(counts[0], total)} of ${grouped(total)}`;
  return counted(total, 'step');
}

const expectation = ({ name, expected }: OddsTest): string =>
  `${expected[0] * 100}%${name === 'directions' ? ' each' : ''}`;

const spread = ({ counts }: OddsTest): string =>
  counts.map((count, way) => `${DIRECTION_NAMES[way]} ${percent(count, sum(counts))}`).join(', ');

function verdictText({ verdict, needed }: OddsTest): string {
  if (verdict === 'too little data') return `too little data: needs ${grouped(needed)}`;
  return { fits: 'fits', differs: 'DIFFERS', 'not shown': 'losses are not logged' }[verdict];
}

/** A failed test as one sentence. */
export function failureText(test: OddsTest): string {
  const seen = test.name === 'directions' ? spread(test) : observed(test);
  return `${TEST_NAMES[test.name]}: ${seen}, too far from the brief's ${expectation(test)} to be chance`;
}

export function statisticsText({ ok, games, tests }: Statistics): string {
  const widest = Math.max(...tests.map((test) => observed(test).length));
  const row = (name: string, seen: string, brief: string, verdict: string): string =>
    `  ${name.padEnd(15)}${seen.padEnd(widest + 2)}${brief.padEnd(10)}${verdict}`.trimEnd();
  const directions = tests.filter(({ name, counts }) => name === 'directions' && sum(counts) > 0);
  return [
    `${ok ? 'Odds' : 'FAIL  Odds'} over ${counted(games, 'game')}`,
    '',
    row('', 'Seen', 'Brief', ''),
    ...tests.map((test) => row(TEST_NAMES[test.name], observed(test), expectation(test), verdictText(test))),
    ...directions.map((test) => row('', spread(test), '', '')),
  ].join('\n');
}

export function summaryText(reports: readonly Report[], statistics: Statistics): string {
  const passed = reports.filter(({ ok }) => ok).length;
  const odds = statistics.ok ? '' : "; together, their odds are not the brief's";
  const failed = reports.length - passed;
  return `${counted(reports.length, 'log')}: ${grouped(passed)} passed, ${grouped(failed)} failed${odds}`;
}
