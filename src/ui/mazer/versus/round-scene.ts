import { courseOf } from '../../../mazer/rules/course';
import { HeldKey } from '../../../mazer/run/held-key';
import { calloutFor } from '../../../mazer/versus/commentary';
import type { Match } from '../../../mazer/versus/match';
import { Round, SIDES, type Side } from '../../../mazer/versus/round';
import { type NamedMap, stepOf } from '../../../store/library';
import type { App } from '../../app';
import { type Canvas, PAGE, type Span } from '../../kit/canvas';
import { type Key, keyLabel } from '../../kit/input';
import { type Binding, hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawHints } from '../../kit/widgets/chrome';
import { turnMark } from '../maze-styles';
import { PauseKeys } from '../play/pause-keys';
import { RoundView } from './round-view';
import { type SideKeys, sideKeys } from './side-keys';
import { ABOUT_VERSUS, foodLegend, sideStyles, tallySpans } from './side-look';
import { drawVerdictCard } from './verdict-card';

/** The finish stays in sight this long before the card covers it, and keys that are still arriving do nothing. */
const FINISH_MILLISECONDS = 900;

/** What the players can do once a round is over. */
export interface Sequels {
  rematch(): void;
  readonly otherMaps: KeyTable;
}

/** One race between two players at one keyboard, from the countdown to the verdict. */
export class RoundScene implements Scene {
  readonly about = ABOUT_VERSUS;
  private readonly round: Round;
  private readonly view: RoundView;
  private readonly pauseKeys: PauseKeys;
  private readonly sideKeys: Record<Side, SideKeys>;
  private readonly taken: readonly string[];
  private readonly held = new HeldKey();
  private isKeyFromRace = true;
  private showsCard = false;

  constructor(
    private readonly app: App,
    map: NamedMap,
    private readonly match: Match,
    private readonly sequels: Sequels,
  ) {
    const { config } = app;
    this.round = new Round(courseOf(map, config), config.snake_length, config.speed);
    this.view = new RoundView(this.round, match, stepOf(map)?.chapter);
    this.sideKeys = sideKeys(config.keys);
    this.taken = Object.values(this.sideKeys).flatMap(({ inputs, dash }) => [...inputs.keys(), ...dash]);
    this.pauseKeys = new PauseKeys(app, this.round.clock, () => app.pop(), this.taken);
  }

  get tickPeriod(): number | undefined {
    if (!this.round.verdict) return this.round.clock.period;
    return this.showsCard ? undefined : FINISH_MILLISECONDS;
  }

  get keys(): KeyTable {
    const { app, round, sequels } = this;
    const restart = app.keysOf('restart', this.taken);
    if (round.verdict) {
      const keys = this.showsCard ? [...restart, 'enter'] : restart;
      return [
        { keys, hint: 'rematch', run: sequels.rematch },
        ...(this.showsCard ? sequels.otherMaps : []),
        app.backKey,
      ];
    }
    return [
      ...SIDES.flatMap((side) => [
        this.steeringRow(side),
        { keys: this.sideKeys[side].dash, help: `dash ${side}`, run: () => round.dash(side) },
      ]),
      { keys: restart, hint: 'restart', help: 'start this round again; nobody scores', run: sequels.rematch },
      ...this.pauseKeys.rows,
    ];
  }

  intercept(key: Key): boolean {
    const repeats = this.held.repeats(key.name, this.app.host.clock.now());
    if (!this.round.verdict) return this.pauseKeys.intercept(key);
    // A key that has been held since before the card came is not an answer to it.
    this.isKeyFromRace = !this.showsCard || (this.isKeyFromRace && repeats);
    return this.isKeyFromRace && this.taken.includes(key.name);
  }

  pause(): void {
    if (!this.round.verdict) this.round.clock.pause();
  }

  tick(): void {
    const { app, round } = this;
    this.showsCard = round.verdict !== undefined;
    if (this.showsCard) return;
    const crashes = () => round.runs.O.trace.crashes.length + round.runs.X.trace.crashes.length;
    const before = crashes();
    round.tick(app.host.clock.now());
    if (round.verdict) this.match.verdicts.push(round.verdict);
    if (round.verdict || crashes() > before) app.ring();
  }

  draw(canvas: Canvas): void {
    const { round, match } = this;
    if (round.clock.isPaused) this.drawPaused(canvas.middle(PAGE));
    else this.view.draw(canvas, this.footer(canvas.theme));
    if (this.showsCard) drawVerdictCard(canvas, round, match, hintsOf(this.keys));
  }

  private steeringRow(side: Side): Binding {
    const { app, round } = this;
    const { label, stopLabel, inputs } = this.sideKeys[side];
    return {
      keys: [...inputs.keys()],
      label: `${label} ${stopLabel}`,
      help: `steer ${side}, and stop`,
      when: !round.clock.isPaused,
      run: ({ name }) => {
        const [input, count] = [inputs.get(name), round.clock.count];
        if (input !== undefined) round.steer(side, input, app.host.clock.now());
        if (count !== round.clock.count) app.restartTicks();
      },
    };
  }

  /** In the countdown, each side's keys until it has chosen its first move. After that, the commentary. */
  private footer(theme: Theme): Span[] {
    const { round } = this;
    const styles = sideStyles(theme);
    if (round.verdict) {
      const winner = SIDES.find((side) => side === round.verdict);
      return winner && !this.showsCard ? [[` ${winner} wins! `, styles[winner].block]] : [];
    }
    if (round.clock.count === 0) {
      const callout = calloutFor(round);
      if (callout) return [[callout.text, callout.side ? styles[callout.side].strong : theme.key]];
      const isLearning = this.match.verdicts.length === 0 && SIDES.some((side) => round.runs[side].game.eaten < 2);
      return isLearning ? foodLegend(theme) : [];
    }
    const [noughts, crosses] = SIDES.map((side): Span[] => {
      const { label, dash } = this.sideKeys[side];
      const turn = round.waitingTurn(side);
      const words = turn === undefined ? `${label}, ${keyLabel(dash[0])} dashes` : `ready: ${turnMark(turn)}`;
      return [
        [` ${side} `, styles[side].block],
        [` ${words}`.padEnd(21), styles[side].strong],
      ];
    });
    return [...noughts, [' steer to be ready   ', theme.muted], ...crosses];
  }

  /** The board is hidden, or a pause would be free time to plan in. */
  private drawPaused(page: Canvas): void {
    const { theme } = page;
    const { O, X } = this.round.runs;
    drawBigText(page, 6, 'PAUSED', theme.accent);
    page.centred(10, ...tallySpans(this.match, theme));
    page.centred(12, [`O has ${O.game.eaten} and X has ${X.game.eaten} of the ${O.game.food} food.`, theme.text]);
    drawHints(page.part(0, 0, page.width, 17), hintsOf(this.keys));
  }
}
