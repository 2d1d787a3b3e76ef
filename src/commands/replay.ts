import type { Command } from 'commander';
import { InputError, located } from '../core/input-error';
import { counted } from '../core/text';
import { replayProblem } from '../mazer/race/replay';
import { parseReplay } from '../mazer/race/replay-text';
import type { Speed } from '../mazer/rules/rules';
import { displayName, readText } from '../system/read-text';
import { examples, setupOf, speedOption } from './options';

async function showReplay(
  path: string,
  { check, speed }: { check?: boolean; speed?: Speed },
  command: Command,
): Promise<void> {
  const file = displayName(path);
  const replay = parseReplay(readText(path), file);
  if (check) {
    const problem = replayProblem(replay);
    if (problem) throw new InputError(`the replay does not hold: ${problem}`, { file });
    const { score, ticks, name, difficulty } = replay;
    console.log(
      located({ file }, `confirmed: ${score} points in ${counted(ticks, 'tick')} on ${name} at ${difficulty}`),
    );
    return;
  }
  const { launch } = await import('../ui/launch');
  await launch(setupOf(command), (app) => app.go.watchReplay('Replay', { ...replay, speed: speed ?? replay.speed }));
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('show a saved run, or confirm its score')
    .argument('<file>', 'a replay; "mazer --help" says where yours are kept')
    .option('--check', 'play it through with no screen, and confirm its score')
    .addOption(speedOption())
    .addHelpText('after', examples('mazer replay run.json', 'mazer replay run.json --check'))
    .action(showReplay);
}
