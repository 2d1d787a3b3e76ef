import { attempt, InputError } from '../../../core/input-error';
import { cycled } from '../../../core/numbers';
import { MAP_STYLES } from '../../../mazer/map/generate/generate';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import { type Member, Room } from '../../../mazer/race/room';
import { halfTickMilliseconds } from '../../../mazer/race/time';
import { courseOf } from '../../../mazer/rules/course';
import { STOP } from '../../../mazer/rules/game';
import { DIFFICULTIES, type Difficulty, SPEEDS } from '../../../mazer/rules/rules';
import { loadDefaultMap } from '../../../store/config/load';
import type { NamedMap } from '../../../store/library';
import type { SavedRun } from '../../../store/results/results';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { type Key, keyLabel } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { freshMaze, mapAfter } from '../choose/next-map';
import { chooseMapAndDifficulty, DIFFICULTY_KEY } from '../difficulty-key';
import { chooseCup } from './choose-cup';
import { SIDES, sideControls } from './controls';
import { HeldKey } from './held-keys';
import { RaceScene } from './race-scene';
import { RoomRace, windowProblem } from './room-race';
import { ghostsFor, saveRace } from './room-records';
import { drawRoom, messageFor } from './room-view';

const SEATS_AT_ONCE = 8;
/** Of half a tick. */
const SHARE_FOR_TURNS = 0.8;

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
    'you, and is a record like any other. Whoever opened the room chooses its maps, and starts each race. ' +
    'A cup is several maps in a row: a tie on points goes to more maps cleared, and then to less time.',
};

/** On a map, or else on the default one. */
export function newRoom(app: App, map?: NamedMap): Room {
  const { config, host } = app;
  const wanted = map ?? attempt(() => loadDefaultMap(app));
  const first = wanted instanceof InputError ? freshMaze(app, { style: MAP_STYLES[0] }) : wanted;
  const settings = {
    course: { ...first, ...courseOf(first, config) },
    speed: config.speed,
    snakeLength: config.snake_length,
  };
  return new Room({ ...settings, isOneKeyboard: !host.arcade }, host.arcade?.clock ?? host.clock);
}

/** A room between its races, for two at one keyboard, a guest, or a watcher. Each race opens over it. */
export class RoomScene implements Scene {
  /** Those who sit at this keyboard. A watcher has no seat. */
  readonly members: readonly Member[];
  private shown: { readonly race: Race; readonly scene: Scene; readonly date: string } | undefined;
  private saved: { readonly race: Race; readonly run: SavedRun } | undefined;
  private readonly held = new HeldKey();
  private isKeyFromRace = false;
  private hasQuit = false;
  private cancelRedraw: (() => void) | undefined;

  constructor(
    private readonly app: App,
    readonly room: Room,
    isWatching = false,
  ) {
    const names = isWatching ? [] : app.host.arcade ? [app.host.arcade.me.name] : SIDES;
    this.members = names.map((name) => room.join(name));
    if (names.length > 0) app.host.arcade?.rooms.add(room);
    room.listeners.add(this.onChange);
  }

  get about(): Scene['about'] {
    return this.room.settings.isOneKeyboard ? ABOUT_VERSUS : ABOUT_RACES;
  }

  get keys(): KeyTable {
    const { app, room, members } = this;
    const { course, speed } = room.settings;
    if (members.length === 0) {
      const join = () => app.replace(new RoomScene(app, room));
      return [{ keys: ['enter'], hint: 'join', run: join }, app.backKey];
    }
    const use = (map: NamedMap, difficulty = course.difficulty) =>
      this.isOpener && room.change({ course: { ...map, ...courseOf(map, app.config, difficulty) } });
    const style = cycled(MAP_STYLES, course.maze?.style ?? MAP_STYLES[MAP_STYLES.length - 1], 1);
    const when = this.isOpener && !room.cup.next;
    return [
      {
        keys: ['enter', ...app.keysOf('restart')],
        hint: this.readyHint,
        when: !windowProblem(app, room),
        run: () => this.setReady(!members[0].isReady),
      },
      { keys: ['n'], hint: 'next map', when, run: () => use(mapAfter(app, course)) },
      { keys: ['m'], hint: 'maze', help: 'a new random maze', when, run: () => use(freshMaze(app, { style })) },
      { keys: ['c'], hint: 'choose', help: 'choose a map', when, run: () => this.choose(use) },
      {
        keys: ['u'],
        hint: when ? 'cup' : 'end the cup',
        help: 'begin a cup, or end it',
        when: this.isOpener,
        run: () => this.askAboutCup(),
      },
      {
        keys: [DIFFICULTY_KEY],
        help: 'the next difficulty',
        when,
        run: () => use(course, cycled(DIFFICULTIES, course.difficulty, 1)),
      },
      { keys: ['f'], help: 'the next speed', when, run: () => room.change({ speed: cycled(SPEEDS, speed, 1) }) },
      app.backKey,
    ];
  }

  /** The room's own screen, or its race, is the one in view. */
  get isInView(): boolean {
    return this.app.top === this || this.app.top === this.shown?.scene;
  }

  intercept(key: Key): boolean {
    // A key that has been held since the race is not an answer to the podium.
    this.isKeyFromRace = this.held.repeats(key.name, this.app.host.clock.now()) && this.isKeyFromRace;
    return this.isKeyFromRace && key.name !== 'escape';
  }

  setReady(isReady: boolean): void {
    if (!windowProblem(this.app, this.room)) for (const member of this.members) this.room.setReady(member, isReady);
  }

  /** Q is next to W and A. Pressed again, over the question, it quits. */
  confirmLeaving(quit: () => void): void {
    const { app } = this;
    const proceed = () => {
      this.hasQuit = true;
      quit();
    };
    const answers = [
      { key: 'c', label: 'Carry on', run: () => {} },
      { key: 'q', label: 'Quit', run: proceed },
    ];
    if (app.top !== this.shown?.scene || !this.isRacing) proceed();
    else app.ask('Quit in the middle of a race?', [], answers);
  }

  refresh(): void {
    const { app, room, members } = this;
    this.followRace();
    if (this.shown || members.length === 0 || room.settings.isOneKeyboard) return;
    room.ghosts ??= ghostsFor(app, room.settings);
  }

  close(): void {
    this.room.listeners.delete(this.onChange);
    this.cancelRedraw?.();
    this.saveRun();
    const hasDropped = this.app.isShutDown && !this.hasQuit && this.app.host.arcade;
    for (const member of this.members) this.room[hasDropped ? 'holdSeat' : 'leave'](member);
  }

  draw(canvas: Canvas): void {
    const { app, room } = this;
    const { course, speed, isOneKeyboard } = room.settings;
    const [x, f] = this.isOpener && !room.cup.next ? [`${keyLabel(DIFFICULTY_KEY)} `, 'F '] : ['', ''];
    const title = room.cup.title || `${isOneKeyboard ? 'Versus' : 'Race'} on ${course.name}`;
    drawScreen(canvas, title, `${x}difficulty: ${course.difficulty}   ${f}speed: ${speed}`, hintsOf(this.keys));
    const keys = sideControls(app).map(
      ({ label, inputs, dash }) => `${label}, ${keyLabel(inputs[STOP][0])} stops, ${keyLabel(dash[0])} dashes`,
    );
    const run = this.saved?.race === room.race ? this.saved?.run : undefined;
    drawRoom(
      canvas,
      room,
      messageFor(app, room, this.members, run),
      this.members.at(0)?.name,
      isOneKeyboard ? keys : undefined,
    );
  }

  private get isOpener(): boolean {
    return this.members.some((member) => member === this.room.opener);
  }

  private get readyHint(): string {
    const { room, members, isOpener } = this;
    if (members[0].isReady) return isOpener ? 'wait' : 'not ready';
    return !isOpener ? 'ready' : room.race && !room.cup.next ? 'rematch' : 'start';
  }

  /** Those at this keyboard who are in the race under way, or were in the last. */
  private get racers(): Racer[] {
    return this.members.flatMap((member) => member.racer ?? []);
  }

  private get isRacing(): boolean {
    return this.room.phase === 'racing' && this.racers.some(({ isRacing }) => isRacing);
  }

  /** The room calls it from another guest's key or from its own clock, so a fault here must end this visit alone. */
  private readonly onChange = (): void => {
    const { app } = this;
    try {
      this.saveRun();
      // A guest must not miss the start behind the help.
      if (this.isRacing && !this.shown) while (app.top !== this && app.scenes.includes(this)) app.pop();
      this.followRace();
      if (this.isInView) this.redrawInTurn();
    } catch (error) {
      app.host.crash(error);
    }
  };

  /** A hundred frames at once would hold up every key in the arcade, so the seats of a large room take turns. */
  private redrawInTurn(): void {
    const { app, room, members } = this;
    const seats = room.present.length;
    const turn = seats > SEATS_AT_ONCE ? Math.min(1, (members.at(0)?.seat ?? 0) / seats) : 0;
    const redraw = () => {
      this.cancelRedraw = undefined;
      app.redraw();
    };
    const delay = turn * SHARE_FOR_TURNS * halfTickMilliseconds(room.settings.speed);
    if (delay === 0) app.redraw();
    else this.cancelRedraw ??= app.host.clock.after(delay, redraw);
  }

  /** Opens the race that has begun, and closes the one that is done. */
  private followRace(): void {
    const { app, room, racers } = this;
    const race = room.phase === 'waiting' ? undefined : room.race;
    if (this.shown?.race === race) return;
    if (this.shown) app.discard(this.shown.scene);
    this.shown = undefined;
    if (!race || app.top !== this) return;
    const restart = () => {
      room.abandon();
      this.setReady(true);
    };
    const mode = new RoomRace(app, room, race, racers, {
      about: this.about,
      hear: (key) => {
        this.isKeyFromRace = true;
        if (key) this.held.repeats(key.name, app.host.clock.now());
      },
      restart: race.isVersus ? restart : undefined,
      leave: () => {
        if (!race.isVersus) while (app.scenes.includes(this)) app.pop();
        else if (!race.isOver) room.abandon();
      },
    });
    this.shown = { race, scene: new RaceScene(app, mode), date: app.host.today() };
    app.push(this.shown.scene);
  }

  /** Nobody should be started while they are looking through the maps. */
  private choose(use: (map: NamedMap, difficulty?: Difficulty) => void): void {
    this.setReady(false);
    chooseMapAndDifficulty(this.app, use);
  }

  private askAboutCup(): void {
    const { app, room } = this;
    this.setReady(false);
    chooseCup(app, room, (cup) => this.isOpener && room.change({}, cup));
  }

  /** A guest's cleared race is a record. Two on one keyboard have no names, and store nothing. */
  private saveRun(): void {
    const { room, shown } = this;
    const racer = this.racers.at(0);
    const replay = racer?.finishTime === undefined ? undefined : racer.run?.replay;
    if (!shown || !racer || !replay || racer.isSaved || room.settings.isOneKeyboard) return;
    racer.isSaved = true;
    this.saved = { race: shown.race, run: saveRace(this.app, shown.race, replay, shown.date) };
  }
}
