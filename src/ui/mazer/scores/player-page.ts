import { InputError } from '../../../core/input-error';
import { wrapped } from '../../../core/numbers';
import { grouped } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import { bestOf } from '../../../mazer/records/best';
import type { RunRecord } from '../../../mazer/records/leaderboard';
import { isSamePlayer, playerKey } from '../../../mazer/records/player';
import { MEDALS, type Medal } from '../../../mazer/run/medal';
import type { Bests } from '../../../store/records/records';
import type { Canvas, Span } from '../../kit/canvas';
import { sidewaysStep } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import { drawBox } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { medalMark, medalSpan } from '../medal-styles';
import { drawAttempts } from './attempts-chart';
import type { BoardMap } from './board-maps';
import { drawFilters, filterBindings } from './filters';
import { drawMapPanel, FULL_PANEL_HEIGHT, HALF_PANEL_HEIGHT, PANEL_WIDTH } from './map-panel';
import { standingsIn } from './standings-page';
import type { ScoresPage, ScoresState } from './state';
import { type Column, drawTable } from './table';

const LEAST_CHART_HEIGHT = 7;

/** One player's medals, map by map, and their attempts on the selected map. */
export class PlayerPage implements ScoresPage {
  readonly about =
    "A player's best run and medal on each map, at one difficulty and speed. The chart has a bar for each of their " +
    'attempts on the selected map, oldest first. Attempts are not shared with a club.';
  private readonly list: List<BoardMap>;

  constructor(private readonly state: ScoresState) {
    this.list = new List(state.maps.all);
  }

  get keys(): KeyTable {
    const { state, list, players } = this;
    const { app } = state;
    return [
      { keys: ['enter'], hint: 'leaderboard', run: () => state.showLeaderboard(list.selected) },
      list.binding(app, 'map', () => this.choose()),
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: 'player',
        when: players.length > 1,
        run: (key) => {
          const index = players.findIndex((name) => isSamePlayer(name, state.player));
          state.player = players[wrapped(index + sidewaysStep(app.directionOf(key)), players.length)];
        },
      },
      ...filterBindings(state),
    ];
  }

  /** Whoever is playing, then the standings in their order, then anyone else with a record. */
  private get players(): (string | undefined)[] {
    const { state } = this;
    return state.remember('players', () => {
      const recorded = state.book.courses.flatMap(({ records }) => records.flatMap(({ player }) => player ?? []));
      const byKey = new Map<string | undefined, string | undefined>();
      for (const name of [state.bests.player, ...standingsIn(state).map((standing) => standing.name), ...recorded]) {
        if (!byKey.has(name && playerKey(name))) byKey.set(name && playerKey(name), name);
      }
      return [...byKey.values()];
    });
  }

  /** The bests of a player of this account. Anyone else's are known only from the leaderboards. */
  private get ownBests(): Bests | undefined {
    const { player, bests, app } = this.state;
    if (player === bests.player || isSamePlayer(player, bests.player)) return bests;
    return this.state.remember(`bests of ${player}`, () =>
      app.records.hasPlayedHere(player) ? app.records.bests(player) : undefined,
    );
  }

  refresh(): void {
    this.list.index = this.state.maps.all.indexOf(this.state.map);
  }

  draw(whole: Canvas): void {
    const { state } = this;
    const body = drawFilters(whole, state);
    const course = state.courseOf(state.map);
    const isMapBeside = body.width >= 2 * PANEL_WIDTH && body.height >= HALF_PANEL_HEIGHT + LEAST_CHART_HEIGHT;
    const chartHeight = Math.max(LEAST_CHART_HEIGHT, Math.floor(body.height / 2.5));
    const tableArea = isMapBeside
      ? body.part(0, 0, body.width - PANEL_WIDTH)
      : body.part(0, 0, body.width, body.height - chartHeight);
    const mapHeight = body.height >= FULL_PANEL_HEIGHT + LEAST_CHART_HEIGHT ? FULL_PANEL_HEIGHT : HALF_PANEL_HEIGHT;
    const chartArea = isMapBeside
      ? drawMapPanel(body.part(tableArea.width, 0), mapHeight, state.map)
      : body.part(0, tableArea.height);

    const table = drawBox(tableArea);
    this.drawHeading(tableArea);
    drawTable(table, this.list, this.columnsIn(table), { onClick: () => this.choose() });
    const chart = drawBox(chartArea, `Attempts on ${state.map.name}`);
    const whenNone = this.ownBests
      ? 'None yet at this difficulty and speed.'
      : 'Attempts stay on the computer where they were made.';
    if (course)
      drawAttempts(
        chart,
        state.app,
        state.attemptsOn(state.map, state.player),
        course,
        state.parTicks(course),
        whenNone,
      );
  }

  private choose(): void {
    this.state.map = this.list.selected;
  }

  private bestOn(map: BoardMap): RunRecord | undefined {
    const { state, ownBests } = this;
    return state.rememberOf(map, `best of ${state.player}`, (course) =>
      ownBests
        ? ownBests.on(course, state.speed)
        : bestOf(
            [...state.rowsOn(map), ...state.olderRowsOn(map)].filter((row) => isSamePlayer(row.player, state.player)),
          ),
    );
  }

  private medalOn(map: BoardMap): Medal | undefined {
    const [best, course] = [this.bestOn(map), this.state.courseOf(map)];
    return best && course && this.state.medalOf(best, course);
  }

  /** On the box's border: the name and the medals of the shipped maps above, and the standing below. */
  private drawHeading(frame: Canvas): void {
    const { state } = this;
    const { theme } = frame;
    const shipped = state.maps.all.filter(({ origin }) => origin === 'shipped');
    const medals = shipped.flatMap((map) => this.medalOn(map) ?? []);
    const totals = MEDALS.flatMap((medal): Span[] => [
      [' ', theme.text],
      medalMark(medal, theme),
      [` ${medals.filter((won) => won === medal).length} `, theme.text],
    ]);
    const name: Span = [fitted(state.player ?? 'You', frame.width - 46), theme.heading];
    const [before, after] = this.players.length > 1 ? [' ◄ ', ' ► '] : [' ', ' '];
    const end = frame.spans(2, 0, [[before, theme.key], name, [after, theme.key]]);
    frame.part(2, 0, 3, 1).onClick(() => 'left');
    frame.part(end - 3, 0, 3, 1).onClick(() => 'right');
    frame.rightAligned(2, 0, ...totals, [` ${medals.length} of ${shipped.length} `, theme.muted]);
    const standings = standingsIn(state);
    const standing = standings.find((other) => isSamePlayer(other.name, state.player));
    const words =
      standing &&
      ` ${grouped(standing.points)} points, number ${standing.rank} of ${standings.length} in the standings `;
    if (words) frame.rightAligned(2, frame.height - 1, [words, theme.muted]);
  }

  private columnsIn({ theme }: Canvas): Column<BoardMap>[] {
    const { state } = this;
    const figure = (value: string | number | undefined, style = theme.text): Span =>
      value === undefined ? ['-', theme.faint] : [`${value}`, style];
    const medal = (map: BoardMap) => {
      const won = this.medalOn(map);
      return won && medalSpan(won, theme);
    };
    // Asking sets the solver to work, so it is not asked about every map that scrolls by.
    const par = (map: BoardMap) => {
      const course = state.courseOf(map);
      return course && (map.origin === 'shipped' || this.bestOn(map)) ? state.parTicks(course) : undefined;
    };
    const place = (map: BoardMap) => {
      const rows = state.rowsOn(map);
      const rank = rows.find(({ player }) => isSamePlayer(player, state.player))?.rank;
      return rank && `${rank}/${rows.length}`;
    };
    const tries = (map: BoardMap) => {
      const attempts = state.attemptsOn(map, state.player);
      return attempts instanceof InputError ? undefined : attempts.length || undefined;
    };
    return [
      { heading: 'Map', cell: (map) => [map.label, this.bestOn(map) ? theme.text : theme.muted] },
      { heading: 'Medal', width: 10, cell: medal },
      { heading: 'Score', width: 7, isFigure: true, cell: (map) => figure(this.bestOn(map)?.score, theme.strong) },
      { heading: 'Ticks', width: 6, isFigure: true, cell: (map) => figure(this.bestOn(map)?.ticks) },
      { heading: 'Par', width: 5, isFigure: true, cell: (map) => figure(par(map), theme.muted) },
      { heading: 'Place', width: 7, isFigure: true, cell: (map) => figure(place(map)) },
      { heading: 'Attempts', width: 8, isFigure: true, cell: (map) => figure(tries(map), theme.muted) },
      { heading: 'Date', width: 10, needs: 96, cell: (map) => figure(this.bestOn(map)?.date, theme.muted) },
    ];
  }
}
