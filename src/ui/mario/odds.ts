import { availableParallelism } from 'node:os';
import { bar } from '../../core/bar';
import { tabulate } from '../../core/table';
import { counted, grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import type { Odds } from '../../mario/odds/summary';
import { binLabel, describeInterval, describeMean, lossTable, percent } from '../../mario/odds/wording';
import { valuesOf } from '../../mario/world/world';
import type { NamedWorld } from '../../store/library';
import { DEFAULT_GAMES, OddsRun } from '../../workers/odds-runner';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import type { Key } from '../kit/input';
import type { Hint } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { drawBigText } from '../kit/widgets/big-text';
import { drawMeter } from '../kit/widgets/charts';
import { BACK, drawBox, drawPage } from '../kit/widgets/chrome';
import { type MenuItem, menuHints } from '../kit/widgets/menu';

/** A world's odds, filling in as the games are played. */
export class OddsScene implements Scene {
  readonly helpTopic = 'mario';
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
      this.isRunning = false;
      app.redraw();
    };
    this.run = new OddsRun({
      worlds: [world.world],
      seed,
      games: DEFAULT_GAMES,
      threads: availableParallelism(),
      onOdds,
    });
  }

  get tickPeriod(): number | undefined {
    return this.isRunning ? 150 : undefined;
  }

  tick(): void {
    this.odds = this.run.peek();
  }

  close(): void {
    this.run.stop();
  }

  key(key: Key): void {
    if (key.name === 'space') this.run.stop();
    else this.examples.find((example) => example.key === key.name)?.run();
  }

  draw(canvas: Canvas): void {
    const { odds } = this;
    const stopping: Hint[] = this.isRunning ? [['Space', 'stop']] : [];
    const title = `Odds · ${fitted(this.world.name, 16)}`;
    const aside = `${valuesOf(this.world.world).join(' ')} · seed ${this.seed}`;
    const page = drawPage(canvas, title, aside, [...menuHints(this.examples), ...stopping, BACK]);
    const { theme } = page;
    if (this.isRunning) drawMeter(page.part(33, 5, 44, 1), (odds?.games ?? 0) / DEFAULT_GAMES, theme.accent);
    if (!odds) {
      page.text(33, 3, 'Playing the first games…', theme.muted);
      return;
    }
    drawBigText(page.part(0, 2, 31), 0, percent(odds.winRate, 1), theme.gold);
    page.text(33, 2, `Mario won ${grouped(odds.wins)} of ${counted(odds.games, 'game')}`, theme.strong);
    page.text(33, 3, `Win rate ${percent(odds.winRate)}`);
    page.text(33, 4, `95% interval ${describeInterval(odds)}`, theme.muted);
    if (!this.isRunning && odds.partial) page.text(33, 5, 'Partial: stopped early', theme.gold);
    this.drawLengths(drawBox(page.part(0, 7, 40, 15), 'Moves in a game').part(1, 0, 36), odds);
    this.drawLosses(drawBox(page.part(40, 7, 40, 15), 'Lost where, and to whom').part(1, 0, 36), odds);
  }

  private get examples(): MenuItem[] {
    const { app, world, seed } = this;
    const { win, loss, longest } = this.odds?.examples ?? {};
    const example = (key: string, label: string, game: number | null | undefined): MenuItem[] =>
      typeof game === 'number' ? [{ key, label, run: () => app.go.watchMario(world, seed, game) }] : [];
    return [
      ...example('w', 'watch a win', win),
      ...example('l', 'a loss', loss),
      ...example('g', 'the longest game', longest),
    ];
  }

  private drawLengths(box: Canvas, odds: Odds): void {
    const { theme } = box;
    const { histogram, percentiles } = odds;
    box.text(0, 0, `Mean ${describeMean(odds)}, median ${grouped(odds.medianMoves)}`, theme.strong);
    box.text(0, 1, `90% take ${grouped(percentiles.p5)} to ${grouped(percentiles.p95)}`, theme.muted);
    const tallest = Math.max(...histogram.map(({ games }) => games));
    const labelWidth = Math.max(...histogram.map((bin) => binLabel(bin).length));
    for (const [index, bin] of histogram.entries()) {
      box.text(0, 3 + index, binLabel(bin).padStart(labelWidth), theme.muted);
      box.text(labelWidth + 1, 3 + index, bar(bin.games / tallest, box.width - labelWidth - 7), theme.accent);
      box.rightAligned(0, 3 + index, [percent(bin.games / odds.games, 1), theme.text]);
    }
  }

  private drawLosses(box: Canvas, odds: Odds): void {
    const { theme } = box;
    box.text(0, 0, `${counted(odds.games - odds.wins, 'game')} lost`, theme.strong);
    if (odds.losses.length === 0) return;
    box.text(0, 1, 'As shares of all games', theme.muted);
    const lines = tabulate(lossTable(odds, 8));
    for (const [index, line] of lines.entries()) {
      box.text(0, 3 + index, line, index === 0 ? theme.muted : index === lines.length - 1 ? theme.strong : theme.text);
    }
  }
}
