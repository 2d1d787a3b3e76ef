import { fitted } from '../../../core/text-cells';
import type { Pace } from '../../../mazer/race/pace';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import type { Runner } from '../../../mazer/race/runner';
import { timeText } from '../../../mazer/race/time';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import { BOLD, INVERSE, onPaper, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import type { Notice } from '../../kit/widgets/chrome';
import { medalSpan } from '../medal-styles';
import { racerStyle } from '../named-snakes';
import { gapStyle, isFresh, isOnLastLife } from './effects';

/** The score counts as low when it would last no longer than this. */
const LOW_SCORE_TICKS = 100;
const PLACE_NAME_WIDTH = 8;

/** What the status row is about. */
export interface RaceStatus {
  readonly race: Race;
  readonly followed: Racer;
  readonly pace: Pace;
  /** In place of the map's name: that this is practice, or the points of two at one keyboard. */
  readonly badge?: string;
  /** It takes the place of the name and the medal, and never of a figure. 36 characters always fit. */
  readonly notice?: Notice;
}

/** A ghost may have the name of somebody who is here. */
export const racerName = ({ name, run }: Pick<Racer, 'name' | 'run'>): string =>
  run ? name : `${fitted(name, 20)} (ghost)`;

export const onBand = (spans: readonly Span[], band: Style): Span[] =>
  spans.map(([text, style]) => [text, onPaper(style, band)]);

function scoreSpan({ game }: Runner, usual: Style, theme: Theme): Span {
  const isLow = game.score <= game.rules.decay * LOW_SCORE_TICKS && game.ending !== 'cleared';
  return [` ${game.score} `, isLow ? theme.alarm : usual];
}

/** One of two players, who each have an end of the row. */
function sideSpans({ name, seat, runner }: Racer, theme: Theme): Span[] {
  const { lives, eaten, food, rules } = runner.game;
  const style = racerStyle(theme, seat) | BOLD;
  const hearts = lives > 5 ? `♥${lives}` : '♥'.repeat(lives) + '·'.repeat(Math.min(5, rules.lives) - lives);
  return [
    [` ${name} `, style | INVERSE],
    [` Food ${eaten}/${food} `, style],
    scoreSpan(runner, theme.text, theme),
    [` ${hearts} `, theme.bad],
  ];
}

/** What stands at the left and the right end. */
function figuresOf({ race, followed: { runner }, pace }: RaceStatus, theme: Theme): Span[][] {
  if (race.isVersus) return [sideSpans(race.players[0], theme), sideSpans(race.players[1], theme).toReversed()];
  const { lives, eaten, food, score } = runner.game;
  const isHurt = isFresh(pace, 'crashes') || isOnLastLife(runner);
  return [
    [
      [' Score:', theme.text],
      scoreSpan(runner, isFresh(pace, 'meals') ? theme.key : theme.strong, theme),
      // The rest of the row stays put as the score passes 1,000.
      [' '.repeat(Math.max(0, 4 - String(score).length)), theme.text],
    ],
    [
      [' Food:', theme.text],
      [` ${eaten}/${food}  `, theme.strong],
      ['Lives:', theme.text],
      [` ${lives} `, isHurt ? theme.alarm : theme.strong],
    ],
  ];
}

/** The followed racer's place, among as many of their nearest rivals as fit. Ghosts are in brackets. */
function placeSpans({ race, followed }: RaceStatus, { theme, width }: Canvas): Span[] {
  let spans: Span[] = [];
  for (let count = 1; count <= race.racers.length; count++) {
    const more = race.placesNear(followed, count).map(({ racer, rank }): Span => {
      const style = racer.outReason ? theme.muted : racerStyle(theme, racer.seat) | BOLD;
      const name = fitted(racer.name, PLACE_NAME_WIDTH);
      return [` ${rank} ${racer.run ? name : `(${name})`} `, racer === followed ? style | INVERSE : style];
    });
    if (spansWidth(more) > width) break;
    spans = more;
  }
  return spans;
}

/** The gap to the ghost, the map, and the next medal's time to beat. */
function drawPace(row: Canvas, { race, pace, badge }: RaceStatus, band: Style): void {
  const { theme } = row;
  const { gap, medal, rivals, runner } = pace;
  const target = medal && !runner.game.ending ? (rivals.medalTimes?.[medal] ?? Infinity) : Infinity;
  const right: Span[] = medal && !badge ? [medalSpan(medal, theme)] : [];
  if (right.length > 0 && target < Infinity) right.push([` ${pace.time(target)}`, theme.text]);
  const left: Span = gap ? [gap.text.padEnd(6), gapStyle(gap, theme)] : ['', theme.text];
  const start = race.clock.isWaiting && !race.clock.isPaused ? 0 : rivals.ghost ? Math.max(6, left[0].length) : 0;
  const middle = row.part(start, 0, row.width - start - spansWidth(right) - 1);
  const name: Span = badge
    ? [` ${badge} `, theme.key | INVERSE]
    : [fitted(runner.course.name, middle.width - 1), theme.heading];
  if (start > 0) row.spans(0, 0, onBand([left], band));
  if (middle.width > 4) middle.centred(0, ...onBand([name], band));
  row.rightAligned(1, 0, ...onBand(right, band));
}

/** One band for every race: the score and the clock, then how the race stands, then the food and the lives. */
export function drawStatus(row: Canvas, status: RaceStatus, band: Style): void {
  const { theme } = row;
  const { race, followed, pace, badge, notice } = status;
  const [left, right] = figuresOf(status, theme).map((spans) => onBand(spans, band));
  const time = timeText(race.isVersus ? race.milliseconds(race.time) : pace.milliseconds(), followed.isRacing);
  row.fill(band);
  row.spans(0, 0, left);
  row.rightAligned(0, 0, ...right);
  const middle = row.part(spansWidth(left), 0, row.width - spansWidth([...left, ...right]));
  if (race.isVersus) {
    middle.centred(0, ...onBand([[`${time}   ${badge}`, theme.strong]], band));
    return;
  }
  const isWaiting = race.clock.isWaiting && !race.clock.isPaused;
  const clock: Span = isWaiting ? [' Steer to start', theme.good | BOLD] : [` ${time}`, theme.strong];
  const rest = middle.part(middle.spans(0, 0, onBand([clock], band)) + 1, 0);
  // Of eight colours, several of the racers' cannot be read on the band's.
  const paper = theme.hasShades ? band : theme.text;
  if (notice) rest.centred(0, ...onBand([[notice.text, theme[notice.tone] | BOLD]], band));
  else if (race.isSolo) drawPace(rest, status, band);
  else rest.centred(0, ...onBand(placeSpans(status, rest), paper));
}
