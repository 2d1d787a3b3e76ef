import type { Command } from 'commander';
import { attempt, InputError, located } from '../core/input-error';
import { jsonLine } from '../core/json';
import { counted } from '../core/text';
import { describeProblems } from '../mazer/map/check-report';
import { judgeMap } from '../mazer/map/verdict';
import { describePar } from '../mazer/par/par-text';
import { rulesOf } from '../mazer/rules/course';
import type { Setup } from '../store/config/load';
import { findMap, mapTextOf } from '../store/library';
import { displayName } from '../system/read-text';
import { parNow } from '../workers/par-table';
import { difficultyOption, examples, setupOf } from './options';

/** Prints one map's result, and tells whether it passed. */
function checkOne(name: string, { home, config }: Setup, json: boolean): boolean {
  const file = displayName(name);
  const { difficulty } = config;
  const text = attempt(() => mapTextOf(findMap(name, home)));
  if (text instanceof InputError) {
    const problems = [{ line: null, column: null, message: text.reason }];
    if (json) console.log(jsonLine({ file, ok: false, problems, food: 0, par: null, difficulty, clearable: null }));
    console.error(text.message);
    return false;
  }

  const { food, problems, par, ok, clearable } = judgeMap(text, rulesOf(config), parNow);
  if (json) {
    const figures = par?.verdict === 'clearable' ? { ticks: par.ticks, score: par.score, exact: par.exact } : null;
    const tooFar = par && !ok ? [{ line: 1, column: 1, message: `this map ${describePar(par, difficulty)}` }] : [];
    console.log(jsonLine({ file, ok, problems: [...problems, ...tooFar], food, par: figures, difficulty, clearable }));
  } else if (!par) {
    console.log(
      [...describeProblems(file, text, problems), located({ file }, counted(problems.length, 'problem'))].join('\n'),
    );
  } else {
    const verdict =
      par.verdict === 'clearable'
        ? `ok, can be cleared at ${difficulty}; ${food} food,`
        : `well formed, with ${food} food, but`;
    console.log(located({ file }, `${verdict} ${describePar(par, difficulty)}`));
  }
  return ok;
}

function checkMaps(names: string[], { json = false }: { json?: boolean }, command: Command): void {
  const setup = setupOf(command);
  for (const name of names) if (!checkOne(name, setup, json)) process.exitCode = 1;
}

export function addMapCheck(map: Command): void {
  map
    .command('check')
    .description("report all of a map's problems, and its par")
    .argument('<map...>', 'files, names from "mazer map list", or - for standard input')
    .addOption(difficultyOption())
    .option('--json', 'print one JSON object for each map')
    .addHelpText('after', examples('mazer map check my-map.txt', 'mazer map check spiral oak --difficulty hard'))
    .action(checkMaps);
}
