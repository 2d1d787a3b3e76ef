import { attempt, InputError } from '../../../core/input-error';
import { cycled, sum } from '../../../core/numbers';
import { MAP_STYLES } from '../../../mazer/map/generate/generate';
import { HeldKey } from '../../../mazer/race/held-key';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import { type Member, Room } from '../../../mazer/race/room';
import { isSamePlayer } from '../../../mazer/results/player';
import { courseOf } from '../../../mazer/rules/course';
import { DIFFICULTIES, type Difficulty, SPEEDS } from '../../../mazer/rules/rules';
import { defaultMap } from '../../../store/config/load';
import { type NamedMap, storedMapOf } from '../../../store/library';
import type { SavedRun } from '../../../store/results/results';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { ChoiceScene } from '../../kit/dialogs/choice';
import { type Key, keyLabel } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { freshMaze, mapAfter } from '../choose/next-map';
import { chooseMapAndDifficulty, DIFFICULTY_KEY } from '../difficulty-key';
import { GuestPage } from './guest-page';
import type { RacePage } from './race-page';
import { ghostsFor } from './room-ghosts';
import { roomMessage, windowProblem } from './room-message';
import { drawRoom } from './room-view';
import { SIDES, sideKeys } from './side-keys';
import { TwoPlayerPage } from './two-player-page';

const ABOUT_VERSUS = {
  title: 'Versus',
  text:
    'O and X race to clear the map. Each has their own food, lives and score, and they pass through each other. ' +
    'Both still need a +; only O needs an o, and only X an x. If one goes out, the other must still clear the map ' +
    'to win. Tap the keys: a terminal repeats only the last one held. Nothing enters a table.',
};
const ABOUT_RACES = {
  title: 'Races',
  text:
    'Everyone races to clear the same map, each with their own food. Clearing it earns a point for each racer behind ' +
    'you, and is a record like any other. A race starts when all are ready, or ten seconds after the first is.',
};

/** On a map, or else on the default one. */
export function newRoom(app: App, map?: NamedMap): Room {
  const { config, host } = app;
  const wanted = map ?? attempt(() => storedMapOf(defaultMap(app)));
  const first = wanted instanceof InputError ? freshMaze(app, { style: MAP_STYLES[0] }) : wanted;
  const settings = {
    course: { ...first, ...courseOf(first, config) },
    speed: config.speed,
    snakeLength: config.snake_length,
  };
  return new Room({ ...settings, isOneKeyboard: !host.arcade }, host.arcade?.clock ?? host.clock);
}

/** A room, as two at one keyboard, one guest, or a watcher has it: the seats between races, and the races. */
export class RoomScene implements Scene {
  /** Those who sit at this keyboard. A watcher has no seat. */
  readonly members: readonly Member[];
  private page: { readonly race: Race; readonly content: RacePage; readonly date: string } | undefined;
  private saved: { readonly race: Race; readonly run: SavedRun } | undefined;
  private readonly held = new HeldKey();
  private isKeyFromRace = false;
  private crashesRung = 0;

  /** With `watched`, it only watches, and follows the racer of that name. */
  constructor(
    private readonly app: App,
    readonly room: Room,
    private readonly watched?: string,
  ) {
    const names = watched !== undefined ? [] : app.host.arcade ? [app.host.arcade.me.name] : SIDES;
    this.members = names.map((name) => ({ name })).filter((member) => room.join(member));
    room.listeners.add(this.onChange);
  }

  get about(): Scene['about'] {
    return this.room.settings.isOneKeyboard ? ABOUT_VERSUS : ABOUT_RACES;
  }

  get keys(): KeyTable {
    const { app, room, members } = this;
    const { course, speed } = room.settings;
    if (this.racePage) return this.racePage.keys;
    if (members.length === 0) {
      const join = () => app.replace(new RoomScene(app, room));
      return [{ keys: ['enter'], hint: 'join', when: room.isOpen, run: join }, app.backKey];
    }
    const use = (map: NamedMap, difficulty = course.difficulty) =>
      room.change({ course: { ...map, ...courseOf(map, app.config, difficulty) } });
    const style = cycled(MAP_STYLES, course.maze?.style ?? MAP_STYLES[MAP_STYLES.length - 1], 1);
    return [
      {
        keys: ['enter', ...app.keysOf('restart')],
        hint: this.readyHint,
        when: !windowProblem(app, room),
        run: () => this.setReady(!room.isReady(members[0])),
      },
      { keys: ['n'], hint: 'next map', run: () => use(mapAfter(app, course)) },
      { keys: ['m'], hint: 'maze', help: 'a new random maze', run: () => use(freshMaze(app, { style })) },
      { keys: ['c'], hint: 'choose', help: 'choose a map', run: () => this.choose(use) },
      {
        keys: [DIFFICULTY_KEY],
        help: 'the next difficulty',
        run: () => use(course, cycled(DIFFICULTIES, course.difficulty, 1)),
      },
      { keys: ['f'], help: 'the next speed', run: () => room.change({ speed: cycled(SPEEDS, speed, 1) }) },
      app.backKey,
    ];
  }

  intercept(key: Key): boolean {
    const repeats = this.held.repeats(key.name, this.app.host.clock.now());
    // A key that has been held since the race is not an answer to the podium.
    this.isKeyFromRace = this.racePage !== undefined || (this.isKeyFromRace && repeats);
    return this.racePage ? this.racePage.intercept(key) : this.isKeyFromRace && key.name !== 'escape';
  }

  setReady(isReady: boolean): void {
    if (!windowProblem(this.app, this.room)) for (const member of this.members) this.room.setReady(member, isReady);
  }

  pause(): void {
    this.racePage?.pause();
  }

  /** Q is next to W and A. Pressed again, over the question, it quits. */
  confirmLeaving(proceed: () => void): void {
    const { app } = this;
    const answers = [
      { key: 'c', label: 'Carry on', run: () => {} },
      { key: 'q', label: 'Quit', run: proceed },
    ];
    if (app.top !== this || !this.isRacing) proceed();
    else app.push(new ChoiceScene(app, 'Quit in the middle of a race?', [], answers));
  }

  refresh(): void {
    const { app, room, members } = this;
    this.racePage?.refresh?.();
    if (this.racePage || members.length === 0 || room.settings.isOneKeyboard) return;
    room.ghosts ??= ghostsFor(app, room.settings);
  }

  close(): void {
    this.room.listeners.delete(this.onChange);
    this.saveRun();
    for (const member of this.members) this.room.leave(member);
  }

  draw(canvas: Canvas): void {
    const { app, room, racePage } = this;
    const { course, speed, isOneKeyboard } = room.settings;
    if (racePage) {
      racePage.draw(canvas);
      return;
    }
    const [x, f] = this.members.length > 0 ? [`${keyLabel(DIFFICULTY_KEY)} `, 'F '] : ['', ''];
    const title = `${isOneKeyboard ? 'Versus' : 'Race'} on ${course.name}`;
    drawScreen(canvas, title, `${x}difficulty: ${course.difficulty}   ${f}speed: ${speed}`, hintsOf(this.keys));
    const keys = sideKeys(app.config.keys).map(
      ({ label, stopLabel, dash }) => `${label}, ${stopLabel} stops, ${keyLabel(dash[0])} dashes`,
    );
    const run = this.saved?.race === room.race ? this.saved?.run : undefined;
    drawRoom(canvas, room, roomMessage(app, room, this.members.length > 0, run), isOneKeyboard ? keys : undefined);
  }

  private get racePage(): RacePage | undefined {
    const { app, room } = this;
    const { race } = room;
    if (room.phase === 'waiting' || !race) return undefined;
    if (this.page?.race !== race) {
      const own = this.racers.at(0);
      const content = race.settings.isOneKeyboard
        ? new TwoPlayerPage(app, room, race, () => this.setReady(true))
        : new GuestPage(app, room, race, own, own ?? race.players.find(({ name }) => name === this.watched));
      [this.page, this.crashesRung] = [{ race, content, date: app.host.today() }, 0];
    }
    return this.page.content;
  }

  private get readyHint(): string {
    const { room, members } = this;
    if (room.isReady(members[0])) return 'not ready';
    if (room.race) return 'rematch';
    return room.members.length === members.length ? 'start' : 'ready';
  }

  /** Those at this keyboard who are in the race under way, or were in the last. */
  private get racers(): Racer[] {
    return this.members.flatMap((member) => this.room.racerOf(member) ?? []);
  }

  private get isRacing(): boolean {
    return this.room.phase === 'racing' && this.racers.some(({ isRacing }) => isRacing);
  }

  /** The room calls it from another guest's key or from its own clock, so a fault here must end this visit alone. */
  private readonly onChange = (): void => {
    const { app, room } = this;
    try {
      const crashes = sum(this.racers.map(({ runner }) => runner.trace.crashes.length));
      // A guest who is ready must not miss the start behind the help.
      if (this.isRacing && !room.settings.isOneKeyboard && room.race?.clock.count) {
        while (app.top !== this && app.scenes.includes(this)) app.pop();
      }
      if (this.racePage && (crashes > this.crashesRung || room.phase === 'finish')) app.ring();
      this.crashesRung = crashes;
      this.saveRun();
      if (app.top === this) app.redraw();
    } catch (error) {
      app.host.crash(error);
    }
  };

  /** Nobody should be started while they are looking through the maps. */
  private choose(use: (map: NamedMap, difficulty?: Difficulty) => void): void {
    this.setReady(false);
    chooseMapAndDifficulty(this.app, use);
  }

  /** A guest's cleared race is a record. Two on one keyboard have no names, and store nothing. */
  private saveRun(): void {
    const { room, page } = this;
    const racer = this.racers.at(0);
    const replay = racer?.finishTime === undefined ? undefined : racer.run?.replay;
    if (!page || !replay || room.settings.isOneKeyboard || this.saved?.race === page.race || page.race !== room.race)
      return;
    const { race, date } = page;
    const { records } = this.app;
    const { course, speed } = race.settings;
    // Those who were there before the guest's first record have not beaten them.
    const rows = records.book.leaderboard(course, speed);
    if (!rows.some(({ player }) => isSamePlayer(player, records.player))) records.noteSeen(rows);
    this.saved = { race, run: records.add({ ...replay, speed, date }) };
  }
}
