import type { Command } from 'commander';
import { InputError, located } from '../../core/input-error';
import { counted, listed, printable } from '../../core/text';
import type { ImportRequest, MazeImport } from '../../mazer/map/import/import-maze';
import { goalWords } from '../../mazer/map/import/meanings';
import { describeMaze, MEANINGS, marksIn, type SourceDrawing } from '../../mazer/map/import/source-maze';
import { FOOD, formatMap, MOST_FOOD } from '../../mazer/rules/map';
import { openMaze } from '../../store/maze-file';
import { commandLine } from '../../system/process/shell-words';
import { print, writeOutput } from '../../system/process/standard-output';
import { displayName, STANDARD_STREAM } from '../../system/read-text';
import { isSameFile, writeText } from '../../system/write-file';
import { examples, refuseToReplace, wholeNumber } from '../options';

interface ImportOptions extends ImportRequest {
  readonly accept?: boolean;
  readonly force?: boolean;
}

const flagsOf = (options: object): string[] =>
  Object.entries(options).flatMap(([flag, value]) =>
    value === undefined ? [] : value === true ? [`--${flag}`] : [`--${flag}`, `${value}`],
  );

/** A clause for each meaning, which between them name every mark. */
export function accountOf(drawing: SourceDrawing): string[] {
  const groups = MEANINGS.map((meaning) => marksIn(drawing).filter((mark) => mark.meaning === meaning));
  const [wall, floor, start, food] = groups.map((marks) => listed(marks.map(({ name }) => name)));
  const leftOut = listed(groups[4].map(({ name, count }) => (count ? `${name} (${counted(count, 'cell')})` : name)));
  return [
    start && `took ${start} for the start`,
    food && `took ${food} for ${goalWords(groups[3])}`,
    `took ${[wall && `${wall} for wall`, floor && `${floor} for floor`].filter(Boolean).join(', and ')}`,
    leftOut && `took ${leftOut} for floor too`,
  ].filter((clause) => clause !== '');
}

/** The map as it would be, each question, and what each answer means above its whole command line. */
function questionLines(
  { conversion, questions, answers }: MazeImport,
  path: string,
  out: string,
  options: ImportOptions,
): string[] {
  const answering = (answer = {}) =>
    `  ${commandLine(['map', 'import', path, out, ...flagsOf({ ...options, ...answer, accept: true })])}`;
  return [
    ...(conversion ? ['', ...conversion.board.toLines().map((row) => row.replaceAll('b', ' ').trimEnd()), ''] : []),
    ...questions.map(({ text }) => located({ file: displayName(path) }, text)),
    ...(conversion ? ['Nothing is written yet. To take the map as shown:', answering()] : []),
    ...answers.flatMap(({ clues, label }) => [`If ${printable(label)}:`, answering(clues)]),
  ];
}

async function importMap(path: string, out: string, options: ImportOptions): Promise<void> {
  const isPiped = out === STANDARD_STREAM;
  if (!isPiped && isSameFile(path, out)) {
    throw new InputError('this is the maze itself, which is never changed; choose another name', { file: out });
  }
  if (!isPiped) refuseToReplace(out, options.force);

  const outcome = await openMaze(path)(options);
  const { maze, conversion, questions } = outcome;
  const report = [
    located({ file: displayName(path) }, describeMaze(maze)),
    ...[...accountOf(maze.drawing), ...maze.notes, ...(conversion?.notes ?? [])].map((note) => `  ${printable(note)}`),
  ];
  if (!conversion || (questions.length > 0 && !options.accept)) {
    console.error([...report, ...questionLines(outcome, path, out, options)].join('\n'));
    process.exitCode = 1;
    return;
  }
  const summary = `${conversion.board.positionsOf(FOOD).length} food, can be cleared at normal`;
  if (isPiped) await writeOutput(formatMap(conversion.board));
  else await writeText(out, formatMap(conversion.board));
  report.push(isPiped ? summary : located({ file: out }, `${summary}; play it with: ${commandLine(['play', out])}`));
  (isPiped ? console.error : print)(report.join('\n'));
}

export function addMapImport(map: Command): void {
  map
    .command('import')
    .description("make a map of another program's maze, a drawing in text, or a picture")
    .argument('<file>', 'the maze, or - for text on standard input; it is never changed')
    .argument('<out>', 'where to write the map, or - for standard output')
    .option('--level <number>', 'which maze, in a file of several', wholeNumber({ least: 1, most: 1_000_000 }))
    .option('--lines <first-last>', 'which lines of the file the maze is on')
    .option('--food <count>', `how much food in all, up to ${MOST_FOOD}`, wholeNumber({ least: 1, most: MOST_FOOD }))
    .option('--seed <seed>', 'any text; it places a missing start and food (default: 1)')
    .option('--crop', 'take the 24×80 round the start, instead of making a large map')
    .option('--wall <characters>', 'what the walls are drawn with; in a picture, dark, light or a colour like 2121de')
    .option('--tiles', 'take each character for a whole cell, even _ and |')
    .option('--floor <characters>', 'characters, or colours, that are only floor')
    .option('--start <mark>', "the start's character or colour, its ROW,COLUMN in the drawing, or none")
    .option('--goal <marks>', 'the characters or colours that become food, a ROW,COLUMN, or none')
    .option('--accept', 'take every guess, instead of asking')
    .option('--force', 'replace OUT if it exists')
    .addHelpText(
      'after',
      examples(
        'mazer map import maze.png maze.txt',
        'mazer map import pack.xsb crates.txt --level 3 --food 8',
        'mazer map import grid.csv grid.txt --wall 0 --start 2,2',
      ),
    )
    .action(importMap);
}
