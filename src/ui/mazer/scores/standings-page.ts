import { grouped } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import { changedRules } from '../../../mazer/records/changed-rules';
import { isSamePlayer, playerKey } from '../../../mazer/records/player';
import { POINTS_FOR_PAR, pointsFor, type RankedPlayer, standingsOf } from '../../../mazer/records/standings';
import { rulesOf } from '../../../mazer/rules/course';
import { medalOf } from '../../../mazer/run/medal';
import { shippedResults } from '../../../store/standings';
import type { Canvas } from '../../kit/canvas';
import type { KeyTable } from '../../kit/keys';
import { drawMeter } from '../../kit/widgets/charts';
import { drawBox } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { medalMark, medalStyle } from '../medal-styles';
import { drawFilters, filterBindings } from './filters';
import type { ScoresPage, ScoresState } from './state';
import { type Column, drawTable, rankSpan } from './table';

const WIDTH_FOR_BREAKDOWN = 116;
const MAP_NAME_WIDTH = 12;

const resultsIn = (state: ScoresState) =>
  state.remember('shipped results', () => shippedResults(state.book, state.difficulty, state.speed));

export const standingsIn = (state: ScoresState): RankedPlayer[] =>
  state.remember('standings', () => standingsOf(resultsIn(state)));

/** One ranking over all the shipped maps. A wide window shows where the selected player's points came from. */
export class StandingsPage implements ScoresPage {
  readonly about =
    'One ranking over all the shipped maps, for a difficulty and a speed. A cleared map earns 1,000 points for a ' +
    "run in par's ticks, and 500 for one that takes twice as long. Only the standard rules count.";
  notes: string[] = [];
  private readonly list = new List<RankedPlayer>([]);

  constructor(private readonly state: ScoresState) {}

  get keys(): KeyTable {
    const { state, list } = this;
    return [
      {
        keys: ['enter', 'p'],
        hint: "player's page",
        when: list.items.length > 0,
        run: () => state.showPlayer(list.selected.name),
      },
      list.binding(state.app, 'row'),
      ...filterBindings(state),
    ];
  }

  refresh(): void {
    const { state, list } = this;
    const standings = standingsIn(state);
    const { difficulty } = state;
    const isChanged = changedRules({ difficulty, rules: rulesOf(state.app.config, difficulty) }).length > 0;
    this.notes = isChanged ? ['Your config changes the rules, and only runs under the standard ones count here.'] : [];
    if (standings === list.items) return;
    const wanted = list.items.at(list.index)?.name ?? state.bests.player;
    list.items = standings;
    list.index = Math.max(
      0,
      standings.findIndex(({ name }) => isSamePlayer(name, wanted)),
    );
  }

  draw(whole: Canvas): void {
    const { state, list } = this;
    const { theme } = whole;
    const body = drawFilters(whole, state);
    const hasBreakdown = body.width >= WIDTH_FOR_BREAKDOWN && list.items.length > 0;
    const width = hasBreakdown ? Math.max(60, body.width >> 1) : body.width;
    const table = drawBox(body.part(0, 0, width, body.height - 1), 'All the shipped maps');
    body.text(2, body.height - 1, "A cleared map earns 1,000 × par's ticks / yours.", theme.muted);
    if (hasBreakdown)
      this.drawBreakdown(drawBox(body.part(width, 0, body.width - width, body.height - 1), list.selected.name));
    if (list.items.length > 0) drawTable(table, list, this.columnsIn(table));
    else if (!state.isGathering)
      table.centred(6, ['Nobody has cleared a map at this difficulty and speed yet.', theme.text]);
  }

  private columnsIn(canvas: Canvas): Column<RankedPlayer>[] {
    const { state, list } = this;
    const { theme } = canvas;
    const maps = resultsIn(state).length;
    const barWidth = Math.floor((canvas.width - 30) / 2.5);
    const bar = (points: number) => '■'.repeat(Math.ceil((barWidth * points) / (list.items[0].points || 1)));
    const nameStyle = (name: string) => (isSamePlayer(name, state.bests.player) ? theme.heading : theme.text);
    return [
      {
        heading: '#',
        width: Math.max(2, `${list.items.length}`.length),
        isFigure: true,
        cell: ({ rank }) => rankSpan(rank, canvas),
      },
      { heading: 'Points', width: 6, isFigure: true, cell: ({ points }) => [grouped(points), theme.strong] },
      { heading: 'Name', cell: ({ name }) => [name, nameStyle(name)] },
      { heading: 'Cleared', width: 8, isFigure: true, cell: ({ cleared }) => [`${cleared} of ${maps}`, theme.text] },
      {
        heading: '',
        width: barWidth,
        cell: ({ points, rank }) => [bar(points), rank <= 3 ? rankSpan(rank, canvas)[1] : theme.accent],
      },
    ];
  }

  /** The selected player's points on each map, in as many columns as it takes. */
  private drawBreakdown(canvas: Canvas): void {
    const { theme, height } = canvas;
    const results = resultsIn(this.state);
    const key = playerKey(this.list.selected.name);
    const columns = Math.ceil(results.length / height);
    const perColumn = Math.ceil(results.length / columns);
    const width = Math.floor((canvas.width - 1) / columns);
    for (const [index, { course, parTicks, rows }] of results.entries()) {
      const line = canvas.part(1 + Math.floor(index / perColumn) * width, index % perColumn, width - 1, 1);
      const row = rows.find(({ player }) => player !== undefined && playerKey(player) === key);
      const points = row?.ticks ? pointsFor(row.ticks, parTicks) : 0;
      const medal = row && medalOf(row, course, parTicks);
      if (medal) line.spans(0, 0, [medalMark(medal, theme)]);
      line.text(2, 0, fitted(course.name, MAP_NAME_WIDTH), row ? theme.text : theme.muted);
      line.text(MAP_NAME_WIDTH + 2, 0, (row ? grouped(points) : '-').padStart(6), row ? theme.text : theme.muted);
      const meter = line.part(MAP_NAME_WIDTH + 9, 0);
      if (meter.width > 3) drawMeter(meter, points / POINTS_FOR_PAR, medal ? medalStyle(medal, theme) : theme.text);
    }
  }
}
