import { clamp } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { Room } from '../../../mazer/race/room';
import { MAP_HEIGHT } from '../../../mazer/rules/map';
import type { App } from '../../app';
import type { ArcadeView } from '../../arcade-view';
import type { Canvas, Span } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawBox, drawScreen } from '../../kit/widgets/chrome';
import { List, type RowStyle } from '../../kit/widgets/list';
import { campaignStepOf } from '../course-caption';
import { drawMapPreview } from '../map-preview';
import { newRoom, RoomScene } from './room';

const NEW_RACE = 'new race';
const GUEST_WIDTH = 39;
const LEAST_GUEST_ROWS = 10;

type RaceRow = Room | typeof NEW_RACE;

function drawRace(row: Canvas, race: RaceRow, style: RowStyle): void {
  const { theme, width } = row;
  if (race === NEW_RACE) {
    row.text(0, 0, 'New race', style(theme.strong));
    row.text(22, 0, 'Ghosts make up a small field.', style(theme.muted));
    return;
  }
  const state: Span = race.phase === 'waiting' ? ['waiting', style(theme.good)] : ['racing ', style(theme.gold)];
  row.text(0, 0, fitted(race.cup.title || race.settings.course.name, 20), style(theme.strong));
  row.text(22, 0, fitted(race.present.map(({ name }) => name).join(', '), width - 42), style(theme.text));
  row.rightAligned(1, 0, [`${race.present.length} here  `, style(theme.muted)], state);
}

/** In as many columns as it takes, each with the map that they are on. */
function drawGuests(box: Canvas, arcade: ArcadeView): void {
  const { theme, height } = box;
  const [guests, places] = [arcade.guests(), height * Math.floor(box.width / GUEST_WIDTH)];
  const rowAt = (index: number) => box.part(Math.floor(index / height) * GUEST_WIDTH, index % height, GUEST_WIDTH, 1);
  const shown = guests.length > places ? guests.slice(0, places - 1) : guests;
  if (shown !== guests) rowAt(places - 1).text(2, 0, `and ${guests.length - shown.length} more`, theme.muted);
  for (const [index, guest] of shown.entries()) {
    const row = rowAt(index);
    const { room, run } = guest.activity();
    const map = (room ?? run)?.settings.course.name;
    const doing = room?.phase === 'waiting' ? 'waiting to race' : `${room ? 'racing' : 'playing'} ${map}`;
    row.text(2, 0, fitted(guest.name, 16), guest === arcade.me ? theme.heading : theme.text);
    if (map) row.text(20, 0, fitted(doing, GUEST_WIDTH - 20), theme.good);
  }
}

/** The races that there are to join or watch, and who is here. */
export class LobbyScene implements Scene {
  readonly about = {
    title: 'Lobby',
    text: 'Join a race, watch one or start one. If you join in the middle of a race, you are in the next.',
  };
  readonly tickPeriod = 500;
  private readonly races = new List<RaceRow>([NEW_RACE]);
  /** Until the guest moves it, the selection is on the first race. */
  private chosen: RaceRow | undefined;

  constructor(
    private readonly app: App,
    private readonly arcade: ArcadeView,
  ) {}

  get keys(): KeyTable {
    const { app, races } = this;
    const room = races.selected === NEW_RACE ? undefined : races.selected;
    return [
      {
        keys: ['enter'],
        hint: room ? 'join' : 'start a race',
        run: () => app.push(new RoomScene(app, room ?? newRoom(app))),
      },
      { keys: ['v'], hint: 'watch', when: !!room, run: () => room && app.push(new RoomScene(app, room, true)) },
      races.binding(app, 'choose', this.noteChoice),
      app.backKey,
    ];
  }

  /** Two who press Enter at about the same time should land in one race. */
  intercept(): boolean {
    this.refresh();
    return false;
  }

  refresh(): void {
    const rooms = this.arcade.rooms.list.toSorted((one, other) => other.present.length - one.present.length);
    this.races.items = [...rooms, NEW_RACE];
    this.races.select((race) => race === this.chosen);
  }

  draw(canvas: Canvas): void {
    const { races, arcade } = this;
    const { width, height } = drawScreen(canvas, 'Lobby', `${arcade.guests().length} here`, hintsOf(this.keys));
    const course = races.selected === NEW_RACE ? undefined : races.selected.settings.course;
    const body = canvas.part(0, 1, width, height - 2);
    const raceRows = clamp(races.items.length, 3, body.height >> 2) + 2;
    const mapRows = course && body.height - raceRows >= MAP_HEIGHT + LEAST_GUEST_ROWS ? MAP_HEIGHT : 0;
    races.draw(drawBox(body.part(0, 0, width, raceRows), 'Races'), drawRace, this.noteChoice);
    if (course && mapRows > 0)
      drawMapPreview(body.part(0, raceRows, width, mapRows), course.board, campaignStepOf(course)?.chapter);
    drawGuests(drawBox(body.part(0, raceRows + mapRows), 'Who is here'), arcade);
  }

  private readonly noteChoice = (): void => {
    this.chosen = this.races.selected;
  };
}
