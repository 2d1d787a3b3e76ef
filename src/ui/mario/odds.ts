import { sum } from '../../core/numbers';
import { bar, tabulate } from '../../core/table';
import { counted, grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import type { Odds } from '../../mario/odds/summary';
import { binLabel, describeInterval, describeMean, lossTable, percent } from '../../mario/odds/summary';
import { ENEMIES } from '../../mario/odds/tally';
import { FOES } from '../../mario/show/move';
import { valuesOf } from '../../mario/world/world';
import type { NamedWorld } from '../../store/library';
import { DEFAULT_GAMES, OddsRun } from '../../workers/odds-runner';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import { type Binding, hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import type { Style } from '../kit/style';
import { drawBigText } from '../kit/widgets/big-text';
import { drawBox, drawMeter, drawScreen } from '../kit/widgets/chrome';

const FIGURES_WIDTH = 78;

/** `progress` is given while games are still being played. */
export function drawWinRate(canvas: Canvas, odds: Odds, progress: number | undefined): void {
  const { theme } = canvas;
  const figures = canvas.middle({ width: FIGURES_WIDTH, height: canvas.height });
  drawBigText(figures.part(0, 0, 30), 0, percent(odds.winRate, 1), theme.gold);
  figures.text(32, 0, `Mario won ${grouped(odds.wins)} of ${counted(odds.games, 'game')}`, theme.strong);
  figures.text(32, 1, `Win rate ${percent(odds.winRate)}`);
  figures.text(32, 2, `95% interval ${describeInterval(odds)}`, theme.muted);
  if (progress !== undefined) drawMeter(figures.part(32, 3, 44, 1), progress, theme.accent);
  else if (odds.partial) figures.text(32, 3, 'Partial: stopped early', theme.gold);
  if (canvas.height < 7) return;

  const split = canvas.part(2, 4, canvas.width - 4);
  const won = Math.round(split.width * odds.winRate);
  split.part(0, 0, split.width, 2).fill(theme.bad, theme.hasColour && theme.hasBlocks ? '█' : '░');
  split.part(0, 0, won, 2).fill(theme.good, '█');
  split.text(0, 2, `${percent(odds.winRate, 1)} won`, theme.good);
  split.rightAligned(0, 2, [`${percent(1 - odds.winRate, 1)} lost`, theme.bad]);
}

/** A row for each count, as thick as there is room for: its label, its bar, and its share of all `games`. */
function drawBars(canvas: Canvas, rows: readonly (readonly [string, number])[], games: number, style: Style): void {
  const pitch = Math.min(4, Math.floor((canvas.height + 1) / rows.length));
  const labelWidth = Math.max(...rows.map(([label]) => label.length));
  const most = Math.max(...rows.map(([, count]) => count));
  for (const [index, [label, count]] of pitch > 0 ? rows.entries() : []) {
    const row = canvas.part(0, index * pitch);
    const filled = bar(count / most, row.width - labelWidth - 8);
    row.text(0, 0, label.padStart(labelWidth), canvas.theme.muted);
    for (let y = 0; y < Math.max(1, pitch - 1); y++) row.text(labelWidth + 1, y, filled, style);
    row.rightAligned(0, 0, [percent(count / games, 1), canvas.theme.text]);
  }
}

export function drawLengths(box: Canvas, odds: Odds): void {
  const { theme } = box;
  const { histogram, percentiles } = odds;
  box.text(0, 0, `Mean ${describeMean(odds)}, median ${grouped(odds.medianMoves)}`, theme.strong);
  box.text(0, 1, `90% take ${grouped(percentiles.p5)} to ${grouped(percentiles.p95)}`, theme.muted);
  const bins = histogram.map((bin) => [binLabel(bin), bin.games] as const);
  drawBars(box.part(0, 3), bins, odds.games, theme.accent);
}

export function drawLosses(box: Canvas, odds: Odds): void {
  const { theme } = box;
  box.text(0, 0, `${counted(odds.games - odds.wins, 'game')} lost`, theme.strong);
  if (odds.losses.length === 0) return;
  box.text(0, 1, 'As shares of all games', theme.muted);
  const lines = tabulate(lossTable(odds, Math.max(8, (box.height >> 1) - 5)));
  for (const [index, line] of lines.entries()) {
    box.text(0, 3 + index, line, index === 0 ? theme.muted : index === lines.length - 1 ? theme.strong : theme.text);
  }
  const foes = ENEMIES.map((foe, at) => [FOES[at].name, sum(odds.losses.map((level) => level[foe]))] as const);
  drawBars(box.part(0, lines.length + 4), foes, odds.games, theme.bad);
}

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
    const top = canvas.part(0, 2, width, height < 34 ? 4 : 7);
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
