import { ordinal } from '../../../core/text';
import { isSamePlayer } from '../../../mazer/results/player';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { ResultFacts } from './result-facts';

export const RENAME_KEY = 'c';

function placesTaken({ leaders: { rows }, player, run: { saved }, hasPlaces }: ResultFacts): string[] {
  const row = saved.isCleared && hasPlaces ? rows.find((other) => isSamePlayer(other.player, player)) : undefined;
  return [
    ...(row ? [`${saved.isRecord ? '' : 'still '}${ordinal(row.rank)} of ${rows.length} here`] : []),
    ...(saved.topTenRank ? [`${ordinal(saved.topTenRank)} in all games`] : []),
  ];
}

/** One line, or two if the name is long. */
function placesLines(facts: ResultFacts, { theme, width }: Canvas): Span[][] {
  const { player } = facts;
  const key: Span = [`   ${RENAME_KEY.toUpperCase()}`, theme.key];
  if (player === undefined) return [[['This run has no name on it.', theme.muted], key, [' sign it', theme.muted]]];
  const taken = placesTaken(facts).join(', ');
  const name: Span = [player, theme.strong];
  const places: Span = taken ? [taken, theme.gold] : ['no place this time', theme.muted];
  const rename: Span[] = facts.canRename ? [key, [' change name', theme.muted]] : [];
  const line: Span[] = [name, [': ', places[1]], places, ...rename];
  return spansWidth(line) <= width ? [line] : [[name, ...rename], [places]];
}

/** The places that the run took, or why it could not be saved. Three rows. */
export function drawPlaces(foot: Canvas, facts: ResultFacts): void {
  const { theme } = foot;
  const { problem } = facts;
  if (facts.run.saved.isSaving) foot.centred(0, ['Saving…', theme.muted]);
  else if (problem) foot.paragraph(0, `Not saved; Enter tries again. ${problem}`, theme.bad);
  else {
    const remarks: Span[] = [
      [facts.remark, theme.heading],
      [facts.leaders.notes[0] ?? '', theme.muted],
      [facts.debrief.onRoute, theme.muted],
    ];
    const lines = [...placesLines(facts, foot), ...remarks.filter(([text]) => text).map((remark) => [remark])];
    for (const [y, line] of lines.slice(0, foot.height).entries()) foot.centred(y, ...line);
  }
}
