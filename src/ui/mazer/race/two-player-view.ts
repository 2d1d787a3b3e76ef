// Two on one keyboard share a screen, so each must be able to see the food that they still need.
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import type { Room } from '../../../mazer/race/room';
import { timeText } from '../../../mazer/race/time';
import { FOOD } from '../../../mazer/rules/map';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { Hint } from '../../kit/keys';
import { BOLD, INVERSE, onPaper, UNDERLINE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawTallText } from '../../kit/widgets/big-text';
import { drawBox, drawHints, drawTitle } from '../../kit/widgets/chrome';
import { campaignStepOf, settingsText } from '../course-caption';
import { mazeStyles, snakeLook, turnMark } from '../maze-styles';
import type { MazeView } from '../maze-view';
import { racerStyle } from '../named-snakes';
import { drawCountdown } from '../run-view/countdown-view';
import { drawBursts, drawSnake } from '../run-view/effects';
import { MapBackdrop } from '../run-view/map-backdrop';
import { layOutRun } from '../run-view/run-layout';
import { isScoreLow } from '../run-view/status-row';
import { drawPlaces, drawProgress } from './places-view';
import { DOWNFALLS } from './racer-text';
import { SIDES } from './side-keys';

const BOTH_HEADS = '@';

const foodMark = (seat: number, theme: Theme): Span => [
  SIDES[seat].toLowerCase(),
  racerStyle(theme, seat) | BOLD | UNDERLINE,
];

export const foodLegend = (theme: Theme): Span[] => [
  ['+', mazeStyles(theme).food],
  [' both need it', theme.text],
  ...SIDES.flatMap((side, seat): Span[] => [
    ['    ', theme.text],
    foodMark(seat, theme),
    [` only ${side} needs it`, theme.text],
  ]),
];

function statusOf({ name, seat, runner: { game } }: Racer, theme: Theme): Span[] {
  const { score, lives, eaten, food, rules } = game;
  const style = racerStyle(theme, seat) | BOLD;
  const hearts = lives > 5 ? `♥${lives}` : '♥'.repeat(lives) + '·'.repeat(Math.min(5, rules.lives) - lives);
  return [
    [` ${name} `, style | INVERSE],
    [` Food ${eaten}/${food} `, style],
    [` ${score} `, isScoreLow(game) ? theme.alarm : theme.text],
    [` ${hearts} `, theme.bad],
  ];
}

export class TwoPlayerView {
  private readonly backdrop: MapBackdrop;

  constructor(
    private readonly room: Room,
    private readonly race: Race,
  ) {
    const { course } = race.settings;
    this.backdrop = new MapBackdrop(course.board, campaignStepOf(course)?.chapter);
  }

  /** `keys` says who has which, in the countdown. */
  draw(window: Canvas, hints: readonly Hint[], keys: readonly string[]): void {
    const { race, room } = this;
    const { course, speed } = race.settings;
    const { theme } = window;
    const { field, status, message, border, hasChrome, panel, tracks, scoreboard } = layOutRun(window, course.board);
    if (border) drawBox(border);
    else if (!hasChrome) window.fill(theme.bar);
    if (hasChrome) {
      drawTitle(window, `Versus on ${course.name}`, settingsText(course, speed));
      drawHints(window, hints);
    }
    this.drawStatus(status, field);
    if (panel) drawPlaces(panel, room, race);
    if (tracks) drawProgress(tracks, race);
    if (scoreboard)
      drawTallText(scoreboard.part(0, 1), timeText(race.milliseconds(race.time), true).slice(0, -2), theme.text);

    // The map is whole but for one row at most, and the view makes room for whoever is nearer to an edge.
    const fromMiddle = ({ runner }: Racer) => Math.abs(2 * course.board.rowOf(runner.game.head) - course.board.height);
    const [outer] = race.racers.toSorted((one, other) => fromMiddle(other) - fromMiddle(one));
    const maze = this.backdrop.draw(field, course.board, outer.runner.game.head);
    const words = this.footer(theme, keys);
    if (words.length > 0) message.centred(0, [' ', theme.text], ...words, [' ', theme.text]);
    this.drawRacers(maze);
    const heads = race.racers.map(({ runner }) => runner.game.head);
    if (race.clock.count > 0) drawCountdown(maze, race.clock.count, heads);
  }

  private drawStatus(row: Canvas, field: Canvas): void {
    const { room, race } = this;
    const { theme } = row;
    const band = this.backdrop.bandOver(field);
    const onBand = (spans: Span[]) => spans.map(([text, style]): Span => [text, onPaper(style, band)]);
    const [noughts, crosses] = race.racers.map((racer) => onBand(statusOf(racer, theme)));
    row.fill(band);
    row.spans(0, 0, noughts);
    row.centred(0, ...onBand([[race.racers.map((racer) => room.pointsOf(racer)).join(' - '), theme.strong]]));
    row.spans(row.width - spansWidth(crosses), 0, crosses.toReversed());
  }

  /** The food comes after the bodies, so that neither can hide the other's by lying on it. */
  private drawRacers(maze: MazeView): void {
    const { racers, settings } = this.race;
    const { theme } = maze.canvas;
    const lookOf = ({ seat }: Racer) => snakeLook(theme, theme.palette.racers[seat], theme.palette.racers[seat]);
    const racing = racers.filter(({ downfall }) => downfall === undefined || downfall === 'too-slow');
    for (const { runner } of racing) drawBursts(maze, runner, settings.speed);
    for (const racer of racing) drawSnake(maze, racer.runner, settings.speed, lookOf(racer), racer.name);
    for (const position of settings.course.board.positionsOf(FOOD)) {
      const needing = racers.filter(({ runner }) => runner.game.board.cells[position] === FOOD);
      if (needing.length === 2) maze.cell(position, '+', mazeStyles(theme).morsel);
      else if (needing.length === 1) maze.cell(position, ...foodMark(needing[0].seat, theme));
    }
    for (const racer of racing) {
      const { waitingTurn, name, runner } = racer;
      maze.cell(runner.game.head, waitingTurn === undefined ? name : turnMark(waitingTurn), lookOf(racer).head);
    }
    const [one, other] = racing.map(({ runner }) => runner.game.head);
    if (one !== undefined && one === other) maze.cell(one, BOTH_HEADS, theme.cursor);
  }

  private footer(theme: Theme, keys: readonly string[]): Span[] {
    const { racers, clock, isOver } = this.race;
    const strong = ({ seat }: Racer) => racerStyle(theme, seat) | BOLD;
    if (isOver) return [];
    if (clock.count > 0) {
      const [noughts, crosses] = racers.map((racer): Span[] => [
        [` ${racer.name} `, strong(racer) | INVERSE],
        [
          ` ${racer.opening === undefined ? keys[racer.seat] : `ready: ${turnMark(racer.opening)}`}`.padEnd(21),
          strong(racer),
        ],
      ]);
      return [...noughts, [' steer to be ready   ', theme.muted], ...crosses];
    }
    const out = racers.find(({ downfall }) => downfall);
    if (out?.downfall) {
      return [
        [`${out.name} is ${DOWNFALLS[out.downfall]}! ${SIDES[1 - out.seat]} must still clear the map.`, strong(out)],
      ];
    }
    return this.room.rounds === 0 && racers.some(({ runner }) => runner.game.eaten < 2) ? foodLegend(theme) : [];
  }
}
