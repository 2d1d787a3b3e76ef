import type { Par } from '../../../mazer/par/par';
import { MEDALS, type Medal, medalOf } from '../../../mazer/race/medal';
import type { Replay } from '../../../mazer/race/replay';
import type { StepProgress } from '../../../store/campaign';
import type { ParSource } from '../../../workers/par-finder';
import type { Span } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import { medalMark } from '../medal-styles';

export interface MedalledStep extends StepProgress {
  readonly medal: Medal | undefined;
}

/** Higher is worse, and no medal is worst. */
export const shortfall = ({ medal }: MedalledStep): number => (medal ? MEDALS.indexOf(medal) : MEDALS.length);

/** The first of those with most to gain. */
export const weakestOf = (steps: readonly MedalledStep[]): MedalledStep =>
  steps.reduce((weakest, one) => (shortfall(one) > shortfall(weakest) ? one : weakest));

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
