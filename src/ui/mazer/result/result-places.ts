import { ordinal } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import { isSamePlayer } from '../../../mazer/records/player';
import type { Canvas, Span } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import type { ResultFacts } from './result-facts';

export const RENAME_KEY = 'c';

function placesTaken({ leaders, debrief, player, run, topTen }: ResultFacts): string[] {
  const row = debrief.isCleared ? leaders.find((other) => isSamePlayer(other.player, player)) : undefined;
  const isEarlierRun = row?.ticks !== run.replay.ticks;
  const entered = topTen?.runs.find(({ isNew }) => isNew);
  return [
    ...(row ? [`${isEarlierRun ? 'still ' : ''}${ordinal(row.rank)} of ${leaders.length} here`] : []),
    ...(topTen && entered
      ? [`${ordinal(entered.rank)} in ${topTen.title.toLowerCase().replace(/^top/, 'the top')}`]
      : []),
  ];
}

function placesLine(facts: ResultFacts, theme: Theme): Span[] {
  const { player } = facts;
  const key: Span = [`   ${RENAME_KEY.toUpperCase()}`, theme.key];
  if (player === undefined) return [['This run has no name on it.', theme.muted], key, [' sign it', theme.muted]];
  const places = placesTaken(facts).join(', ');
  return [
    [fitted(player, 59 - Math.max(18, places.length)), theme.strong],
    places ? [`: ${places}`, theme.gold] : [': no place this time', theme.muted],
    ...(facts.canRename ? [key, [' change name', theme.muted] as const] : []),
  ];
}

/** The places that the run took, or why it could not be saved. Three rows. */
export function drawPlaces(foot: Canvas, facts: ResultFacts): void {
  const { theme } = foot;
  const { problem } = facts;
  if (facts.run.saved.isSaving) foot.centred(0, ['Saving…', theme.muted]);
  else if (problem) foot.paragraph(0, `Not saved; Enter tries again. ${problem}`, theme.bad);
  else {
    foot.centred(0, ...placesLine(facts, theme));
    foot.centred(1, [facts.extras.line ?? '', theme.heading]);
    foot.centred(2, [facts.note, theme.muted]);
  }
}
