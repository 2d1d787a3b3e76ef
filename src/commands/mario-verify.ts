import type { Command } from 'commander';
import { loadWorld, resolveWorld } from '../store/library';
import { displayName, STANDARD_STREAM } from '../system/read-text';
import { examples } from './options';

interface VerifyOptions {
  readonly world?: string;
  readonly json?: boolean;
}

async function verify(paths: string[], options: VerifyOptions, command: Command): Promise<void> {
  // Loaded only now, so that no other command pays for compiling the log reader's patterns.
  const { readStream } = await import('../system/read-stream');
  const { verifyLog } = await import('../mario/verify/verify');
  const { judgeTogether, refusals, verdictsJson } = await import('../mario/verify/report/verdicts');
  const { verdictsText } = await import('../mario/verify/report/text');

  if ([...paths, options.world].filter((path) => path === STANDARD_STREAM).length > 1) {
    command.error('error: standard input can be read only once; give "-" for one file at most');
  }
  const world = options.world === undefined ? undefined : loadWorld(resolveWorld(options.world)).world;
  const verdicts = judgeTogether(paths.map((path) => verifyLog(readStream(path), displayName(path), { world })));
  if (!verdicts.ok) process.exitCode = 1;
  for (const refusal of refusals(verdicts)) console.error(refusal);
  console.log(options.json ? verdictsJson(verdicts) : verdictsText(verdicts));
}

export function addMarioVerify(mario: Command): void {
  mario
    .command('verify')
    .description("check logs, from any program, against Mario's rules")
    .argument('<log...>', 'log files, or - for standard input')
    .option('--world <world>', 'the world that was played: a file or a shipped name')
    .option('--json', 'print one JSON object for each log')
    .addHelpText('after', examples('mazer mario verify game.log', 'mazer mario verify logs/*.txt --world world.txt'))
    .action(verify);
}
