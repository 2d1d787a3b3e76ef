import { ordinal } from '../../../core/text';
import { Pace } from '../../../mazer/race/pace';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import { Rivals } from '../../../mazer/race/rivals';
import type { Room } from '../../../mazer/race/room';
import { timeText } from '../../../mazer/race/time';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, onPaper } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawTallText, TALL_TEXT_ROWS } from '../../kit/widgets/big-text';
import type { Notice } from '../../kit/widgets/chrome';
import { mazeStyles, type SnakeLook, snakeLook } from '../maze-styles';
import { type NamedSnake, racerStyle } from '../named-snakes';
import { isOnLastLife } from '../run-view/effects';
import type { RunLayout } from '../run-view/run-layout';
import { RunView } from '../run-view/run-view';
import { isScoreLow } from '../run-view/status-row';
import { drawPlaces, drawPlacesRow, drawProgress } from './places-view';
import { racerName, shortName } from './racer-text';

const FIGURES_WIDTH = 37;

/** A race as one racer has it: their food, their snake in their colour, and the others by name. */
export class RaceView extends RunView {
  constructor(
    private readonly room: Room,
    private readonly race: Race,
    readonly followed: Racer,
  ) {
    super(new Pace(followed.runner, new Rivals(race.settings.course, undefined), race.settings.speed));
  }

  protected override get others(): NamedSnake[] {
    // In the countdown they all stand on one cell.
    if (this.race.time === 0) return [];
    const others = this.race.racers.filter((racer) => racer !== this.followed && racer.isRacing);
    return others.map((racer) => ({ name: shortName(this.race, racer), seat: racer.seat, snake: racer.runner.snake }));
  }

  protected override lookOf(theme: Theme): SnakeLook {
    const colour = theme.palette.racers[this.followed.seat];
    const { dashingSnake } = mazeStyles(theme);
    const look = snakeLook(theme, theme.palette.maze.dashHead, colour);
    return this.followed.runner.isDashing ? { ...dashingSnake, body: look.body, tail: look.tail } : look;
  }

  protected override drawFigures({ status, field, panel, tracks, scoreboard }: RunLayout, notice?: Notice): void {
    const { room, race, followed } = this;
    const { theme } = status;
    const { game } = followed.runner;
    const band = this.backdrop.bandOver(field);
    const figures: Span[] = [
      [' Score:', theme.text],
      [` ${game.score} `, isScoreLow(game) ? theme.alarm : theme.strong],
      [' Food:', theme.text],
      [` ${game.eaten}/${game.food} `, theme.strong],
      [' Lives:', theme.text],
      [` ${game.lives} `, isOnLastLife(followed.runner) ? theme.alarm : theme.strong],
    ];
    status.fill(band);
    status.spans(
      0,
      0,
      figures.map(([text, style]): Span => [text, onPaper(style, band)]),
    );
    const rest = status.part(FIGURES_WIDTH, 0);
    if (notice) rest.text(0, 0, notice.text, onPaper(theme[notice.tone] | BOLD, band));
    else drawPlacesRow(rest, race, followed, band);
    if (panel) drawPlaces(panel, room, race, followed);
    if (tracks) drawProgress(tracks, race);
    if (scoreboard) this.drawScoreboard(scoreboard);
  }

  private drawScoreboard(canvas: Canvas): void {
    const { race, followed } = this;
    const { theme, width } = canvas;
    const rank = race.rankOf(followed);
    const [left, right] = [canvas.part(0, 1, width >> 1), canvas.part(width >> 1, 1)];
    drawTallText(left, ordinal(rank).toUpperCase(), racerStyle(theme, followed.seat));
    left.centred(TALL_TEXT_ROWS, [`${racerName(followed)}, in a field of ${race.racers.length}`, theme.muted]);
    const time = timeText(race.milliseconds(followed.finishTime ?? race.time), true);
    drawTallText(right, followed.finishTime === undefined ? time.slice(0, -2) : time, theme.text);
  }
}
