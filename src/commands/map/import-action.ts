import { attempt, InputError, located } from '../../core/input-error';
import { printable } from '../../core/text';
import { type ConvertOptions, convert } from '../../mazer/map/import/convert';
import { type Clues, describeMaze } from '../../mazer/map/import/source-maze';
import { FOOD, formatMap } from '../../mazer/rules/map';
import { openMaze } from '../../store/maze-file';
import { commandLine } from '../../system/process/shell-words';
import { print, writeOutput } from '../../system/process/standard-output';
import { displayName, STANDARD_STREAM } from '../../system/read-text';
import { isSameFile, writeText } from '../../system/write-file';
import { refuseToReplace } from '../options';

interface ImportOptions extends Clues, ConvertOptions {
  readonly force?: boolean;
}

export async function importMap(path: string, out: string, options: ImportOptions): Promise<void> {
  const file = displayName(path);
  const isPiped = out === STANDARD_STREAM;
  if (!isPiped && isSameFile(path, out)) {
    throw new InputError('this is the maze itself, which is never changed; choose another name', { file: out });
  }
  if (!isPiped) refuseToReplace(out, options.force);

  const parseWith = await openMaze(path);
  const outcome = attempt(() => {
    const maze = parseWith(options);
    return { maze, ...convert(maze, options) };
  });
  if (outcome instanceof InputError) throw new InputError(outcome.reason, { file });

  const { maze, board, notes } = outcome;
  if (isPiped) await writeOutput(formatMap(board));
  else await writeText(out, formatMap(board));
  const summary = `${board.positionsOf(FOOD).length} food, can be cleared at normal`;
  const report = [
    located({ file }, describeMaze(maze)),
    ...[...maze.notes, ...notes].map((note) => `  ${printable(note)}`),
    isPiped ? summary : located({ file: out }, `${summary}; play it with: ${commandLine(['play', out])}`),
  ];
  (isPiped ? console.error : print)(report.join('\n'));
}
