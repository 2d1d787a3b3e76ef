import { attempt, InputError } from '../../../core/input-error';
import { TABLE_SIZE } from '../../../mazer/records/top-ten';
import { findMapByName, mapOf } from '../../../store/library';
import { courseKey, type GameDetails, type TopTenRow } from '../../../store/records/records';
import type { Canvas, Span } from '../../kit/canvas';
import { sidewaysStep } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import { drawBox } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import type { BoardMap } from './board-maps';
import { drawMapPanel, FULL_PANEL_HEIGHT, PANEL_WIDTH } from './map-panel';
import { drawPodium, LEAST_PODIUM_HEIGHT } from './podium';
import type { ScoresPage, ScoresState } from './state';
import { type Column, drawTable, rankSpan } from './table';

/** The table in its box, and what is said of the selected row. */
const TABLE_HEIGHT = TABLE_SIZE + 6;

function describe({ map, difficulty, speed, cleared, date, changedRules }: GameDetails): string {
  const rules = changedRules.length > 0 ? ` * Scoring changed: ${changedRules.join(', ')}.` : '';
  return `${cleared ? 'Cleared' : 'Did not clear'} ${map} at ${difficulty} difficulty and ${speed} speed, on ${date}.${rules}`;
}

function columnsIn(canvas: Canvas, rows: readonly TopTenRow[]): Column<TopTenRow>[] {
  const { theme, width } = canvas;
  const ofGame = (cell: (game: GameDetails) => Span | undefined) => (row: TopTenRow) => row.game && cell(row.game);
  const scoreWidth = Math.max(5, ...rows.map(({ score }) => `${score}`.length));
  const always: Column<TopTenRow>[] = [
    { heading: '#', width: 2, isFigure: true, cell: ({ rank }) => rankSpan(rank, canvas) },
    { heading: 'Score', width: scoreWidth, isFigure: true, cell: ({ score }) => [`${score}`, theme.strong] },
    {
      heading: 'Name',
      cell: ({ name, isNewest }) => [name, isNewest ? theme.heading : theme.text],
      runsOn: ({ game }) => !game,
    },
  ];
  if (!rows.some(({ game }) => game)) return always;
  const isRoomy = width >= 130;
  const changed = ({ changedRules }: GameDetails): Span | undefined =>
    changedRules.length > 0 ? [isRoomy ? '* scoring changed' : '*', theme.key] : undefined;
  return [
    ...always,
    { heading: 'Map', width: width >= 110 ? 22 : 12, cell: ofGame(({ map }) => [map, theme.text]) },
    { heading: 'Difficulty', width: 10, needs: 110, cell: ofGame(({ difficulty }) => [difficulty, theme.muted]) },
    { heading: 'Speed', width: 6, cell: ofGame(({ speed }) => [speed, theme.muted]) },
    {
      heading: 'Result',
      width: 7,
      cell: ofGame(({ cleared }) => (cleared ? ['cleared', theme.good] : ['lost', theme.bad])),
    },
    { heading: 'Date', width: 10, cell: ofGame(({ date }) => [date, theme.muted]) },
    { heading: '', width: isRoomy ? 17 : 1, cell: ofGame(changed) },
  ];
}

/** The table of `score.txt`, with what else is known of each row. */
export class TopTenPage implements ScoresPage {
  readonly about =
    'The ten highest scores of any finished game, on any map, whether it was cleared or lost. A * marks a game ' +
    'whose scoring or lives were changed in the config. For a fair contest, see the leaderboards and the standings.';
  notes: string[] = [];
  private readonly list = new List<TopTenRow>([]);
  private newest: string | undefined;

  constructor(private readonly state: ScoresState) {}

  get keys(): KeyTable {
    const { state, list } = this;
    const { app, maps } = state;
    const game = list.items.at(list.index)?.game;
    return [
      {
        keys: ['enter'],
        hint: 'its leaderboard',
        help: "the leaderboard of the row's map",
        when: !!game,
        run: () => game && this.open(game),
      },
      { ...list.binding(app, 'row'), hint: undefined },
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: 'maps',
        help: "each map's leaderboard",
        run: (key) => state.showLeaderboard(maps.all[sidewaysStep(app.directionOf(key)) > 0 ? 0 : maps.all.length - 1]),
      },
    ];
  }

  refresh(): void {
    const { rows, notes } = this.state.remember('top ten', () => this.read());
    const newest = rows.find(({ isNewest }) => isNewest);
    [this.list.items, this.notes] = [rows, notes];
    if (JSON.stringify(newest) !== this.newest || this.list.index >= rows.length)
      this.list.index = (newest?.rank ?? 1) - 1;
    this.newest = JSON.stringify(newest);
  }

  draw(body: Canvas): void {
    const { list } = this;
    const above = body.part(0, 0, body.width, Math.min(FULL_PANEL_HEIGHT + 1, body.height - TABLE_HEIGHT));
    const hasPodium = above.height >= LEAST_PODIUM_HEIGHT;
    const selected = list.items.at(list.index);
    if (hasPodium) this.drawAbove(above, selected);

    const area = body.part(0, hasPodium ? above.height : above.height >> 1, body.width, TABLE_HEIGHT);
    const table = drawBox(area.part(0, 0, area.width, TABLE_SIZE + 3), 'Every map and difficulty');
    drawTable(table, list, columnsIn(table, list.items));
    if (!selected && this.notes.length === 0)
      table.centred(TABLE_SIZE / 2, ['Finish a game to take the first place.', body.theme.muted]);
    const words = area.part(2, TABLE_SIZE + 3, area.width - 4);
    if (selected?.game || selected?.isNewest)
      words.spans(0, 0, [
        [selected.name, body.theme.strong],
        [selected.isNewest ? '  newest' : '', body.theme.accent],
      ]);
    if (selected?.game) words.paragraph(1, describe(selected.game), body.theme.muted);
  }

  private drawAbove(above: Canvas, selected: TopTenRow | undefined): void {
    const { items } = this.list;
    const hasMap =
      above.height >= FULL_PANEL_HEIGHT && above.width >= 2 * PANEL_WIDTH && items.some(({ game }) => game);
    drawPodium(above.part(0, 0, above.width - (hasMap ? PANEL_WIDTH : 0), above.height - 1), items);
    if (!hasMap) return;
    const map = selected?.game && this.mapOf(selected.game);
    const panel = above.part(above.width - PANEL_WIDTH, 0);
    drawMapPanel(panel, FULL_PANEL_HEIGHT, map);
    if (!map) panel.centred(FULL_PANEL_HEIGHT >> 1, ["This game's map is not known.", above.theme.muted]);
  }

  private read(): { rows: TopTenRow[]; notes: string[] } {
    const { app } = this.state;
    const table = attempt(() => app.records.topTen());
    if (table instanceof InputError) return { rows: [], notes: [app.explain(table.message)] };
    const { rows, warnings } = table;
    const [first, ...others] = warnings.map((warning) => app.explain(warning));
    return { rows, notes: first ? [first + (others.length > 0 ? ` (and ${others.length} more)` : '')] : [] };
  }

  /** The very map that was played, and not another that has its name now. */
  private mapOf(game: GameDetails): BoardMap | undefined {
    const { app, maps } = this.state;
    const isPlayed = (map: BoardMap) => {
      const course = map.courseAt(game.difficulty, app);
      return !(course instanceof InputError) && courseKey(course) === game.course;
    };
    return this.state.remember(`map of ${game.course}`, () => {
      const listed = maps.all.filter(({ name }) => name.replace(/^shipped\//, '') === game.map).find(isPlayed);
      const source = listed ? undefined : findMapByName(game.map, app.home);
      const generated = source?.maze && maps.include(mapOf(source));
      return listed ?? (generated && isPlayed(generated) ? generated : undefined);
    });
  }

  private open(game: GameDetails): void {
    const { state } = this;
    const map = this.mapOf(game);
    if (!map) state.notice = { text: 'That map is no longer here as it was, or its rules have changed.', tone: 'gold' };
    else {
      [state.difficulty, state.speed, state.showsAllSpeeds] = [game.difficulty, game.speed, false];
      state.showLeaderboard(map);
    }
  }
}
