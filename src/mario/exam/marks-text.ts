import { counted, grouped, printable } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { gridPairLines, paragraph } from '../verify/report/text';
import { valuesOf } from '../world/world';
import type { Finding } from './findings';
import { EXAM_RULE_NAMES, EXAM_RULES, type ExamMarks, type RuleStanding } from './marks';

const WIDTH = 80;
const INDENT = '    ';
const COLUMN_WIDTH = (WIDTH - 2) / 2;

const SEEDING_NOTES = {
  fresh: undefined,
  clock: undefined,
  fixed: 'Note: it plays the same game every time. Is its random generator seeded?',
};

/** How much is said of each fault. Where the screen is short of room, less is. */
enum Detail {
  Title,
  Message,
  Quote,
  Grids,
}

const rulesThat = ({ rules }: ExamMarks, standing: RuleStanding) =>
  EXAM_RULE_NAMES.filter((rule) => rules[rule] === standing);

/** Down the left column, then down the right. */
function ruleList(heading: string, labels: readonly string[]): string[] {
  if (labels.length === 0) return [];
  const height = Math.ceil(labels.length / 2);
  const row = (label: string, index: number) => `  ${label.padEnd(COLUMN_WIDTH - 1)} ${labels[height + index] ?? ''}`;
  return [heading, ...labels.slice(0, height).map((label, index) => row(label, index).trimEnd())];
}

function evidenceLines({ runs, isPooled, log, line, world }: Finding, allRuns: number): string[] {
  const often = isPooled ? `over ${counted(runs, 'long game')}` : `in ${runs} of ${counted(allRuns, 'run')}`;
  const place =
    log === null ? `world ${valuesOf(world).join(' ')}` : printable(log) + (line === null ? '' : `:${line}`);
  // A path is never wrapped, so that it can be copied or clicked.
  const whole = `${INDENT}${often}; see ${place}`;
  return whole.length <= WIDTH ? [whole] : [`${INDENT}${often}; see`, INDENT + place];
}

function findingLines(finding: Finding, detail: Detail, allRuns: number): string[] {
  const { title, message, quote, grids } = finding;
  const showsGrids = grids !== undefined && detail >= Detail.Grids;
  const showsQuote = quote !== undefined && detail >= Detail.Quote;
  return [
    ...paragraph('  - ', printable(detail >= Detail.Message ? message : title)),
    ...(showsQuote ? paragraph(`${INDENT}> `, fitted(printable(quote), 2 * (WIDTH - 10)), `${INDENT}> `) : []),
    ...(showsGrids ? gridPairLines(grids).map((row) => `${INDENT}  ${row}`) : []),
    ...evidenceLines(finding, allRuns),
  ];
}

function faultLines({ problems, runs }: ExamMarks, detail: Detail): string[] {
  const headingOf = ({ kind, rule }: Finding) =>
    `${kind === 'unread' ? 'Could not tell' : 'Broken'}: ${EXAM_RULES[rule]}`;
  return problems.flatMap((finding, index) => [
    ...(index > 0 && headingOf(problems[index - 1]) === headingOf(finding) ? [] : [headingOf(finding)]),
    ...findingLines(finding, detail, runs),
  ]);
}

function verdictLine(marks: ExamMarks): string {
  const { ok, runs, moves, seconds } = marks;
  const [held, broken, unseen] = (['held', 'broken', 'not seen'] as const).map((one) => rulesThat(marks, one).length);
  const others = [broken > 0 && `${broken} broken`, unseen > 0 && `${unseen} not seen`].filter(Boolean);
  const rules = ok ? `all ${held} rules held` : [`${counted(held, 'rule')} held`, ...others].join(', ');
  const grade = ok ? 'PASS' : broken > 0 ? 'FAIL' : 'UNSURE';
  return `${grade}  ${rules} (${counted(runs, 'run')}, ${grouped(moves)} moves, ${seconds} s)`;
}

/** The report, in the fullest form that fits in so many rows. What to mend comes last, so that it is always in view. */
export function marksText(marks: ExamMarks, rows: number): string {
  const labels = (standing: RuleStanding) => rulesThat(marks, standing).map((rule) => EXAM_RULES[rule]);
  const note = SEEDING_NOTES[marks.seeding];
  const formOf = (detail: Detail, isSpaced: boolean): string[] =>
    [
      ruleList('Held', labels('held')),
      ruleList('Not seen', labels('not seen')),
      faultLines(marks, detail),
      [...(note ? [note] : []), verdictLine(marks)],
    ]
      .filter((part) => part.length > 0)
      .flatMap((part, index) => (isSpaced && index > 0 ? ['', ...part] : part));
  const forms = [Detail.Grids, Detail.Quote, Detail.Message, Detail.Title].flatMap((detail) =>
    [true, false].map((isSpaced) => formOf(detail, isSpaced)),
  );
  // If none fits, the rules that held scroll away, and the faults may as well be told properly.
  return (forms.find((form) => form.length <= rows) ?? formOf(Detail.Message, true)).join('\n');
}
