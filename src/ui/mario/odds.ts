import { fitted } from '../../core/text-cells';
import type { Odds } from '../../mario/odds/summary';
import { valuesOf } from '../../mario/world/world';
import type { NamedWorld } from '../../store/library';
import { DEFAULT_GAMES, OddsRun } from '../../workers/odds-runner';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { type Binding, hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { drawBox, drawScreen } from '../kit/widgets/chrome';
import { drawLengths, drawLosses, drawWinRate } from './odds-charts';

/** A world's odds, filling in as the games are played. */
export class OddsScene implements Scene {
  readonly about = {
    title: "Mario's odds",
    text: 'These come from playing the world again and again. Any game that was counted can be watched.',
  };
  private readonly run: OddsRun;
  private odds: Odds | undefined;
  private isRunning = true;

  constructor(
    private readonly app: App,
    private readonly world: NamedWorld,
    private readonly seed: string,
  ) {
    const onOdds = (odds: Odds) => {
      this.odds = odds;
    };
    this.run = new OddsRun(app.host.threads.odds, {
      worlds: [world.world],
      seed,
      games: DEFAULT_GAMES,
      onOdds,
    });
    this.run.finished
      .then(() => {
        this.isRunning = false;
        app.redraw();
      })
      .catch(app.host.crash);
  }

  get tickPeriod(): number | undefined {
    return this.isRunning ? 150 : undefined;
  }

  tick(): void {
    this.odds = this.run.peek() ?? this.odds;
  }

  close(): void {
    this.run.stop();
  }

  get keys(): KeyTable {
    const { app, world, seed } = this;
    const { win, loss, longest } = this.odds?.examples ?? {};
    const example = (key: string, hint: string, help: string, game: number | null | undefined): Binding => ({
      keys: [key],
      hint,
      help,
      when: typeof game === 'number',
      run: () => app.go.watchMario(world, seed, game ?? 0),
    });
    return [
      example('w', 'watch a win', 'watch a game that he won', win),
      example('l', 'a loss', 'watch a game that he lost', loss),
      example('g', 'the longest game', 'watch the longest game', longest),
      {
        keys: ['space'],
        hint: 'stop',
        help: 'stop, and keep what there is',
        when: this.isRunning,
        run: () => this.run.stop(),
      },
      app.backKey,
    ];
  }

  draw(canvas: Canvas): void {
    const { odds, isRunning } = this;
    const title = `Odds · ${fitted(this.world.name, 16)}`;
    const aside = `${valuesOf(this.world.world).join(' ')} · seed ${this.seed}`;
    const { theme, width, height } = drawScreen(canvas, title, aside, hintsOf(this.keys));
    if (!odds) {
      canvas.centred(height >> 1, [
        isRunning ? 'Playing the first games…' : 'Stopped before any game had ended.',
        theme.muted,
      ]);
      return;
    }
    const top = canvas.part(0, 2, width, height < 34 ? 4 : height < 46 ? 8 : 12);
    const charts = canvas.part(0, top.height + 3, width, height - top.height - (height < 34 ? 5 : 4));
    const lengths = charts.part(0, 0, width >> 1);
    const losses = charts.part(width >> 1, 0);
    drawWinRate(top, odds, isRunning ? odds.games / DEFAULT_GAMES : undefined);
    drawLengths(drawBox(lengths, 'Moves in a game').part(1, 0, lengths.width - 4), odds);
    drawLosses(drawBox(losses, 'Lost where, and to whom').part(1, 0, losses.width - 4), odds);
    // A click on a figure watches a game that made it.
    top.onClick(() => 'w');
    lengths.onClick(() => 'g');
    losses.onClick(() => 'l');
  }
}
