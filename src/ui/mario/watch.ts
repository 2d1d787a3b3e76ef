import { grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { logSize } from '../../mario/log/log';
import { moveLine } from '../../mario/log/move-line';
import { percent } from '../../mario/odds/summary';
import type { ChanceRequest, Rating } from '../../mario/show/chance';
import { GameSeries } from '../../mario/show/game-series';
import type { ShownMove } from '../../mario/show/move';
import type { ShowPlayback } from '../../mario/show/playback';
import { Ratings } from '../../mario/show/ratings';
import type { Files } from '../../store/files';
import type { NamedWorld } from '../../store/library';
import { JobFeeder } from '../../workers/job-feeder';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import { askForSeed } from '../kit/dialogs/prompt';
import type { KeyTable } from '../kit/keys';
import { BOLD } from '../kit/style';
import { drawBigText } from '../kit/widgets/big-text';
import { drawSection } from '../kit/widgets/chrome';
import { RatePlot } from './plot';
import { askToSave } from './save-prompt';
import { Viewer } from './viewer/viewer';

/** The chart's time axis starts this long, and doubles when he reaches its end. */
const FIRST_SPAN = 100;

/** Only a game that is over is 0% or 100%. */
function figureOf({ share, games, isRough }: Rating): string {
  const points = Math.round(100 * share);
  if (isRough) return `about ${points}%`;
  return games > 0 && points === 100 ? '>99%' : games > 0 && points === 0 ? '<1%' : `${points}%`;
}

/** Mario's chance after the move shown, and how it has gone so far. */
export function drawChance(canvas: Canvas, ratings: Ratings, { number, outcome }: ShownMove, isPaused: boolean): void {
  const { theme } = canvas;
  const rating = ratings.latest(number);
  // Where moves are skipped it is always dated, or the words would blink.
  const isDated = rating?.move.number !== number || (ratings.stride > 1 && !isPaused);
  const caveat = !rating ? 'working it out…' : isDated ? `move ${grouped(rating.move.number)}` : '';
  const chart = drawSection(canvas, 'Win chance', caveat);
  if (!rating) return;
  const toneOf = (share: number) => (share >= 0.5 ? theme.good : theme.bad);
  canvas.text('Win chance '.length, 0, `${figureOf(rating)} `, toneOf(rating.share) | BOLD);

  const plot = new RatePlot(chart);
  const { width } = plot.area;
  const span = outcome ? number : FIRST_SPAN * 2 ** Math.max(0, Math.ceil(Math.log2(number / FIRST_SPAN)));
  const moveAt = (x: number) => Math.ceil((x * span) / (width - 1));
  plot.line((x) => (moveAt(x - 1) < number ? ratings.latest(Math.min(moveAt(x), number))?.share : undefined), toneOf);
  plot.label([
    [2, 'start', theme.muted],
    [width, `move ${grouped(span)}`, theme.muted],
  ]);
}

/** Larger logs are the command line's job: it shows progress, and can be stopped. */
const MOST_LOG_BYTES = 200_000_000;

/** Games of Mario, played as they are watched. */
export class WatchScene extends Viewer {
  readonly about = {
    title: 'Watching Mario',
    text: 'He walks at random, out at one edge and in at the other. His win chance comes from playing on, thousands of times, with other dice.',
  };
  private readonly series: GameSeries;
  private rated: { readonly id: GameSeries['id']; readonly ratings: Ratings };
  private readonly rater: JobFeeder<ChanceRequest, Rating>;

  constructor(
    app: App,
    private readonly world: NamedWorld,
    seed: string,
    game: number,
  ) {
    super(app);
    this.series = new GameSeries({ world: world.world, seed, game });
    this.rated = { id: this.series.id, ratings: new Ratings() };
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
  }

  close(): void {
    this.rater.stop();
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
        run: (files) => this.saveLog(files),
      }),
      { keys: ['o'], hint: atEnding('odds'), help: "this world's odds", run: () => app.go.odds(world, id.seed) },
      { keys: ['w'], hint: atEnding('worlds'), help: 'the lab: another world', run: () => app.go.lab() },
    ];
  }

  protected drawCommentary(canvas: Canvas): void {
    const { series, playback } = this;
    const { game, move } = series.source;
    // Until the blow falls, the line would give the fight away.
    const line = move.number === 0 || playback.frame.isSuspense ? '' : moveLine(game);
    drawSection(canvas.part(0, 0, canvas.width, 4), 'In the log').paragraph(0, line);
    this.drawVerdict(canvas.part(0, 4));
  }

  protected drawVerdict(canvas: Canvas): void {
    const { series, playback } = this;
    const { games, wins } = series.tally;
    if (!series.fastSpeed) drawChance(canvas, this.rated.ratings, playback.shown, playback.isPaused);
    else if (games > 0) {
      const section = drawSection(canvas, 'Games won', `of ${grouped(games)}`);
      drawBigText(section, (section.height - 3) >> 1, percent(wins / games, 1), canvas.theme.gold);
    }
  }

  protected footnote(): Span[] {
    const { theme } = this.app;
    const { isNonStop, tally, secondsLeft } = this.series;
    if (!isNonStop && tally.games < 2) return [];
    const score: Span = [`Won ${grouped(tally.wins)}, lost ${grouped(tally.games - tally.wins)} `, theme.strong];
    if (secondsLeft) return [score, [`· next in ${secondsLeft} s`, theme.muted]];
    return isNonStop && this.playback.isAtEnding ? [score, ['· Space goes on', theme.muted]] : [score];
  }

  private saveLog(files: Files): void {
    const { id } = this.series;
    const grids = logSize({ ...id, grids: true }, MOST_LOG_BYTES) <= MOST_LOG_BYTES;
    const options = { ...id, grids };
    const name = [this.world.name, id.seed, ...(id.game > 0 ? [id.game] : [])].join('-');
    askToSave(this.app, files, {
      what: 'log',
      note: grids
        ? 'The whole game, just as "mazer mario run" writes it.'
        : `With a grid after each move it would be over ${files.formatSize(MOST_LOG_BYTES)}, so they are left out. "mazer mario run" writes them.`,
      offer: `${name.replace(/[^\p{L}\p{N}-]+/gu, '_')}.log`,
      check: (typed) => files.checkLogSize(typed, options, MOST_LOG_BYTES),
      write: (path) => files.writeLog(path, options),
      tell: (notice) => {
        this.notice = notice;
      },
    });
  }
}
