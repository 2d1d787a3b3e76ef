import { counted, grouped, printable } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { evidenceLines, firstMoveLines, fullestWithin, MOST_SHOWN, paragraph, WIDTH } from '../verify/report/text';
import { valuesOf } from '../world/world';
import { EXAM_RULE_NAMES, EXAM_RULES, type ExamResult, type Finding, type RuleStanding } from './result';

const INDENT = '  ';
const COLUMN_WIDTH = (WIDTH - 2) / 2;

const FIXED_SEED_NOTE = 'Note: it plays the same game every time. Is its random generator seeded?';

const rulesThat = ({ rules }: ExamResult, standing: RuleStanding) =>
  EXAM_RULE_NAMES.filter((rule) => rules[rule] === standing);

/** Down the left column, then down the right. */
function ruleList(heading: string, labels: readonly string[]): string[] {
  if (labels.length === 0) return [];
  const height = Math.ceil(labels.length / 2);
  const row = (label: string, index: number) => `  ${label.padEnd(COLUMN_WIDTH - 1)} ${labels[height + index] ?? ''}`;
  return [heading, ...labels.slice(0, height).map((label, index) => row(label, index).trimEnd())];
}

function placeLines({ runs, isPooled, log, line, world }: Finding, allRuns: number): string[] {
  const often = isPooled ? `over ${counted(runs, 'long game')}` : `in ${runs} of ${counted(allRuns, 'run')}`;
  const place =
    log === null ? `world ${valuesOf(world).join(' ')}` : printable(log) + (line === null ? '' : `:${line}`);
  // A path is never wrapped, so that it can be copied or clicked.
  const whole = `${INDENT}${often}; ${log === null ? 'first on the' : 'see'} ${place}`;
  return whole.length <= WIDTH ? [whole] : [`${INDENT}${often}; see`, INDENT + place];
}

function findingLines(finding: Finding, whole: boolean, allRuns: number): string[] {
  const { kind, message, quote, quotes } = finding;
  const lastWords = quote !== undefined && !quotes ? [`${INDENT}> ${fitted(printable(quote), WIDTH - 4)}`] : [];
  return [
    ...paragraph('', `${kind === 'unread' ? 'Could not tell' : 'Broken'}: ${printable(message)}`, INDENT),
    ...lastWords,
    ...evidenceLines(quotes, INDENT, whole),
    ...placeLines(finding, allRuns),
  ];
}

function verdictLine(result: ExamResult): string {
  const { ok, runs, seconds } = result;
  const [held, broken, unseen] = (['held', 'broken', 'not seen'] as const).map((one) => rulesThat(result, one).length);
  const others = [broken > 0 && `${broken} broken`, unseen > 0 && `${unseen} not checked`];
  const rules = [held > 0 && `no fault seen in ${counted(held, 'rule')}`, ...others].filter(Boolean).join(', ');
  const grade = ok ? 'PASS' : broken > 0 ? 'FAIL' : 'UNSURE';
  return `${grade}  ${rules} (${counted(runs, 'run')}, ${seconds} s)`;
}

/**
 * The report, in the fullest form that fits in so many rows. Unless `all` is asked for, a program with problems gets
 * only the first few, and no list of the rules.
 */
export function resultText(result: ExamResult, rows: number, all = false): string {
  const { problems, firstMove, seeding, runs } = result;
  const labels = (standing: RuleStanding) => rulesThat(result, standing).map((rule) => EXAM_RULES[rule]);
  const shown = all ? problems : problems.slice(0, MOST_SHOWN);
  const more = problems.length - shown.length;
  const listsRules = all || problems.length === 0;
  const rest = more > 0 ? `Mend these first. --all shows ${grouped(more)} more, and` : '--all shows';
  const closing = [
    ...(seeding === 'fixed' ? [FIXED_SEED_NOTE] : []),
    ...(listsRules ? [] : [`${rest} every rule.`]),
    verdictLine(result),
  ];
  return fullestWithin(all ? Infinity : rows, (whole, isSpaced) =>
    [
      ...(listsRules ? [ruleList('No fault seen', labels('held')), ruleList('Not checked', labels('not seen'))] : []),
      firstMove ? firstMoveLines(firstMove, 'In the first log below, move 1') : [],
      ...shown.map((finding) => findingLines(finding, whole, runs)),
      closing,
    ]
      .filter((part) => part.length > 0)
      .flatMap((part, index) => (isSpaced && index > 0 ? ['', ...part] : part)),
  );
}
