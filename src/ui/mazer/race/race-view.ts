import { clamp } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import { Pace } from '../../../mazer/race/pace';
import type { Race } from '../../../mazer/race/race';
import type { OutReason, Racer } from '../../../mazer/race/racer';
import { Rivals } from '../../../mazer/race/rivals';
import { clockText } from '../../../mazer/race/time';
import { STOP } from '../../../mazer/rules/game';
import { FOOD } from '../../../mazer/rules/tiles';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { BOLD, INVERSE, UNDERLINE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBox, drawTitle, hintSpans } from '../../kit/widgets/chrome';
import { campaignStepOf, settingsText } from '../course-caption';
import { mazeStyles, type SnakeLook, snakeLook, turnMark } from '../maze-styles';
import type { MazeView } from '../maze-view';
import { drawNamedSnakes, racerStyle } from '../named-snakes';
import { SmallMap } from '../small-map';
import { isSolidWall, MapBackdrop } from './camera';
import { drawBursts, drawNews, drawSnake, drawTrace, isOnLastLife } from './effects';
import { layOutRace, PLACE_WIDTH, type RaceLayout } from './layout';
import { clearPlace, drawCountdown } from './map-banner';
import { drawPause } from './pause-view';
import { drawStatus, onBand, type RaceStatus } from './status-row';

/** More snakes than this would hide the map. */
const MOST_SNAKES = 5;
/** On a map with no wall for the footer to lie on, it is kept short enough to find bare floor. */
const SHORT_FOOTER = 46;
const HINTS_BESIDE_A_TIP = ['stop', 'quit'];
const BOTH_HEADS = '@';

export const OUT_REASONS: Readonly<Record<OutReason, string>> = {
  'no-lives': 'out of lives',
  'no-score': 'out of points',
  'shut-out': 'shut out',
  left: 'left',
  stalled: 'stood still',
  'too-slow': 'not finished',
};

/** What a scene has to say around the board. */
export interface Captions extends Pick<RaceStatus, 'badge' | 'notice'> {
  /** For the title bar, before the settings. */
  readonly label?: string;
  /** A line of advice. In a low window it takes the place of most keys. */
  readonly tip?: readonly Span[];
  /** Words that stand before the keys, for someone who watches. The footer then always shows. */
  readonly lead?: string;
  /** The order of the whole field, over the map. */
  readonly showsPlaces?: boolean;
}

/** Their time or, until they have one, their food. */
export const progressText = (race: Race, { finishTime, runner: { game } }: Racer): string =>
  finishTime === undefined ? `${game.eaten}/${game.food}` : clockText(finishTime, race.settings.speed);

const foodMark = (seat: number, name: string, theme: Theme): Span => [
  name.toLowerCase(),
  racerStyle(theme, seat) | BOLD | UNDERLINE,
];

/** Two on one keyboard share a screen, so each must be able to see the food that they still need. */
export const foodLegend = (sides: readonly string[], theme: Theme): Span[] => [
  ['+', mazeStyles(theme).food],
  [' both need it', theme.text],
  ...sides.flatMap((side, seat): Span[] => [
    ['   ', theme.text],
    foodMark(seat, side, theme),
    [` only ${side}`, theme.text],
  ]),
];

/** As many as fit, and always the last two. */
function fittedHints(theme: Theme, width: number, hints: readonly Hint[]): Span[] {
  const spans = hintSpans(theme, hints);
  return spansWidth(spans) <= width || hints.length < 3 ? spans : fittedHints(theme, width, hints.toSpliced(-3, 1));
}

function hintsBesideTip(theme: Theme, hints: readonly Hint[]): Span[] {
  const kept = hints.filter(([, meaning]) => HINTS_BESIDE_A_TIP.includes(meaning));
  return kept.length > 0 ? [['   ', theme.text], ...hintSpans(theme, kept)] : [];
}

/** A race on the screen as one racer has it, or as both do at one keyboard. */
export class RaceView {
  readonly pace: Pace;
  readonly backdrop: MapBackdrop;

  constructor(
    readonly race: Race,
    readonly followed = race.racers[0],
    rivals = new Rivals(race.settings.course, undefined),
  ) {
    const { course, speed } = race.settings;
    this.pace = new Pace(followed.runner, rivals, speed);
    this.backdrop = new MapBackdrop(course.board, campaignStepOf(course)?.chapter);
  }

  /**
   * Most frames have no room for the `hints`, so they are asked for. `steered` are those at this keyboard who are still
   * racing. Returns the view of the map, to draw over, unless a pause hides that.
   */
  draw(
    window: Canvas,
    captions: Captions,
    hints: () => readonly Hint[],
    steered: readonly Racer[] = [],
  ): MazeView | undefined {
    const { race, followed, pace, backdrop } = this;
    const { course, speed } = race.settings;
    const { theme } = window;
    const layout = layOutRace(
      window,
      course.board,
      steered.length === 0 && !race.settings.isOneKeyboard ? race.racers.length : 0,
    );
    const { field, border, tipRow, smallMap, places } = layout;
    // A map need not have a wall around it, so its edge is drawn, or the window beyond is shaded.
    if (border) drawBox(border, '', !race.isVersus && isOnLastLife(followed.runner) ? theme.bad : theme.faint);
    else if (tipRow) window.repeat(field.left, field.top + field.height, field.width, '─', theme.faint);
    else if (field.width < window.width || field.height < window.height - 1) window.fill(theme.bar);
    if (tipRow)
      drawTitle(window, course.name, [captions.label, settingsText(course, speed)].filter(Boolean).join(' · '));
    const { badge, notice } = captions;
    drawStatus(layout.status, { race, followed, pace, badge, notice }, backdrop.bandOver(field));
    if (race.clock.isPaused) {
      drawPause(window.part(0, layout.status.top + 1), pace, race.isSolo, captions.tip, hints());
      return undefined;
    }

    const shown = race.isVersus ? race.players : [followed];
    // Two see the whole map but for one row at most, and the view makes room for whoever is nearer to an edge.
    const fromMiddle = (head: number) => Math.abs(2 * course.board.rowOf(head) - course.board.height);
    const heads = shown.map(({ runner }) => runner.game.head).sort((one, other) => fromMiddle(other) - fromMiddle(one));
    const maze = backdrop.draw(field, race.isVersus ? course.board : followed.runner.game.board, heads[0]);
    for (const racer of shown) drawTrace(maze, racer.runner, race.isSolo ? undefined : racer.seat);
    this.drawFooter(layout, maze, heads, captions, hints);
    if (race.isVersus) this.drawBoth(maze);
    else this.drawOne(maze);
    for (const racer of steered) this.drawTurn(maze, racer);
    if (race.clock.count > 0) drawCountdown(maze, race.clock.count, heads);
    if (smallMap && !theme.hasShades)
      window.part(smallMap.left - 1, smallMap.top, 1, smallMap.height).fill(theme.text, '│');
    if (smallMap) this.drawSmallMap(smallMap, maze);
    if (places) this.drawPlaces(places);
    else if (captions.showsPlaces) this.drawPlaces(field.part(0, 0, field.width, field.height - 1));
    field.focus(maze.xOf(heads[0]), maze.yOf(heads[0]));
    return maze;
  }

  private get others(): Racer[] {
    const { race, followed } = this;
    // In the countdown they all stand on one cell.
    if (!race.isSolo && race.time === 0) return [];
    const near = race.isSolo ? race.racers : race.placesNear(followed, MOST_SNAKES).map(({ racer }) => racer);
    return near.filter((racer) => racer !== followed && racer.isRacing);
  }

  /** Alone, the snake is green. In company it has its seat's colour. */
  private lookOf({ seat, runner }: Racer, theme: Theme): SnakeLook {
    const { snake, dashingSnake } = mazeStyles(theme);
    if (this.race.isSolo) return runner.isDashing ? dashingSnake : snake;
    const colour = theme.palette.racers[seat % theme.palette.racers.length];
    const look = snakeLook(theme, this.race.isVersus ? colour : theme.palette.maze.dashHead, colour);
    return runner.isDashing ? { ...look, head: dashingSnake.head } : look;
  }

  private drawOne(maze: MazeView): void {
    const { race, followed, pace, others } = this;
    const { theme } = maze.canvas;
    const { runner } = followed;
    if (!race.clock.isWaiting) drawBursts(maze, runner, pace.speed);
    for (const ghost of others.filter(({ name }) => !name))
      maze.snake(ghost.runner.snake, mazeStyles(theme).ghostSnake, 'o');
    const named = others
      .filter(({ name }) => name)
      .map(({ name, seat, run, runner }) => ({ name, seat, snake: runner.snake, isGhost: !run && !race.isSolo }));
    if (named.length > 0) drawNamedSnakes(maze, named, runner.snake);
    if (!race.clock.isWaiting) drawNews(maze, pace);
    maze.food();
    drawSnake(maze, runner, pace.speed, this.lookOf(followed, theme));
  }

  /** The food comes after the bodies, so that neither can hide the other's by lying on it. */
  private drawBoth(maze: MazeView): void {
    const { players, settings } = this.race;
    const { theme } = maze.canvas;
    const racing = players.filter(({ outReason }) => outReason === undefined || outReason === 'too-slow');
    for (const { runner } of racing) drawBursts(maze, runner, settings.speed);
    for (const racer of racing) drawSnake(maze, racer.runner, settings.speed, this.lookOf(racer, theme), racer.name);
    for (const position of settings.course.board.positionsOf(FOOD)) {
      const [one, other] = players.filter(({ runner }) => runner.game.board.cells[position] === FOOD);
      if (other) maze.cell(position, '+', mazeStyles(theme).morsel);
      else if (one) maze.cell(position, ...foodMark(one.seat, one.name, theme));
    }
    for (const racer of racing) maze.cell(racer.runner.game.head, racer.name, this.lookOf(racer, theme).head);
    const [one, other] = racing.map(({ runner }) => runner.game.head);
    if (one !== undefined && one === other) maze.cell(one, BOTH_HEADS, theme.cursor);
  }

  /** The head shows a turn that waits for its tick and, while the clock stands, the way that it will go on. */
  private drawTurn(maze: MazeView, racer: Racer): void {
    const { head, heading } = racer.runner.game;
    const turn = racer.waitingTurn ?? (this.race.clock.isRunning || heading === STOP ? undefined : heading);
    if (turn !== undefined) maze.cell(head, turnMark(turn), this.lookOf(racer, maze.canvas.theme).head);
  }

  private drawSmallMap(panel: Canvas, maze: MazeView): void {
    const { theme } = panel;
    const { followed } = this;
    const { map, head } = followed.runner.game;
    const small = new SmallMap(panel, map, maze, head);
    small.food(maze.board);
    for (const { name, seat, runner } of this.others)
      small.mark(runner.game.head, 'o', name ? racerStyle(theme, seat) | INVERSE : mazeStyles(theme).ghostSnake.head);
    small.mark(head, 'O', this.lookOf(followed, theme).head);
  }

  /** From the leader down, in as many columns as it takes. */
  private drawPlaces(panel: Canvas): void {
    const { race, followed } = this;
    const { theme } = panel;
    const box = drawBox(panel, 'Places');
    const columns = clamp(Math.ceil(race.places.length / box.height), 1, Math.floor(box.width / PLACE_WIDTH.least));
    const width = Math.min(PLACE_WIDTH.most, Math.floor(box.width / columns));
    for (const [index, { racer, rank }] of race.places.slice(0, columns * box.height).entries()) {
      const row = box.part(Math.floor(index / box.height) * width, index % box.height, width, 1);
      const progress = racer.outReason ? 'out' : progressText(race, racer);
      const x = row.text(0, 0, `${racer === followed ? '►' : ' '}${String(rank).padStart(2)} `, theme.strong);
      const name = racer.run ? racer.name : `(${racer.name})`;
      row.text(x, 0, fitted(name, width - x - progress.length - 2), racerStyle(theme, racer.seat) | BOLD);
      row.rightAligned(1, 0, [progress, racer.outReason ? theme.muted : racer.isRacing ? theme.text : theme.gold]);
    }
  }

  /** In a low window it lies on the map: on a last row of wall, or else only while the clock stands, on bare floor. */
  private drawFooter(
    layout: RaceLayout,
    maze: MazeView,
    heads: number[],
    captions: Captions,
    hints: () => readonly Hint[],
  ): void {
    const { field, tipRow, footer } = layout;
    const { theme } = field;
    const { tip, lead } = captions;
    const isOnMap = footer.top < field.top + field.height;
    const isOnWall = isOnMap && isSolidWall(this.race.settings.course.board, maze.window.row + field.height - 1);
    const isOnFloor = isOnMap && !isOnWall && !lead;
    const isStill = !this.race.clock.isRunning && !this.race.isOver;
    if (tip && tipRow) tipRow.centred(0, ...tip);
    if (isOnMap && !isStill && !lead && !(tip && isOnWall)) return;

    const start: Span[] = lead ? [[`${fitted(lead, 44)}   `, theme.heading]] : [];
    const room = isOnFloor ? SHORT_FOOTER : footer.width - spansWidth(start);
    const words =
      tip && !tipRow
        ? [...tip, ...(this.race.clock.isWaiting ? hintsBesideTip(theme, hints()) : [])]
        : [...start, ...fittedHints(theme, room, hints())];
    const band = isOnWall ? this.backdrop.wallBand(theme) : isOnMap ? theme.bar : footer.styleAt(0, 0);
    const row = isOnFloor ? clearPlace(maze, heads, { width: spansWidth(words) + 2, height: 1 }, field.height) : footer;
    row.fill(band);
    row.centred(
      0,
      ...onBand(
        words.map(([text, style]) => [text, style === theme.muted && !tipRow ? theme.text : style]),
        band,
      ),
    );
  }
}
