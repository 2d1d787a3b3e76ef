import type { Command } from 'commander';
import { distance } from 'fastest-levenshtein';
import { nearestWord } from '../../core/nearest';

const MOST_TYPOS = 2;

const forShell = (word: string): string => (/^[\w./\\:~-]+$/.test(word) ? word : `"${word}"`);

/** The exercise's own program takes a world and a log, so that is what a student types first. */
export function refuseUnknownMarioCommand(mario: Command): void {
  const [word, log = 'game.log'] = mario.args;
  const nearest = nearestWord(
    word,
    mario.commands.map((command) => command.name()),
  );
  const isMistyped = /^[a-z]+$/i.test(word) && distance(word.toLowerCase(), nearest) <= MOST_TYPOS;
  const run = `mazer mario run ${forShell(word)} ${log.startsWith('--') ? 'game.log' : forShell(log)}`;
  const advice = isMistyped ? `did you mean ${nearest}?` : `to play a world and write its log, use run:\n  ${run}`;
  mario.error(`error: unknown command '${word}'; ${advice}`);
}
