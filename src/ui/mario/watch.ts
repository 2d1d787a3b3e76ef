import { fitted } from '../../core/text-cells';
import { moveLine } from '../../mario/log/move-line';
import type { WinRate } from '../../mario/odds/win-rates';
import type { ChanceRequest, Rating } from '../../mario/show/chance';
import { GameSeries } from '../../mario/show/game-series';
import type { ShowPlayback } from '../../mario/show/playback';
import { Ratings } from '../../mario/show/ratings';
import type { NamedWorld } from '../../store/library';
import { JobFeeder } from '../../workers/job-feeder';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import { askForSeed } from '../kit/dialogs/prompt';
import type { KeyTable } from '../kit/keys';
import type { Notice } from '../kit/widgets/chrome';
import { saveLog } from './save-log';
import { swingMark } from './viewer/chance-chart';
import { drawChance, drawTurningPoint } from './viewer/chance-view';
import { drawLogLine } from './viewer/log-line-view';
import { describeTally, drawLargeTally, drawSmallTally, resultSpans } from './viewer/tally-view';
import { Viewer } from './viewer/viewer';
import { WinRateEstimator } from './win-rate-estimator';

/** Non-stop at so many moves a second, each frame would show another game's grid. The tally takes its place. */
const SPEED_OF_THE_LARGE_TALLY = 2000;
/** A smaller change in the chance may be no more than the estimate's error. */
const LEAST_CHANGE_MARKED = 0.03;

/** Games of Mario, played as they are watched. */
export class WatchScene extends Viewer {
  readonly about = {
    title: 'Watching Mario',
    text: 'He walks at random, out at one edge and in at the other. His win chance comes from playing on, thousands of times, with other dice.',
  };
  private readonly series: GameSeries;
  private rated: { readonly id: GameSeries['id']; readonly ratings: Ratings };
  private readonly rater: JobFeeder<ChanceRequest, Rating>;
  private readonly estimator: WinRateEstimator;

  constructor(
    app: App,
    private readonly world: NamedWorld,
    seed: string,
    game: number,
  ) {
    super(app);
    this.series = new GameSeries({ world: world.world, seed, game });
    this.rated = { id: this.series.id, ratings: new Ratings() };
    this.estimator = new WinRateEstimator(app);
    this.rater = new JobFeeder(app.host.threads.chance, {
      wanted: () => {
        const { id, ratings } = this.rated;
        const move = ratings.wanted(this.playback.shown.number, this.playback.delay !== undefined);
        return move === undefined || this.series.fastSpeed ? undefined : { id, move };
      },
      onAnswer: ({ id }, rating) => {
        if (id !== this.rated.id) return;
        this.rated.ratings.add(rating);
        // While the game runs, its next frame is soon enough.
        if (this.playback.delay === undefined && rating.move.number <= this.playback.shown.number) app.redraw();
      },
      onError: app.host.crash,
    });
  }

  override get tickPeriod(): number | undefined {
    return this.series.delay;
  }

  override tick(): void {
    this.series.tick();
  }

  override refresh(): void {
    super.refresh();
    const { series } = this;
    series.noteEnding();
    if (this.rated.id !== series.id) this.rated = { id: series.id, ratings: new Ratings() };
    this.rater.nudge();
    if (series.isNonStop) this.estimator.estimate(this.world.world);
  }

  close(): void {
    this.rater.stop();
    this.estimator.stop();
  }

  protected get playback(): ShowPlayback {
    return this.series.playback;
  }

  protected get title(): string {
    const { seed, game } = this.series.id;
    return `Mario · ${fitted(this.world.name, 12)} · seed ${fitted(seed, 12)}${game > 0 ? ` · game ${game}` : ''}`;
  }

  protected get ownKeys(): KeyTable {
    const { app, world, series } = this;
    const { id } = series;
    const atEnding = (hint: string) => (this.playback.isAtEnding ? hint : undefined);
    const begin = (seed: string) => series.begin({ ...id, seed, game: 0 });
    const tell = (notice: Notice) => {
      this.notice = notice;
    };
    return [
      { keys: ['n'], hint: 'new', help: 'a new game', run: () => begin(app.host.freshSeed()) },
      {
        keys: ['a'],
        hint: series.isNonStop ? 'one game' : 'non-stop',
        help: 'game after game, with a tally',
        run: () => series.toggleNonStop(),
      },
      { keys: ['t'], help: 'type a seed', run: () => askForSeed(app, id.seed, begin) },
      ...app.fileKey({
        keys: ['s'],
        hint: atEnding('save log'),
        help: 'save the log',
        run: (files) => saveLog(app, files, world, id, tell),
      }),
      { keys: ['o'], hint: atEnding('odds'), help: "this world's odds", run: () => app.go.odds(world, id.seed) },
      { keys: ['w'], hint: atEnding('worlds'), help: 'the lab: another world', run: () => app.go.lab() },
    ];
  }

  protected override drawBody(window: Canvas): void {
    const { fastSpeed = 0, tally } = this.series;
    if (fastSpeed < SPEED_OF_THE_LARGE_TALLY) super.drawBody(window);
    else drawLargeTally(window.part(1, 1, window.width - 3, window.height - 2), tally, this.odds);
  }

  protected drawCommentary(canvas: Canvas): void {
    const { series, playback } = this;
    if (series.fastSpeed) drawSmallTally(canvas, series.tally, this.odds);
    else drawChance(canvas, this.rated.ratings, playback.shown, playback.isPaused);
  }

  protected drawVerdict(canvas: Canvas): void {
    const { isNonStop, tally } = this.series;
    if (isNonStop && tally.games > 1) drawSmallTally(canvas, tally, this.odds);
    else drawTurningPoint(canvas, this.rated.ratings, this.playback.shown);
  }

  protected override drawLogLine(canvas: Canvas): void {
    const { game, move } = this.series.source;
    drawLogLine(canvas, move.number > 0 ? moveLine(game) : undefined, this.playback.frame.isSuspense ?? false);
  }

  protected override markOf(move: number): Span[] {
    const { theme } = this.app;
    const swing = this.rated.ratings.swingAt(move);
    return swing && Math.abs(swing.change) >= LEAST_CHANGE_MARKED ? [[' ', theme.text], swingMark(theme, swing)] : [];
  }

  protected footnote(): Span[] {
    const { theme } = this.app;
    const { isNonStop, tally, secondsLeft } = this.series;
    if (!isNonStop && tally.games < 2) return [];
    const score: Span = [`${describeTally(tally)} `, theme.strong];
    if (secondsLeft) return [score, [`· next in ${secondsLeft} s`, theme.muted]];
    if (isNonStop && this.playback.isAtEnding) return [score, ['· Space goes on', theme.muted]];
    return [score, ...resultSpans(theme, tally, 10)];
  }

  private get odds(): WinRate | undefined {
    const rate = this.estimator.rates.of(this.world.world);
    return rate === 'too long' ? undefined : rate;
  }
}
