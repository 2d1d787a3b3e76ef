import { fitted } from '../../core/text-cells';
import type { GameId } from '../../mario/rules/game';
import { GameSource } from '../../mario/show/game-source';
import { ShowPlayback } from '../../mario/show/playback';
import { Ratings } from '../../mario/show/ratings';
import { Series } from '../../mario/show/series';
import type { NamedWorld } from '../../store/library';
import { ChanceFinder } from '../../workers/chance-finder';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import { askForSeed } from '../kit/dialogs/prompt';
import type { KeyTable } from '../kit/keys';
import type { Notice } from '../kit/widgets/chrome';
import { saveLog } from './save-log';
import { drawChance, drawTurningPoint } from './viewer/chance-view';
import { Viewer } from './viewer/viewer';

/** How long an ending stays when the games run on. */
const SECONDS_BETWEEN_GAMES = 10;

/** Games of Mario, played as they are watched. */
export class WatchScene extends Viewer {
  readonly about = {
    title: 'Watching Mario',
    text: 'His win chance comes from playing on from the move shown, thousands of times, with other dice.',
  };
  private id: GameId;
  private ratings = new Ratings();
  private readonly finder: ChanceFinder;
  private readonly series = new Series();
  private runsOn = false;
  private secondsLeft = SECONDS_BETWEEN_GAMES;

  constructor(
    app: App,
    private readonly world: NamedWorld,
    seed: string,
    game: number,
  ) {
    const id = { world: world.world, seed, game };
    super(app, new GameSource(id));
    this.id = id;
    this.finder = new ChanceFinder(app.host.threads.chance, {
      wanted: () => {
        const move = this.ratings.wanted(this.playback.shown.number, this.playback.delay !== undefined);
        return move === undefined ? undefined : { id: this.id, move };
      },
      onFound: (request, rating) => {
        if (request.id !== this.id) return;
        this.ratings.add(rating);
        // While the game runs, its next frame is soon enough.
        if (this.playback.delay === undefined && rating.move.number <= this.playback.shown.number) app.redraw();
      },
      onError: app.host.crash,
    });
  }

  override get tickPeriod(): number | undefined {
    return this.isCountingDown ? 1000 : this.playback.delay;
  }

  override tick(): void {
    if (!this.isCountingDown) this.playback.tick();
    else if (--this.secondsLeft === 0) this.begin(this.id.seed, this.id.game + 1);
  }

  override refresh(): void {
    super.refresh();
    const { isAtEnding, shown } = this.playback;
    if (isAtEnding) this.series.add(this.id.seed, this.id.game, shown.outcome === 'won');
    else this.secondsLeft = SECONDS_BETWEEN_GAMES;
    this.finder.nudge();
  }

  close(): void {
    this.finder.stop();
  }

  protected get title(): string {
    const { seed, game } = this.id;
    return `Mario · ${fitted(this.world.name, 12)} · seed ${fitted(seed, 12)}${game > 0 ? ` · game ${game}` : ''}`;
  }

  protected get ownKeys(): KeyTable {
    const { app, world, id } = this;
    const atEnding = (hint: string) => (this.playback.isAtEnding ? hint : undefined);
    const tell = (notice: Notice) => {
      this.notice = notice;
    };
    return [
      { keys: ['n'], hint: 'new', help: 'a new game', run: () => this.begin(app.host.freshSeed(), 0) },
      {
        keys: ['a'],
        hint: this.runsOn ? 'one game' : 'non-stop',
        help: 'game after game, with a tally',
        run: () => this.toggleRunningOn(),
      },
      { keys: ['t'], help: 'type a seed', run: () => askForSeed(app, id.seed, (seed) => this.begin(seed, 0)) },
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

  protected drawCommentary(canvas: Canvas): void {
    drawChance(canvas, this.ratings, this.playback.shown, this.playback.isPaused);
  }

  protected drawVerdict(canvas: Canvas): void {
    drawTurningPoint(canvas, this.ratings, this.playback.shown);
  }

  protected footnote(): Span[] {
    const theme = this.app.theme;
    const { won, lost, results } = this.series;
    if (!this.runsOn && won + lost < 2) return [];
    const tally: Span = [`Won ${won}, lost ${lost} `, theme.strong];
    if (this.isCountingDown) return [tally, [`· next in ${this.secondsLeft} s`, theme.muted]];
    if (this.runsOn && this.playback.isAtEnding) return [tally, ['· Space goes on', theme.muted]];
    return [tally, ...results.map((hasWon): Span => (hasWon ? ['✓', theme.good] : ['✗', theme.bad]))];
  }

  private get isCountingDown(): boolean {
    return this.runsOn && this.playback.isAtEnding && !this.playback.isPaused;
  }

  private toggleRunningOn(): void {
    this.runsOn = !this.runsOn;
    if (this.runsOn) this.playback.isPaused = false;
  }

  private begin(seed: string, game: number): void {
    this.id = { world: this.world.world, seed, game };
    this.playback = new ShowPlayback(new GameSource(this.id), this.playback.speed);
    this.ratings = new Ratings();
  }
}
