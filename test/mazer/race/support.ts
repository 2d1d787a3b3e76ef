import { Run } from '../../../src/mazer/race/run';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { draw } from '../par/small-maps';

export const courseOn = (board, rules = STANDARD_RULES.normal) => ({
  name: 'test',
  board: typeof board === 'string' ? draw(board) : board,
  difficulty: 'normal',
  rules,
});

/** One letter a tick: up, down, left, right, or a dot to stand still. */
export const inputsOf = (letters) => [...letters].map((letter) => 'udlr.'.indexOf(letter));

export const tick = (run, now = 0) => run.advance(now) ?? run.advance(now);

/** Steers a run with a key a tick, each long enough after the last not to be a held one. */
export function steered(course, inputs, run = new Run(course, 3)) {
  for (const input of typeof inputs === 'string' ? inputsOf(inputs) : inputs) {
    const now = run.game.ticks * 2000;
    run.steer(input, now);
    tick(run, now);
  }
  return run;
}
