import { grouped } from '../../../core/text';
import { CAMPAIGN } from '../../../mazer/campaign/chapters';
import { isSamePlayer } from '../../../mazer/results/player';
import { changedRules } from '../../../mazer/results/result';
import { type Standing, standingsOf } from '../../../mazer/results/tables';
import { rulesOf } from '../../../mazer/rules/course';
import { campaignResults } from '../../../store/campaign';
import type { Canvas } from '../../kit/canvas';
import type { KeyTable } from '../../kit/keys';
import { drawBox } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { type Column, drawTable, rankSpan } from '../../kit/widgets/table';
import { drawPodium } from '../podium';
import { WHOLE_NAME } from '../run-table';
import type { ScoresPage, ScoresState } from './state';

/** One ranking over all the shipped maps. */
export class PlayersPage implements ScoresPage {
  readonly about =
    'One ranking over the campaign, for a difficulty and a speed. A cleared map earns 1,000 points for a ' +
    "run in par's time, and 500 for one that takes twice as long. Only the standard rules count.";
  notes: string[] = [];
  private readonly list = new List<Standing>([]);

  constructor(private readonly state: ScoresState) {}

  get keys(): KeyTable {
    return [this.list.binding(this.state.app, 'player'), ...this.state.filterKeys];
  }

  refresh(): void {
    const { state, list } = this;
    const { app, book, difficulty, speed } = state;
    const standings = state.remember('standings', () => standingsOf(campaignResults(book, difficulty, speed)));
    const isChanged = changedRules({ difficulty, rules: rulesOf(app.config, difficulty) }).length > 0;
    const ruleNote = 'Your config changes the rules, and only runs under the standard ones count here.';
    this.notes = [...(isChanged ? [ruleNote] : []), ...book.notes.map((note) => app.explain(note))];
    if (standings === list.items) return;
    const wanted = list.items.at(list.index)?.name ?? app.records.player;
    list.items = standings;
    list.select(({ name }) => isSamePlayer(name, wanted));
  }

  draw(body: Canvas): void {
    const { state, list } = this;
    const { theme } = body;
    state.drawFilters(body.part(0, 0, body.width, 1));
    const table = drawBox(body.part(0, 1), 'Standings');
    body.rightAligned(2, 1, [" a cleared map earns 1,000 × par's time / yours ", theme.muted]);
    if (list.items.length > 0) drawTable(table, list, this.columnsIn(table));
    else if (state.book.isScanned) {
      table.centred(4, ['Nobody has cleared a campaign map at this difficulty and speed.', theme.text]);
      table.centred(5, ['Each map also has a top ten of its own: Tab, and then ← →.', theme.text]);
      table.centred(7, [state.clubAdvice, theme.muted]);
    }
  }

  drawPicture(room: Canvas): void {
    const places = this.list.items.map(({ rank, name, points }) => ({ rank, name, figure: `${points}` }));
    drawPodium(room, places);
  }

  private columnsIn(canvas: Canvas): Column<Standing>[] {
    const { items } = this.list;
    const { theme } = canvas;
    const { player } = this.state.app.records;
    const nameStyle = (name: string) => (isSamePlayer(name, player) ? theme.heading : theme.text);
    const rankWidth = Math.max(2, `${items.length}`.length);
    return [
      { heading: '#', width: rankWidth, isFigure: true, cell: ({ rank }) => rankSpan(rank, canvas) },
      { heading: 'Points', width: 6, isFigure: true, cell: ({ points }) => [grouped(points), theme.strong] },
      { heading: 'Name', width: WHOLE_NAME, grows: true, cell: ({ name }) => [name, nameStyle(name)] },
      {
        heading: 'Cleared',
        width: 8,
        isFigure: true,
        cell: ({ cleared }) => [`${cleared} of ${CAMPAIGN.length}`, theme.text],
      },
    ];
  }
}
