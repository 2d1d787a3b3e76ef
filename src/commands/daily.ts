import { type Command, InvalidArgumentError } from 'commander';
import { isDay } from '../mazer/daily/calendar';
import { difficultyOption, examples, setupOf, speedOption } from './options';

function readDay(text: string): string {
  if (isDay(text)) return text;
  throw new InvalidArgumentError('Use a date of the calendar as YYYY-MM-DD, such as 2027-01-31.');
}

async function daily({ date }: { date?: string }, command: Command): Promise<void> {
  const setup = setupOf(command);
  const { launch } = await import('../ui/launch');
  await launch(setup, (app) => app.go.daily(date));
}

export function addDaily(program: Command): void {
  program
    .command('daily')
    .description("play today's maze, which is the same for everyone")
    .option('--date <date>', "another day's maze, as YYYY-MM-DD", readDay)
    .addOption(speedOption())
    .addOption(difficultyOption())
    .addHelpText('after', examples('mazer daily', 'mazer daily --date 2027-01-01'))
    .action(daily);
}
