import type { Race } from '../../../mazer/race/race';
import type { Room } from '../../../mazer/race/room';
import type { App } from '../../app';
import { type Canvas, PAGE } from '../../kit/canvas';
import { type Key, keyLabel } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawHints } from '../../kit/widgets/chrome';
import { PauseKeys } from '../play/pause-keys';
import type { RacePage } from './race-page';
import { windowProblem } from './room-message';
import { type SideKeys, sideKeys } from './side-keys';
import { TwoPlayerView } from './two-player-view';

/** A race between two at one keyboard, who may pause it or start it again. */
export class TwoPlayerPage implements RacePage {
  private readonly view: TwoPlayerView;
  private readonly sides: SideKeys[];
  private readonly taken: string[];
  private readonly pauseKeys: PauseKeys;

  constructor(
    private readonly app: App,
    private readonly room: Room,
    private readonly race: Race,
    private readonly start: () => void,
  ) {
    this.view = new TwoPlayerView(room, race);
    this.sides = sideKeys(app.config.keys);
    this.taken = this.sides.flatMap(({ inputs, dash }) => [...inputs.keys(), ...dash]);
    this.pauseKeys = new PauseKeys(app, race.clock, () => room.abandon(), this.taken);
  }

  get keys(): KeyTable {
    const { app, room, race } = this;
    const now = () => app.host.clock.now();
    const restart = () => {
      room.abandon();
      this.start();
    };
    const again = { keys: app.keysOf('restart', this.taken), hint: 'restart', run: restart };
    if (race.isOver) return [again];
    return [
      ...race.racers.flatMap((racer) => {
        const { label, stopLabel, inputs, dash } = this.sides[racer.seat];
        const steer = ({ name }: Key) => {
          const input = inputs.get(name);
          if (input !== undefined) race.steer(racer, input, now());
        };
        return [
          {
            keys: [...inputs.keys()],
            label: `${label} ${stopLabel}`,
            help: `steer ${racer.name}, and stop`,
            when: !race.clock.isPaused,
            run: steer,
          },
          { keys: dash, help: `dash ${racer.name}`, run: () => race.dash(racer, now()) },
        ];
      }),
      { ...again, help: 'start this round again; nobody scores' },
      ...this.pauseKeys.rows,
    ];
  }

  intercept(key: Key): boolean {
    return this.race.isOver ? key.name === 'escape' : this.pauseKeys.intercept(key);
  }

  refresh(): void {
    if (windowProblem(this.app, this.room)) this.pause();
    this.room.followClock();
  }

  pause(): void {
    if (!this.race.isOver) this.race.clock.pause();
    this.room.followClock();
  }

  draw(window: Canvas): void {
    const { race } = this;
    const hints = hintsOf(this.keys);
    if (!race.clock.isPaused) {
      this.view.draw(
        window,
        hints,
        this.sides.map(({ label, dash }) => `${label}, ${keyLabel(dash[0])} dashes`),
      );
      return;
    }
    // The board is hidden, or a pause would be free time to plan in.
    const page = window.middle(PAGE);
    const problem = windowProblem(this.app, this.room);
    const [noughts, crosses] = race.racers.map(({ runner }) => runner.game);
    const words = problem ?? `O has ${noughts.eaten} and X has ${crosses.eaten} of the ${noughts.food} food.`;
    drawBigText(page, 6, 'PAUSED', page.theme.accent);
    page.centred(11, [words, problem ? page.theme.gold : page.theme.text]);
    drawHints(page.part(0, 0, page.width, 16), hints);
  }
}
