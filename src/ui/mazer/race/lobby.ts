import { clamp } from '../../../core/numbers';
import { fitted, widthOf } from '../../../core/text-cells';
import { Room } from '../../../mazer/race/room';
import type { Course } from '../../../mazer/rules/course';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import type { App } from '../../app';
import type { Activity, ArcadeView, Guest } from '../../arcade-view';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawBox, drawScreen } from '../../kit/widgets/chrome';
import { List, type RowStyle } from '../../kit/widgets/list';
import { campaignStepOf } from '../course-caption';
import { drawMapPreview } from '../map-preview';
import { RaceScene } from './race-scene';
import { newRoom, RoomScene } from './room';
import { GuestWatch } from './watching';

const NEW_RACE = 'new race';
const LEAST_WIDTH_FOR_MAP = 2 * MAP_WIDTH;

type RaceRow = Room | typeof NEW_RACE;

/** The races that there are to join or watch, and who is here. */
export class LobbyScene implements Scene {
  readonly about = {
    title: 'Lobby',
    text: 'Join a race or start one, or choose somebody to watch. If you join in the middle of a race, you are in the next.',
  };
  readonly tickPeriod = 500;
  private readonly races = new List<RaceRow>([]);
  private readonly guests = new List<Guest>([]);
  private activities = new Map<Guest, Activity>();
  /** Until the guest moves it, the selection is on the first race. */
  private chosen: RaceRow | Guest | undefined;

  constructor(
    private readonly app: App,
    private readonly arcade: ArcadeView,
  ) {}

  get keys(): KeyTable {
    const { app, selected } = this;
    const watch = this.watching(selected);
    const isRace = selected === NEW_RACE || selected instanceof Room;
    const join = () => isRace && app.push(new RoomScene(app, selected === NEW_RACE ? newRoom(app) : selected));
    const all = new List([...this.races.items, ...this.guests.items]);
    all.index = all.items.indexOf(selected);
    return [
      {
        keys: ['enter'],
        hint: selected === NEW_RACE ? 'start a race' : 'join',
        when: isRace,
        run: join,
      },
      { keys: ['enter', 'v'], hint: 'watch', when: watch !== undefined, run: () => watch?.() },
      all.binding(app, 'choose', () => (this.chosen = all.selected)),
      app.backKey,
    ];
  }

  private get selected(): RaceRow | Guest {
    const all: (RaceRow | Guest)[] = [...this.races.items, ...this.guests.items];
    return all.find((row) => row === this.chosen) ?? this.races.items[0] ?? NEW_RACE;
  }

  /** Two who press Enter at about the same time should land in one race. */
  intercept(): boolean {
    this.refresh();
    return false;
  }

  refresh(): void {
    const { races, guests } = this;
    guests.items = this.arcade.guests();
    this.activities = new Map(guests.items.map((guest) => [guest, guest.activity()]));
    races.items = [
      ...this.arcade.rooms.list.toSorted((one, other) => other.present.length - one.present.length),
      NEW_RACE,
    ];
    const { selected } = this;
    for (const list of [races, guests] as List<unknown>[]) list.index = list.items.indexOf(selected);
  }

  draw(canvas: Canvas): void {
    const { races, guests, selected } = this;
    const { width, height } = drawScreen(canvas, 'Lobby', `${guests.items.length} here`, hintsOf(this.keys));
    const hasMap = width >= LEAST_WIDTH_FOR_MAP;
    const body = canvas.part(0, 1, hasMap ? width - MAP_WIDTH - 2 : width, height - 2);
    const raceRows = clamp(races.items.length, 3, body.height >> 1) + 2;
    const choose = (list: List<RaceRow> | List<Guest>) => () => (this.chosen = list.selected);
    races.draw(
      drawBox(body.part(0, 0, body.width, raceRows), 'Races'),
      (row, race, style) => this.drawRace(row, race, style),
      choose(races),
    );
    const nameWidth = clamp(Math.max(...guests.items.map(({ name }) => widthOf(name))), 16, 40) + 2;
    guests.draw(
      drawBox(body.part(0, raceRows), 'Who is here'),
      (row, guest, style) => this.drawGuest(row, guest, style, nameWidth),
      choose(guests),
    );
    if (!hasMap) return;
    const course = this.courseIn(selected);
    const box = drawBox(canvas.part(body.width, 1, MAP_WIDTH + 2, Math.min(MAP_HEIGHT + 2, body.height)), course?.name);
    if (course) drawMapPreview(box, course.board, campaignStepOf(course)?.chapter);
    else box.centred(box.height >> 1, ['The map of a race or a run shows here.', box.theme.muted]);
  }

  private courseIn(row: RaceRow | Guest): Course | undefined {
    if (row === NEW_RACE) return undefined;
    if (row instanceof Room) return row.settings.course;
    const { room, run } = this.activities.get(row) ?? {};
    return room?.settings.course ?? run?.race.settings.course;
  }

  private drawRace(row: Canvas, race: RaceRow, style: RowStyle): void {
    const { theme, width } = row;
    if (race === NEW_RACE) {
      row.text(
        row.text(0, 0, 'New race', style(theme.strong)) + 14,
        0,
        'Ghosts make up a small field.',
        style(theme.muted),
      );
      return;
    }
    const state = race.phase === 'waiting' ? 'waiting' : 'racing';
    row.text(0, 0, fitted(race.cup.title || race.settings.course.name, 20), style(theme.strong));
    row.text(22, 0, fitted(race.present.map(({ name }) => name).join(', '), width - 42), style(theme.text));
    row.rightAligned(
      1,
      0,
      [`${race.present.length} here  `, style(theme.muted)],
      [state.padEnd(7), style(state === 'racing' ? theme.gold : theme.good)],
    );
  }

  private drawGuest(row: Canvas, guest: Guest, style: RowStyle, nameWidth: number): void {
    const { theme } = row;
    const { text = '', run, room } = this.activities.get(guest) ?? {};
    const isMe = guest === this.arcade.me;
    const game = run?.race.racers[0].runner.game;
    row.part(0, 0, nameWidth - 2).text(0, 0, guest.name, style(isMe ? theme.heading : theme.text));
    row.text(
      nameWidth,
      0,
      isMe ? 'you' : text + (game ? `, ${game.eaten}/${game.food}` : ''),
      style(run || room ? theme.good : theme.muted),
    );
  }

  private watching(row: RaceRow | Guest): (() => void) | undefined {
    const { app } = this;
    if (row === NEW_RACE || row === this.arcade.me) return undefined;
    if (row instanceof Room) return () => app.go.watchRoom(row, '');
    const room = this.activities.get(row)?.room;
    return room
      ? () => app.go.watchRoom(room, row.name)
      : () => app.push(new RaceScene(app, new GuestWatch(app, row.name)));
  }
}
