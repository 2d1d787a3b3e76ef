import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/race/pace';
import { timeText } from '../../../mazer/race/time';
import type { MazerGame } from '../../../mazer/rules/game';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, onPaper, type Style } from '../../kit/style';
import type { Notice } from '../../kit/widgets/chrome';
import { medalSpan } from '../medal-styles';
import { isFresh, isOnLastLife } from './effects';
import { gapStyle } from './race-styles';

/** The score counts as low when it would last no longer than this. */
const LOW_SCORE_TICKS = 100;
/** Where each part begins, in a row of 80. */
const AT = { name: 16, time: 31, gap: 38, food: 46, medal: 59, lives: 70 };

export const isScoreLow = ({ score, rules, ending }: MazerGame): boolean =>
  score <= rules.decay * LOW_SCORE_TICKS && ending !== 'cleared';

/** One band: the score, the map, the time, the gap to the ghost, the food, the medal in reach and the lives. */
export function drawStatus(row: Canvas, pace: Pace, band: Style, notice?: Notice): void {
  const { theme, width } = row;
  const { runner, gap, medalInReach } = pace;
  const { score, lives, eaten, food, ending } = runner.game;
  const onBand = (style: Style) => onPaper(style, band);
  const at = (part: keyof typeof AT) => Math.round((AT[part] * width) / 80);
  const write = (x: number, ...spans: Span[]) =>
    row.spans(
      x,
      0,
      spans.map(([text, style]): Span => [text, onBand(style)]),
    );
  row.fill(band);

  const scoreStyle = isScoreLow(runner.game) ? theme.alarm : isFresh(pace, 'meals') ? theme.key : theme.strong;
  write(1, ['Score:', theme.text], [` ${score} `, scoreStyle]);
  const isHurt = isFresh(pace, 'crashes') || isOnLastLife(runner);
  const livesSpans: Span[] = [
    ['Lives:', onBand(theme.text)],
    [` ${lives} `, onBand(isHurt ? theme.alarm : theme.strong)],
  ];
  row.rightAligned(0, 0, ...livesSpans);

  const name = fitted(runner.course.name, at('time') - at('name') - 1);
  if (notice && notice.text.length >= at('food') - at('time')) {
    // A long notice takes the place of the figures, then of the name, and then of the lives.
    const x = notice.text.length < at('lives') - at('time') ? at('time') : at('name');
    if (x > at('name')) write(at('name'), [name, theme.heading]);
    if (x + notice.text.length >= at('lives')) row.part(x, 0).fill(band);
    write(x, [notice.text, theme[notice.tone] | BOLD]);
    return;
  }
  write(at('name'), [name, theme.heading]);
  if (notice) write(at('time'), [notice.text, theme[notice.tone] | BOLD]);
  else write(at('time'), [timeText(pace.milliseconds(), !ending), theme.strong]);
  if (gap && !notice) write(at('gap') + 1, [gap.text, gapStyle(gap, theme)]);
  write(at('food'), ['Food:', theme.text], [` ${eaten}/${food}`, theme.strong]);
  if (medalInReach) write(at('medal') + Number(food > 99), medalSpan(medalInReach, theme));
}
