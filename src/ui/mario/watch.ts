import { grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { logSize } from '../../mario/log/log';
import { moveLine } from '../../mario/log/move-line';
import type { GameId } from '../../mario/rules/game';
import type { ChanceRequest, Rating } from '../../mario/show/chance';
import { GameSource, type ShownMove } from '../../mario/show/move';
import { ShowPlayback, type ShowSpeed } from '../../mario/show/playback';
import { Ratings } from '../../mario/show/ratings';
import type { Files } from '../../store/files';
import type { NamedWorld } from '../../store/library';
import { JobFeeder } from '../../workers/job-feeder';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import type { KeyTable } from '../kit/keys';
import { BOLD } from '../kit/style';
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

/** How long an ending stays, when another game is to follow. */
const ENDING_MILLISECONDS = 6000;

/** One game on the screen, and what is known of its chances. */
function showOf(id: GameId, speed?: ShowSpeed) {
  const source = new GameSource(id);
  return { id, source, playback: new ShowPlayback(source, speed), ratings: new Ratings() };
}

/** Games of Mario, played as they are watched. */
export class WatchScene extends Viewer {
  readonly about = {
    title: 'Watching Mario',
    text: 'He walks at random, out at one edge and in at the other. His win chance comes from playing on, thousands of times, with other dice.',
  };
  private show: ReturnType<typeof showOf>;
  private isNonStop = false;
  /** Of the games that non-stop play has gone on from. */
  private readonly tally = { won: 0, lost: 0 };
  private readonly rater: JobFeeder<ChanceRequest, Rating>;

  constructor(
    app: App,
    private readonly world: NamedWorld,
    seed: string,
    game: number,
  ) {
    super(app);
    this.show = showOf({ world: world.world, seed, game });
    this.rater = new JobFeeder(app.host.threads.chance, {
      wanted: () => {
        const { id, ratings } = this.show;
        const move = ratings.wanted(this.playback.shown.number, this.playback.delay !== undefined);
        return move === undefined ? undefined : { id, move };
      },
      onAnswer: ({ id }, rating) => {
        if (id !== this.show.id) return;
        this.show.ratings.add(rating);
        // While the game runs, its next frame is soon enough.
        if (this.playback.delay === undefined && rating.move.number <= this.playback.shown.number) app.redraw();
      },
      onError: app.host.crash,
    });
  }

  override get tickPeriod(): number | undefined {
    return this.isNextDue ? ENDING_MILLISECONDS : this.playback.delay;
  }

  override tick(): void {
    const { id, source } = this.show;
    if (!this.isNextDue) this.playback.tick();
    else {
      this.tally[source.move.outcome === 'won' ? 'won' : 'lost']++;
      this.begin({ ...id, game: id.game + 1 });
    }
  }

  override refresh(): void {
    super.refresh();
    this.rater.nudge();
  }

  close(): void {
    this.rater.stop();
  }

  protected get playback(): ShowPlayback {
    return this.show.playback;
  }

  protected get title(): string {
    const { seed, game } = this.show.id;
    return `Mario · ${fitted(this.world.name, 12)} · seed ${fitted(seed, 12)}${game > 0 ? ` · game ${game}` : ''}`;
  }

  protected get ownKeys(): KeyTable {
    const { app } = this;
    const { id } = this.show;
    const atEnding = (hint: string) => (this.playback.isAtEnding ? hint : undefined);
    const begin = (seed: string) => this.begin({ ...id, seed, game: 0 });
    const note = 'Any text will do. The same seed always gives the same game.';
    const askForSeed = () => app.prompt({ title: 'Seed', note, offer: id.seed, read: String, use: begin });
    return [
      { keys: ['n'], hint: 'new', help: 'a new game', run: () => begin(app.host.freshSeed()) },
      {
        keys: ['a'],
        hint: this.isNonStop ? 'one game' : 'non-stop',
        help: 'game after game, with a tally',
        run: () => {
          this.isNonStop = !this.isNonStop;
          if (this.isNonStop) this.playback.play();
        },
      },
      { keys: ['t'], help: 'type a seed', run: askForSeed },
      ...app.fileKey({
        keys: ['s'],
        hint: atEnding('save log'),
        help: 'save the log',
        run: (files) => this.saveLog(files),
      }),
      { keys: ['w'], hint: atEnding('worlds'), help: 'the lab: another world, and its odds', run: () => app.go.lab() },
    ];
  }

  protected drawCommentary(canvas: Canvas): void {
    const { source, playback } = this.show;
    const { game, move } = source;
    // Until the blow falls, the line would give the fight away.
    const line = move.number === 0 || playback.frame.isSuspense ? '' : moveLine(game);
    drawSection(canvas.part(0, 0, canvas.width, 4), 'In the log').paragraph(0, line);
    this.drawVerdict(canvas.part(0, 4));
  }

  protected drawVerdict(canvas: Canvas): void {
    const { ratings, playback } = this.show;
    drawChance(canvas, ratings, playback.shown, playback.isPaused);
  }

  protected footnote(): Span[] {
    const { isAtEnding, shown } = this.playback;
    const count = (outcome: 'won' | 'lost') =>
      grouped(this.tally[outcome] + Number(isAtEnding && shown.outcome === outcome));
    return this.isNonStop ? [[`Non-stop: won ${count('won')}, lost ${count('lost')}`, this.app.theme.strong]] : [];
  }

  private get isNextDue(): boolean {
    return this.isNonStop && this.playback.isAtEnding && !this.playback.isPaused;
  }

  private begin(id: GameId): void {
    this.show = showOf(id, this.playback.speed);
  }

  private saveLog(files: Files): void {
    const { id } = this.show;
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
