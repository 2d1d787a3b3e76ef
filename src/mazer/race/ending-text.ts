import { counted } from '../../core/text';
import type { MazerGame } from '../rules/game';

export const causeOfLoss = ({ ending }: MazerGame): string =>
  ending === 'no-lives' ? 'a wall took your last life' : 'the score ran out';

export function whyItEnded(game: MazerGame): string {
  const { ending, food, eaten, ticks } = game;
  if (ending === 'cleared') return `Map cleared: you ate all the food in ${counted(ticks, 'tick')}.`;
  return `Game over: ${causeOfLoss(game)}, with ${eaten} of ${food} food eaten.`;
}
