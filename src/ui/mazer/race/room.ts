import { attempt, InputError } from '../../../core/input-error';
import { cycled } from '../../../core/numbers';
import { MAP_STYLES } from '../../../mazer/map/generate/styles';
import type { Race } from '../../../mazer/race/race';
import { type Member, Room } from '../../../mazer/race/room';
import { courseOf } from '../../../mazer/rules/course';
import { DIFFICULTIES, SPEEDS } from '../../../mazer/rules/rules';
import { HeldKey } from '../../../mazer/run/held-key';
import { defaultMap } from '../../../store/config/load';
import { type NamedMap, storedMapOf } from '../../../store/library';
import type { SavedRun } from '../../../store/records/records';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { type Key, keyLabel } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import type { Theme } from '../../kit/theme';
import { drawScreen } from '../../kit/widgets/chrome';
import { freshMaze, mapAfter } from '../choose/next-map';
import { DIFFICULTY_KEY } from '../difficulty-key';
import { isLargerThan } from '../run-view/run-layout';
import { GuestPage } from './guest-page';
import type { RacePage } from './race-page';
import { ghostsFor } from './room-ghosts';
import { drawRoom } from './room-view';
import { SIDES, sideKeys } from './side-keys';
import { TwoPlayerPage } from './two-player-page';
import { foodLegend } from './two-player-view';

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
    const { course, speed, isOneKeyboard } = room.settings;
    if (this.racePage) return this.racePage.keys;
    if (members.length === 0) return [app.backKey];
    const use = (map: NamedMap, difficulty = course.difficulty) =>
      room.change({ course: { ...map, ...courseOf(map, app.config, difficulty) } });
    const style = cycled(MAP_STYLES, course.maze?.style ?? MAP_STYLES[MAP_STYLES.length - 1], 1);
    const isReady = room.isReady(members[0]);
    const verb = isReady
      ? 'not ready'
      : room.race
        ? 'rematch'
        : isOneKeyboard || room.members.length === 1
          ? 'start'
          : 'ready';
    return [
      {
        keys: ['enter', ...app.keysOf('restart')],
        hint: verb,
        when: !this.isCramped,
        run: () => this.setReady(!isReady),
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
    if (!this.isCramped) for (const member of this.members) this.room.setReady(member, isReady);
  }

  pause(): void {
    this.racePage?.pause?.();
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
    drawRoom(canvas, room, this.message(canvas.theme), isOneKeyboard ? keys : undefined);
  }

  private get racePage(): RacePage | undefined {
    const { app, room } = this;
    const { race } = room;
    if (room.phase === 'waiting' || !race) return undefined;
    if (this.page?.race !== race) {
      const own = this.members.length > 0 ? room.racerOf(this.members[0]) : undefined;
      const content = race.settings.isOneKeyboard
        ? new TwoPlayerPage(app, room, race, () => this.setReady(true))
        : new GuestPage(app, room, race, own, own ?? race.players.find(({ name }) => name === this.watched));
      [this.page, this.crashesRung] = [{ race, content, date: app.host.today() }, 0];
    }
    return this.page.content;
  }

  private get isCramped(): boolean {
    const { isOneKeyboard, course } = this.room.settings;
    return isOneKeyboard && isLargerThan(course.board, this.app.host.display.size);
  }

  private message(theme: Theme): Span[] {
    const { room, saved } = this;
    const { isOneKeyboard, course } = room.settings;
    const { width, height } = course.board;
    const say = (text: string, style = theme.muted): Span[] => [[text, style]];
    const run = saved?.race === room.race ? saved?.run : undefined;
    if (this.isCramped)
      return say(`Two on one keyboard must see the whole map. It needs a window of ${width}x${height}.`, theme.gold);
    if (isOneKeyboard) return room.race ? say('The first to clear the map wins a point.') : foodLegend(theme);
    if (room.secondsLeft !== undefined)
      return say(`The race starts in ${room.secondsLeft} s, or when everyone is ready.`, theme.key);
    if (room.members.length === 0) return say('Everyone has left.');
    if (this.members.length === 0) return say('You are watching. The next race starts when they are ready.');
    if (run?.problem) return say(`Your run was not saved. ${this.app.explain(run.problem)}`, theme.bad);
    if (run?.isRecord) return say('That was your best on this map, and it is on the leaderboard.', theme.good);
    return say(
      room.members.length === 1
        ? 'Friends can join you from the lobby. Ghosts fill the empty seats.'
        : 'Enter when you are ready.',
    );
  }

  /** The room calls it from another guest's key or from its own clock, so a fault here must end this visit alone. */
  private readonly onChange = (): void => {
    const { app, room } = this;
    try {
      const racers = this.members.flatMap((member) => room.racerOf(member) ?? []);
      const crashes = racers.reduce((total, { runner }) => total + runner.trace.crashes.length, 0);
      if (
        room.phase === 'racing' &&
        racers.some(({ isRacing }) => isRacing) &&
        !room.settings.isOneKeyboard &&
        room.race?.clock.count
      ) {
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
  private choose(use: (map: NamedMap) => void): void {
    this.setReady(false);
    this.app.go.chooseMap(use);
  }

  /** A guest's cleared race is a record. Two on one keyboard have no names, and store nothing. */
  private saveRun(): void {
    const { room, page, members } = this;
    const racer = members.length > 0 ? room.racerOf(members[0]) : undefined;
    const replay = racer?.finishTime === undefined ? undefined : racer.run?.replay;
    if (!page || !replay || room.settings.isOneKeyboard || this.saved?.race === page.race || page.race !== room.race)
      return;
    const { race, date } = page;
    this.saved = { race, run: this.app.records.add({ ...replay, speed: race.settings.speed, date }) };
  }
}
