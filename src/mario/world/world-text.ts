import { InputError } from '../../core/input-error';
import { counted, quoted } from '../../core/text';
import { FIELD_NAMES, valueProblem, WORLD_FIELDS, type World, type WorldField, worldOf, worldProblem } from './world';
import { type Entry, fieldsNamedBy, isNumber, readWorldLine, THOUSANDS, type WorldLine } from './world-line';

const COUNT = WORLD_FIELDS.length;
/** Whatever lies further down is prose. */
const MOST_LINES = 2000;
const ORDER = WORLD_FIELDS.join(', ');

const hasSign = ({ text }: WorldLine): boolean => /[:=]/.test(text);

/**
 * A title such as "World 1" or "Date: 2024" has the form of a labelled value. Unless it plainly sets one of ours, as
 * "Levels: 3" does, it is a title if there are eight values without it, or if it is not written like the next one.
 */
function isTitle(line: WorldLine, below: readonly WorldLine[]): boolean {
  const { entries, isWordy } = line;
  if (entries.length !== 1) return entries.length === 0;
  const [{ label }] = entries;
  const valueLines = below.filter((other) => other.entries.length > 0);
  const [next] = valueLines;
  const isLikeNext = next?.isWordy && hasSign(next) === hasSign(line);
  const setsOurs = fieldsNamedBy(label).length > 0 && (hasSign(line) || isLikeNext);
  if (!isWordy || setsOurs) return false;
  if (valueLines.flatMap((other) => other.entries).length >= COUNT) return true;
  // "3 levels" is a count, and "Level 3" is a name.
  return next !== undefined && !isLikeNext && !/levels|^l$/i.test(label);
}

function notANumber(line: WorldLine, found: number, file: string): InputError {
  const words = line.text.split(/[\s,;]+/).filter(Boolean);
  const stray = words.findIndex((word) => !isNumber(word));
  const inList = stray > 0 && words.length >= COUNT - found && found + stray < COUNT;
  const [culprit, field] = inList ? [words[stray], found + stray] : [line.text.trim(), found];
  const reason = `${quoted(culprit)} is not a number; write ${FIELD_NAMES[WORLD_FIELDS[field]]} in digits`;
  return new InputError(reason, { file, line: line.number });
}

/** The values, without a title above them or prose below. */
function findEntries(lines: readonly WorldLine[], file: string): Entry[] {
  const first = lines.findIndex((line, index) => !isTitle(line, lines.slice(index + 1, index + 100)));
  const found: Entry[] = [];
  for (const line of first < 0 ? lines : lines.slice(first)) {
    if (line.isProse && found.length < COUNT) throw notANumber(line, found.length, file);
    // "20 is a good share" reads like a labelled value. Below eight plain ones it is prose.
    const isRemark = found.length >= COUNT && line.isWordy && !lines[found[COUNT - 1].line - 1].isWordy;
    if (line.isProse || isRemark || found.length > COUNT) break;
    found.push(...line.entries);
  }
  return found;
}

/** Labels can also stand apart: in a heading or comment that lists all eight, or in a comment above each value. */
function labelsOf(entries: readonly Entry[], lines: readonly WorldLine[]): string[] {
  const lineAbove = ({ line }: Entry) => lines[line - 2] as WorldLine | undefined;
  const heading = [lines[entries[0].line - 1].comment, lineAbove(entries[0])?.text ?? '']
    .map((text) => text.split(/[,;\t]/.test(text) ? /[,;\t]/ : ' ').map((word) => word.trim()))
    .map((words) => words.filter((word) => fieldsNamedBy(word).length > 0))
    .find((words) => words.length === COUNT);
  const eachHasComment = entries.every((entry) => lineAbove(entry)?.entries.length === 0 && lineAbove(entry)?.comment);
  return entries.map(
    (entry, index) => heading?.[index] ?? (entry.label || (eachHasComment ? (lineAbove(entry)?.comment ?? '') : '')),
  );
}

function readValue({ number, line }: Entry, label: string, field: WorldField, file: string): number {
  const refuse = (reason: string) => new InputError(reason, { file, line });
  const named = fieldsNamedBy(label);
  if (named.length > 0 && !named.includes(field)) {
    throw refuse(`the label ${quoted(label)} stands where ${FIELD_NAMES[field]} belongs; the order is ${ORDER}`);
  }
  if (/^(hundred|thousand|million)/i.test(label)) throw refuse(`write ${FIELD_NAMES[field]} in digits alone`);
  const digits = THOUSANDS.test(number) ? number.replaceAll(',', '') : number.replace(',', '.');
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) {
    throw refuse(`${quoted(number)} could be a fraction or thousands; write ${FIELD_NAMES[field]} in digits alone`);
  }
  const value = Number(digits.replace(/^[\u2212\u2013]/, '-')) + 0;
  if (Number.isNaN(value)) throw refuse(`${quoted(number)} is not a number; write ${FIELD_NAMES[field]} in digits`);
  const problem = valueProblem(field, value);
  if (problem) throw refuse(problem);
  return value;
}

/** Reads a world file, or throws an error that names the line and the cause. */
export function parseWorld(text: string, file: string): World {
  const lines = text.split('\n', MOST_LINES).map((line, index) => readWorldLine(line, index + 1));
  const entries = findEntries(lines, file);
  if (entries.length === 0) {
    throw new InputError(`the file is empty; a world is eight numbers: ${ORDER}`, { file, line: 1 });
  }
  const labels = labelsOf(entries, lines);
  if (entries.length > COUNT) {
    const { number, line } = entries[COUNT];
    throw new InputError(`a ninth value, ${quoted(number)}; a world has only eight: ${ORDER}`, { file, line });
  }
  if (entries.length < COUNT) {
    const title = lines.find((line) => (line.isProse || line.entries[0]) && line.number < entries[0].line);
    const verdict = title?.isProse ? 'is not a number' : 'is a title';
    const aside = title ? ` (line ${title.number}, ${quoted(title.text.trim())}, ${verdict})` : '';
    const missing = `${FIELD_NAMES[WORLD_FIELDS[entries.length]]} is missing`;
    const reason = `${missing}: found ${counted(entries.length, 'value')}${aside}; give all eight: ${ORDER}`;
    throw new InputError(reason, { file, line: entries[entries.length - 1].line + 1 });
  }
  const world = worldOf(entries.map((entry, index) => readValue(entry, labels[index], WORLD_FIELDS[index], file)));
  const problem = worldProblem(world);
  if (problem) throw new InputError(problem.message, { file, line: entries[WORLD_FIELDS.indexOf(problem.field)].line });
  return world;
}

/** The world that a word such as `3-10-3-25-47-8-8-12` spells out, or `undefined` for any other word. */
export function parseSpelledWorld(word: string): World | undefined {
  if (!/^\d+(-\d+){7}$/.test(word)) return undefined;
  const world = worldOf(word.split('-').map(Number));
  const problem = worldProblem(world);
  if (problem) throw new InputError(problem.message, { file: word });
  return world;
}
