import { clamp } from '../../../core/numbers';
import { grouped } from '../../../core/text';
import { fitted, widthOf } from '../../../core/text-cells';
import { MEDALS, medalOf } from '../../../mazer/race/medal';
import { isSamePlayer } from '../../../mazer/results/player';
import { changedRules } from '../../../mazer/results/result';
import { POINTS_FOR_PAR, pointsFor, type Standing, standingsOf } from '../../../mazer/results/tables';
import { TABLE_SIZE } from '../../../mazer/results/top-ten';
import { rulesOf } from '../../../mazer/rules/course';
import { campaignResults } from '../../../store/campaign';
import type { Canvas, Span } from '../../kit/canvas';
import type { KeyTable } from '../../kit/keys';
import { drawBox, drawMeter } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { type Column, drawTable, rankSpan } from '../../kit/widgets/table';
import { medalMark, medalStyle } from '../medal-styles';
import type { ScoresPage, ScoresState } from './state';

const WIDTH_FOR_SIDE_BY_SIDE = 130;
/** Under the standings: eight rows of maps, in their box. */
const MAPS_HEIGHT = 10;
/** The window's rows that hold neither a player nor a map. */
const OTHER_ROWS = 9;
const MAP_NAME_WIDTH = 11;

/** One ranking over all the shipped maps, and where the selected player's points came from. */
export class PlayersPage implements ScoresPage {
  readonly about =
    'One ranking over the campaign, for a difficulty and a speed. A cleared map earns 1,000 points for a ' +
    "run in par's time, and 500 for one that takes twice as long. Only the standard rules count.";
  notes: string[] = [];
  private readonly list = new List<Standing>([]);

  /** In a low window with many players, the selected one's maps show only when asked for. */
  private showsMaps = false;

  constructor(private readonly state: ScoresState) {}

  get keys(): KeyTable {
    const toggle = {
      keys: ['enter'],
      hint: 'their maps',
      when: this.isCrowded,
      run: () => (this.showsMaps = !this.showsMaps),
    };
    return [this.list.binding(this.state.app, 'player'), toggle, ...this.state.filterKeys];
  }

  private get isCrowded(): boolean {
    const { width, height } = this.state.app.host.display.size;
    return (
      width < WIDTH_FOR_SIDE_BY_SIDE && height - MAPS_HEIGHT - OTHER_ROWS < Math.min(this.list.items.length, TABLE_SIZE)
    );
  }

  private get results() {
    const { state } = this;
    return state.remember('shipped results', () => campaignResults(state.book, state.difficulty, state.speed));
  }

  refresh(): void {
    const { state, list } = this;
    const standings = state.remember('standings', () => standingsOf(this.results));
    const { difficulty } = state;
    const isChanged = changedRules({ difficulty, rules: rulesOf(state.app.config, difficulty) }).length > 0;
    const ruleNote = 'Your config changes the rules, and only runs under the standard ones count here.';
    this.notes = [...(isChanged ? [ruleNote] : []), ...state.book.notes.map((note) => state.app.explain(note))];
    if (standings === list.items) return;
    const wanted = list.items.at(list.index)?.name ?? state.app.records.player;
    list.items = standings;
    list.index = Math.max(
      0,
      standings.findIndex(({ name }) => isSamePlayer(name, wanted)),
    );
  }

  draw(whole: Canvas): void {
    const { state, list } = this;
    const { theme } = whole;
    state.drawFilters(whole.part(0, 0, whole.width, 1));
    const body = whole.part(0, whole.height > 24 ? 2 : 1);
    const selected = list.items.at(list.index);
    const isBeside = body.width >= WIDTH_FOR_SIDE_BY_SIDE;
    const mapsHeight = clamp(body.height - list.items.length - 3, MAPS_HEIGHT, this.results.length + 2);
    const hasMaps = selected && (this.showsMaps || !this.isCrowded);
    const area = !hasMaps
      ? body
      : isBeside
        ? body.part(0, 0, body.width >> 1)
        : body.part(0, 0, body.width, body.height - mapsHeight);
    const table = drawBox(area, 'Standings');
    area.rightAligned(2, 0, [" a cleared map earns 1,000 × par's time / yours ", theme.muted]);
    if (selected) {
      drawTable(table, list, this.columnsIn(table));
      if (hasMaps) this.drawMaps(isBeside ? body.part(area.width, 0) : body.part(0, area.height), selected);
    } else if (state.book.isScanned) {
      table.centred(4, ['Nobody has cleared a campaign map at this difficulty and speed.', theme.text]);
      table.centred(5, ['Each map also has a top ten of its own: Tab, and then ← →.', theme.text]);
      table.centred(7, [state.clubAdvice, theme.muted]);
    }
  }

  private columnsIn(canvas: Canvas): Column<Standing>[] {
    const { state, list } = this;
    const { theme } = canvas;
    const barWidth = canvas.width >> 2;
    const bar = (points: number) => '■'.repeat(Math.ceil((barWidth * points) / (list.items[0].points || 1)));
    const { player } = state.app.records;
    const nameStyle = (name: string) => (isSamePlayer(name, player) ? theme.heading : theme.text);
    const nameWidth = Math.min(
      40,
      list.items.reduce((most, { name }) => Math.max(most, widthOf(name)), 4),
    );
    return [
      {
        heading: '#',
        width: Math.max(2, `${list.items.length}`.length),
        isFigure: true,
        cell: ({ rank }) => rankSpan(rank, canvas),
      },
      { heading: 'Points', width: 6, isFigure: true, cell: ({ points }) => [grouped(points), theme.strong] },
      { heading: 'Name', width: nameWidth, grows: true, cell: ({ name }) => [name, nameStyle(name)] },
      {
        heading: 'Cleared',
        width: 8,
        isFigure: true,
        cell: ({ bests }) => [`${bests.size} of ${this.results.length}`, theme.text],
      },
      {
        heading: '',
        width: barWidth,
        cell: ({ points, rank }) => [bar(points), rank <= 3 ? rankSpan(rank, canvas)[1] : theme.accent],
      },
    ];
  }

  /** A player's medal and points on each map, in as many columns as it takes. A click opens the map's table. */
  private drawMaps(frame: Canvas, { name, bests }: Standing): void {
    const { state } = this;
    const { theme } = frame;
    const maps = state.remember(`maps of ${name}`, () =>
      this.results.map((map) => {
        const { course, par } = map;
        const best = bests.get(map);
        return { course, points: best ? pointsFor(best, par.ticks) : 0, medal: best && medalOf(best, course, par) };
      }),
    );
    const box = drawBox(frame, fitted(name, frame.width - 32));
    const totals = MEDALS.flatMap((medal): Span[] => [
      [' ', theme.text],
      medalMark(medal, theme),
      [` ${maps.filter((map) => map.medal === medal).length} `, theme.text],
    ]);
    frame.rightAligned(2, 0, ...totals);
    const columns = Math.ceil(maps.length / box.height);
    const perColumn = Math.ceil(maps.length / columns);
    const width = Math.floor((box.width - 1) / columns);
    for (const [index, { course, points, medal }] of maps.entries()) {
      const line = box.part(1 + Math.floor(index / perColumn) * width, index % perColumn, width - 1, 1);
      const style = medal ? theme.text : theme.muted;
      line.spans(0, 0, [medal ? medalMark(medal, theme) : ['·', theme.faint]]);
      line.text(2, 0, fitted(course.name, MAP_NAME_WIDTH), style);
      if (medal) line.text(MAP_NAME_WIDTH + 2, 0, grouped(points).padStart(5), style);
      const meter = line.part(MAP_NAME_WIDTH + 8, 0);
      if (meter.width > 3) drawMeter(meter, points / POINTS_FOR_PAR, medal ? medalStyle(medal, theme) : theme.text);
      line.onClick(() => void state.showMap(state.maps.include(course, course)));
    }
  }
}
