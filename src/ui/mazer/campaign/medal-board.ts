import { CHAPTERS } from '../../../mazer/campaign/chapters';
import type { Par } from '../../../mazer/par/par';
import { MEDALS, type Medal, medalOf } from '../../../mazer/race/medal';
import type { Replay } from '../../../mazer/race/replay';
import type { StepProgress } from '../../../store/campaign';
import type { ParSource } from '../../../workers/par-finder';
import type { Canvas, Span } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import { chapterStyle } from '../maze-styles';
import { medalMark } from '../medal-styles';

export interface MedalledStep extends StepProgress {
  readonly medal: Medal | undefined;
}

/** Higher is worse, and no medal is worst. */
export const shortfall = ({ medal }: MedalledStep): number => (medal ? MEDALS.indexOf(medal) : MEDALS.length);

/** A cleared run has bronze at least, whatever par turns out to be. */
export const medalOfBest = (best: Replay | undefined, par: Par | undefined): Medal | undefined =>
  best && (medalOf(best, best, par) ?? 'bronze');

export const withMedals = (steps: readonly StepProgress[], pars: ParSource): MedalledStep[] =>
  steps.map((one) => ({
    ...one,
    medal: medalOfBest(one.best, one.best && pars.parOf(one.course.board, one.course.rules)),
  }));

/** `Medals 6/32  ◆ 1  ★ 3  ● 2`. */
export function medalTotalSpans(steps: readonly MedalledStep[], theme: Theme): Span[] {
  const countOf = (medal: Medal) => steps.filter((step) => step.medal === medal).length;
  const kinds = MEDALS.filter(countOf).map((medal): Span => {
    const [mark, style] = medalMark(medal, theme);
    return [`  ${mark}${countOf(medal)}`, style];
  });
  return [
    ['Medals ', theme.muted],
    [`${steps.filter(({ medal }) => medal).length}/${steps.length}`, theme.strong],
    ...kinds,
  ];
}

const NAME_WIDTH = Math.max(...CHAPTERS.map(({ name }) => name.length)) + 3;

export const MEDAL_BOARD_WIDTH = NAME_WIDTH + 3 * Math.max(...CHAPTERS.map(({ maps }) => maps.length));

/** A line for each chapter, with a mark for each map. A click on a mark gives its map to `choose`, and a second is Enter. */
export function drawMedalBoard(
  canvas: Canvas,
  steps: readonly MedalledStep[],
  chosen: string | undefined,
  choose: (step: MedalledStep) => void,
): void {
  const { theme } = canvas;
  const pitch = canvas.height >= 2 * CHAPTERS.length - 1 ? 2 : 1;
  for (const [index, chapter] of CHAPTERS.entries()) {
    canvas.text(0, index * pitch, chapter.name, chapterStyle(theme, chapter));
    for (const [column, one] of steps.filter(({ step }) => step.chapter === chapter).entries()) {
      const cell = canvas.part(NAME_WIDTH + 3 * column, index * pitch, 3, 1);
      if (one.map.path === chosen) cell.text(0, 0, '[ ]', theme.strong);
      cell.spans(1, 0, [one.medal ? medalMark(one.medal, theme) : ['·', theme.muted]]);
      cell.onClick(() => {
        choose(one);
        return one.map.path === chosen ? 'enter' : undefined;
      });
    }
  }
}
