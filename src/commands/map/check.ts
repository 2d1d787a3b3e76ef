import type { Command } from 'commander';
import { attempt, InputError, located } from '../../core/input-error';
import { jsonLine } from '../../core/json';
import { counted } from '../../core/text';
import { describeProblems, judgeMap, type MapVerdict } from '../../mazer/map/verdict';
import { describePar } from '../../mazer/par/par';
import { rulesOf } from '../../mazer/rules/course';
import type { Difficulty } from '../../mazer/rules/rules';
import type { Setup } from '../../store/config/load';
import { findMap, mapTextOf } from '../../store/library';
import { recogniseMaze, resizeOffer } from '../../store/maze-file';
import { parNow } from '../../store/par-table';
import { print } from '../../system/process/standard-output';
import { displayName } from '../../system/read-text';
import { expandWildcards } from '../../system/typed-path';
import { difficultyOption, examples, setupOf } from '../options';

function jsonOf(file: string, { ok, problems, food, par, clearable }: MapVerdict, difficulty: Difficulty): string {
  const figures = par?.verdict === 'clearable' ? { ticks: par.ticks, score: par.score, exact: par.exact } : null;
  const tooFar = par && !ok ? [{ line: 1, column: 1, message: `this map ${describePar(par, difficulty)}` }] : [];
  return jsonLine({ file, ok, problems: [...problems, ...tooFar], food, par: figures, difficulty, clearable });
}

function wordsOf(file: string, text: string, { problems, food, par }: MapVerdict, difficulty: Difficulty): string {
  if (!par)
    return [...describeProblems(file, text, problems), located({ file }, counted(problems.length, 'problem'))].join(
      '\n',
    );
  const verdict =
    par.verdict === 'clearable'
      ? `ok, can be cleared at ${difficulty}; ${food} food,`
      : `well formed, with ${food} food, but`;
  return located({ file }, `${verdict} ${describePar(par, difficulty)}`);
}

/** Prints one map's result, and tells whether it passed. */
function checkOne(name: string, { home, config }: Setup, json: boolean): boolean {
  const file = displayName(name);
  const { difficulty } = config;
  const source = attempt(() => findMap(name, home));
  const text = source instanceof InputError ? source : attempt(() => mapTextOf(source));
  const path = (source instanceof InputError ? undefined : source.path) ?? name;
  if (text instanceof InputError) {
    const advice = recogniseMaze(path)?.advice;
    const problems = [{ line: null, column: null, message: advice ?? text.reason }];
    if (json) print(jsonLine({ file, ok: false, problems, food: 0, par: null, difficulty, clearable: null }));
    console.error(advice ? located({ file }, advice) : text.message);
    return false;
  }

  const verdict = judgeMap(text, rulesOf(config), parNow);
  const advice = verdict.problems.length > 0 && recogniseMaze(path, text)?.advice;
  if (advice) {
    const foreign = { ...verdict, food: 0, problems: [{ line: 1, column: 1, message: advice }] };
    print(json ? jsonOf(file, foreign, difficulty) : located({ file }, advice));
  } else print(json ? jsonOf(file, verdict, difficulty) : wordsOf(file, text, verdict, difficulty));
  const offer = !json && verdict.problems.length > 0 && resizeOffer(path, text);
  if (offer) print(located({ file }, offer));
  return verdict.ok;
}

function checkMaps(names: string[], { json = false }: { json?: boolean }, command: Command): void {
  const setup = setupOf(command);
  for (const name of names.flatMap((name) => expandWildcards(name))) {
    if (!checkOne(name, setup, json)) process.exitCode = 1;
  }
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
