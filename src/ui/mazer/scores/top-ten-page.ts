import { attempt, InputError } from '../../../core/input-error';
import { TABLE_SIZE } from '../../../mazer/results/top-ten';
import { findMapByName, mapOf } from '../../../store/library';
import { courseKey } from '../../../store/results/results';
import type { Canvas } from '../../kit/canvas';
import { sidewaysStep } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import { drawBox } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { drawPodium, LEAST_PODIUM_HEIGHT } from '../podium';
import { drawRunList } from '../run-table';
import { clubTopTen, ownTopTen, type TopTen, type TopTenRun } from '../top-tens';
import type { BoardMap } from './board-maps';
import { clubAdvice } from './club-advice';
import { drawMapPanel, FULL_PANEL_HEIGHT, PANEL_WIDTH } from './map-panel';
import type { ScoresPage, ScoresState } from './state';

/** The table in its box, and what is said of the selected row. */
const TABLE_HEIGHT = TABLE_SIZE + 6;

function describe({ map, speed, medal, date, game }: TopTenRun): string {
  if (!game) return '';
  const rules = game.changedRules.length > 0 ? ` * Scoring changed: ${game.changedRules.join(', ')}.` : '';
  const settings = `at ${game.difficulty} difficulty${speed ? ` and ${speed} speed` : ''}`;
  return `${medal === 'lost' ? 'Did not clear' : 'Cleared'} ${map} ${settings}${date ? `, on ${date}` : ''}.${rules}`;
}

/** The table of `score.txt` or, in a club, each player's best score. */
export class TopTenPage implements ScoresPage {
  readonly about =
    'The ten highest scores of any finished game, on any map, whether it was cleared or lost. In a club it has each ' +
    "player's best cleared game. A * marks a game whose scoring or lives were changed in the config.";
  private readonly list = new List<TopTenRun>([]);
  private table: TopTen = { title: '', runs: [] };
  private showsClub: boolean;
  /** Once the player has moved the selection, it stays where they put it. */
  private hasMoved = false;

  constructor(private readonly state: ScoresState) {
    this.showsClub = state.app.home.club !== undefined;
  }

  get notes(): string[] {
    return this.table.note ? [this.table.note] : [];
  }

  get keys(): KeyTable {
    const { state, list } = this;
    const { app, maps } = state;
    const run = list.items.at(list.index);
    const replay = run?.replay;
    return [
      {
        keys: ['enter'],
        hint: 'watch',
        help: "watch the row's run",
        when: !!replay,
        run: () => replay && app.go.watchReplay(run.name, replay),
      },
      {
        keys: ['r'],
        hint: 'race',
        help: "race the row's run",
        when: !!replay,
        run: () => replay && app.go.race(replay),
      },
      {
        keys: ['m', 'enter'],
        hint: 'its map',
        help: "the leaderboard of the row's map",
        when: !!run?.game,
        run: () => run && this.open(run),
      },
      {
        keys: ['t'],
        hint: this.showsClub ? 'your own' : "club's",
        help: "in a club, swap the club's top ten and your own",
        when: app.home.club !== undefined,
        run: () => ([this.showsClub, this.hasMoved] = [!this.showsClub, false]),
      },
      { ...list.binding(app, 'row', () => (this.hasMoved = true)), hint: undefined },
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        help: "each map's leaderboard",
        run: (key) => state.showLeaderboard(maps.all[sidewaysStep(app.directionOf(key)) > 0 ? 0 : maps.all.length - 1]),
      },
    ];
  }

  refresh(): void {
    const { state, list, showsClub } = this;
    const table = state.remember(`top ten ${showsClub}`, () =>
      (showsClub ? clubTopTen : ownTopTen)(state.app, state.book),
    );
    if (table === this.table) return;
    const kept = this.hasMoved ? list.items.at(list.index) : undefined;
    const isWanted = ({ name, score, isNew, isYours }: TopTenRun) =>
      kept ? name === kept.name && (showsClub || score === kept.score) : isNew || isYours;
    [this.table, list.items, list.index] = [table, table.runs, Math.max(0, table.runs.findIndex(isWanted))];
  }

  draw(body: Canvas): void {
    const { list, state } = this;
    const { theme } = body;
    const above = body.part(0, 0, body.width, Math.min(FULL_PANEL_HEIGHT + 1, body.height - TABLE_HEIGHT));
    const hasPodium = above.height >= LEAST_PODIUM_HEIGHT;
    const selected = list.items.at(list.index);
    if (hasPodium) this.drawAbove(above, selected);

    const area = body.part(0, hasPodium ? above.height : above.height >> 1, body.width, TABLE_HEIGHT);
    const table = drawBox(area.part(0, 0, area.width, TABLE_SIZE + 3), this.table.title);
    if (selected) drawRunList(table, list);
    else if (this.notes.length === 0 && (state.book.isScanned || !this.showsClub)) {
      table.centred(4, [`${this.showsClub ? 'Clear a map' : 'Finish a game'} to take the first place.`, theme.text]);
    }
    if (list.items.length < 2 && state.book.isScanned) table.centred(6, [clubAdvice(state.app), theme.muted]);
    if (!selected?.game && !selected?.isNew) return;
    const words = area.part(2, TABLE_SIZE + 3, area.width - 4);
    words.spans(0, 0, [
      [selected.name, theme.strong],
      [selected.isNew ? '  newest' : '', theme.accent],
    ]);
    words.paragraph(1, describe(selected), theme.muted);
  }

  private drawAbove(above: Canvas, selected: TopTenRun | undefined): void {
    const { items } = this.list;
    const hasMap =
      above.height >= FULL_PANEL_HEIGHT && above.width >= 2 * PANEL_WIDTH && items.some(({ game }) => game);
    drawPodium(
      above.part(0, 0, above.width - (hasMap ? PANEL_WIDTH : 0), above.height - 1),
      items.map(({ rank, name, score }) => ({ rank, name, figure: `${score}` })),
    );
    if (!hasMap) return;
    const map = selected && this.mapOf(selected);
    const panel = above.part(above.width - PANEL_WIDTH, 0);
    drawMapPanel(panel, FULL_PANEL_HEIGHT, map, selected?.replay);
    if (!map) panel.centred(FULL_PANEL_HEIGHT >> 1, ["This game's map is not known.", above.theme.muted]);
  }

  /** The very map that was played, and not another that has its name now. */
  private mapOf({ map: name = '', game, replay }: TopTenRun): BoardMap | undefined {
    const { app, maps } = this.state;
    if (!game) return undefined;
    const isPlayed = (map: BoardMap) => {
      const course = map.courseAt(game.difficulty, app);
      return !(course instanceof InputError) && courseKey(course) === game.course;
    };
    return this.state.remember(`map of ${game.course} ${maps.all.length}`, () => {
      if (replay) return maps.include(replay, replay);
      const listed = maps.all.filter((map) => map.name.replace(/^shipped\//, '') === name).find(isPlayed);
      // The club's maps are among those listed.
      const source = listed ? undefined : attempt(() => findMapByName(name, { ...app.home, club: undefined }));
      const generated = source && 'maze' in source ? maps.include(mapOf(source)) : undefined;
      return listed ?? (generated && isPlayed(generated) ? generated : undefined);
    });
  }

  private open(run: TopTenRun): void {
    const { state } = this;
    const map = this.mapOf(run);
    if (map && run.game) {
      [state.difficulty, state.speed, state.showsAllSpeeds] = [run.game.difficulty, run.speed ?? state.speed, false];
      state.showLeaderboard(map);
    } else state.notice = { text: 'That map is no longer here as it was, or its rules have changed.', tone: 'gold' };
  }
}
