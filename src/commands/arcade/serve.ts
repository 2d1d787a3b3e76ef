import { type Command, InvalidArgumentError } from 'commander';
import { serve } from '../../arcade/serve';
import { examples, setupOf, wholeNumber } from '../options';

/** An empty address would mean every address, which nobody should get by a slip. */
function address(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give an address, such as 127.0.0.1 or 0.0.0.0.');
  return text.trim().replace(/^\[(.*)\]$/, '$1');
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('host an arcade, where friends play and race over SSH')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 is all of them', address, '127.0.0.1')
    .option('--port <number>', 'the port to listen on', wholeNumber({ least: 0, most: 65_535 }), 2222)
    .option('--max-players <number>', 'how many may be in at once', wholeNumber({ least: 1, most: 10_000 }), 100)
    .option('--password-file <file>', 'everyone must give the password that is in this file')
    .addHelpText(
      'after',
      examples('mazer serve', 'mazer serve --host 0.0.0.0 --password-file secret.txt --club ~/Sync/mazer'),
    )
    .action((_options: object, command: Command) => serve(setupOf(command), command.optsWithGlobals()));
}
