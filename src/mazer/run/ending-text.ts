import { counted } from '../../core/text';
import type { MazerGame } from '../rules/game';

export function whyItEnded({ ending, food, eaten, ticks }: MazerGame): string {
  if (ending === 'cleared') return `Map cleared: you ate all the food in ${counted(ticks, 'tick')}.`;
  const cause = ending === 'no-lives' ? 'a wall took your last life' : 'the score ran out';
  return `Game over: ${cause}, with ${eaten} of ${food} food eaten.`;
}
