import { attempt, InputError } from '../../../core/input-error';
import { clamp } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { Replay } from '../../../mazer/race/replay';
import { changedRules } from '../../../mazer/results/changed-rules';
import type { LeaderboardRow } from '../../../mazer/results/leaderboard';
import { isSamePlayer } from '../../../mazer/results/player';
import type { Course } from '../../../mazer/rules/course';
import { DIFFICULTIES } from '../../../mazer/rules/rules';
import { replayOf } from '../../../store/results/results';
import type { Canvas } from '../../kit/canvas';
import { sidewaysStep } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import { drawBox, problemNotice } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { chooseMapAndDifficulty } from '../difficulty-key';
import { aheadOfYou, drawRunList, type ListedRun, listedRuns } from '../run-table';
import { drawAttempts } from './attempts-chart';
import type { BoardMap } from './board-maps';
import { clubAdvice } from './club-advice';
import { drawFilters, filterBindings } from './filters';
import { describeRow, drawMapList } from './leaderboard-view';
import { drawMapPanel, FULL_PANEL_HEIGHT, HALF_PANEL_HEIGHT, PANEL_WIDTH } from './map-panel';
import type { ScoresPage, ScoresState } from './state';

const DIVIDER = 'from before speeds were recorded';
type Line = (ListedRun & LeaderboardRow) | typeof DIVIDER;

const LEAST_LIST_WIDTH = 24;
const MOST_LIST_WIDTH = 38;
const LEAST_TABLE_HEIGHT = 12;
const LEAST_CHART_HEIGHT = 7;

/** One map's best runs, a row for each player. A large window adds the list of maps, the map, and the player's attempts. */
export class LeaderboardPage implements ScoresPage {
  readonly about =
    "Each map, difficulty and speed has a leaderboard, with each player's best cleared run. Every run is played " +
    'through the rules before it is listed. With a club, the runs of your friends are here too, and their own maps ' +
    'come after yours.';
  notes: string[] = [];
  private readonly lines = new List<Line>([]);
  private readonly maps: List<BoardMap>;
  private subject = '';

  constructor(private readonly state: ScoresState) {
    this.maps = new List(state.maps.all);
  }

  get keys(): KeyTable {
    const { state, row } = this;
    const { app } = state;
    const course = state.courseOf(state.map);
    const hasRun = row?.file !== undefined;
    const moving = this.lines.binding(app, 'row');
    return [
      {
        keys: ['enter'],
        hint: 'watch',
        help: "watch the row's run",
        when: hasRun,
        run: () => this.withReplay((replay) => app.go.watchReplay(row?.name ?? '', replay)),
      },
      {
        keys: ['r'],
        hint: 'race',
        help: "race the row's run",
        when: hasRun,
        run: () => this.withReplay(app.go.race),
      },
      {
        keys: ['enter'],
        hint: 'play',
        help: 'play the map, if there is no run to watch',
        when: !!course && !hasRun,
        run: () => course && this.play(course),
      },
      {
        ...moving,
        hint: undefined,
        run: (key) => {
          moving.run(key);
          if (this.lines.selected === DIVIDER && app.directionOf(key) === 'up') moving.run(key);
        },
      },
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: 'map',
        run: (key) => this.turn(sidewaysStep(app.directionOf(key))),
      },
      {
        keys: ['c', 'm'],
        help: 'choose a map from the list',
        run: () =>
          chooseMapAndDifficulty(app, (map, difficulty = state.difficulty) => {
            state.difficulty = difficulty;
            state.showLeaderboard(state.maps.include(map));
          }),
      },
      ...filterBindings(state),
    ];
  }

  private get row(): LeaderboardRow | undefined {
    const line = this.lines.items.at(this.lines.index);
    return line === DIVIDER ? undefined : line;
  }

  refresh(): void {
    const { state, lines, row } = this;
    const { map, showsAllSpeeds } = state;
    const course = state.courseOf(map);
    const parTicks = course && state.parTicks(course);
    const items = state.rememberOf(map, `lines ${showsAllSpeeds} ${parTicks}`, (one) => this.linesOn(one)) ?? [];
    const subject = [map.id, state.difficulty, state.speed, showsAllSpeeds].join();
    if (items !== lines.items) {
      // The selection starts on the player's own row, and stays on its player when the club's rows come in.
      const wanted = (subject === this.subject && row?.player) || state.bests.player;
      lines.items = items;
      state.app.records.noteSeen(aheadOfYou(items.filter((line) => line !== DIVIDER)));
      lines.index = Math.max(
        0,
        items.findIndex((line) => line !== DIVIDER && isSamePlayer(line.player, wanted)),
      );
    }
    if (lines.selected === DIVIDER) lines.index++;
    this.subject = subject;
    this.maps.index = state.maps.all.indexOf(map);
    const table = state.rememberOf(map, 'table', (course) => state.book.tableOf(course));
    this.notes = [table?.problem ?? table?.warnings.at(0) ?? [], state.maps.problem ?? []]
      .flat()
      .map((note) => state.app.explain(note));
  }

  draw(whole: Canvas): void {
    const { state } = this;
    let body = drawFilters(whole, state);
    const isMapBeside = body.width >= 2 * PANEL_WIDTH;
    const spare = body.width - (isMapBeside ? 2 : 1) * PANEL_WIDTH;
    if (spare >= LEAST_LIST_WIDTH) {
      const width = Math.min(spare, MOST_LIST_WIDTH);
      drawMapList(drawBox(body.part(0, 0, width, body.height - 1), 'Maps'), this.maps, state);
      body = body.part(width, 0);
    }
    if (isMapBeside) {
      this.drawBeside(body.part(body.width - PANEL_WIDTH, 0, PANEL_WIDTH, body.height - 1));
      body = body.part(0, 0, body.width - PANEL_WIDTH);
    } else if (body.width >= PANEL_WIDTH && body.height >= HALF_PANEL_HEIGHT + LEAST_TABLE_HEIGHT) {
      const height = body.height >= FULL_PANEL_HEIGHT + LEAST_TABLE_HEIGHT ? FULL_PANEL_HEIGHT : HALF_PANEL_HEIGHT;
      this.drawMap(body.middle({ width: PANEL_WIDTH, height: body.height }), height);
      body = body.part(0, height);
    }
    const chartHeight = isMapBeside ? 0 : this.chartHeightUnder(body);
    this.drawRows(body.part(0, 0, body.width, body.height - chartHeight));
    if (chartHeight > 0) this.drawChart(body.part(0, body.height - chartHeight));
  }

  private drawMap(canvas: Canvas, height: number): Canvas {
    const { state, row } = this;
    const run =
      row?.file && height >= FULL_PANEL_HEIGHT
        ? state.remember(`run ${row.file}`, () => attempt(() => replayOf(row)))
        : undefined;
    return drawMapPanel(canvas, height, state.map, run instanceof InputError ? undefined : run);
  }

  private drawBeside(canvas: Canvas): void {
    const below = this.drawMap(canvas, canvas.height >= FULL_PANEL_HEIGHT ? FULL_PANEL_HEIGHT : HALF_PANEL_HEIGHT);
    if (below.height >= LEAST_CHART_HEIGHT) this.drawChart(below);
  }

  /** The attempts have the rows that the leaderboard does not need. */
  private chartHeightUnder(body: Canvas): number {
    const attempts = this.state.attemptsOn(this.state.map);
    const spare = body.height - Math.max(this.lines.items.length, 5) - 4;
    const hasAny = attempts instanceof InputError || attempts.length > 0;
    return hasAny && spare >= LEAST_CHART_HEIGHT ? Math.min(spare, 2 * LEAST_CHART_HEIGHT) : 0;
  }

  private drawChart(canvas: Canvas): void {
    const { state } = this;
    const course = state.courseOf(state.map);
    const chart = drawBox(canvas, `Your attempts at ${state.speed} speed`);
    if (course)
      drawAttempts(
        chart,
        state.app,
        state.attemptsOn(state.map),
        course,
        state.app.host.pars.parOf(course.board, course.rules),
      );
  }

  private drawRows(canvas: Canvas): void {
    const { state, row, maps } = this;
    const { theme } = canvas;
    const frame = canvas.part(0, 0, canvas.width, canvas.height - 1);
    const inside = drawBox(frame);
    const course = state.map.courseAt(state.difficulty, state.app);
    const parTicks = course instanceof InputError ? undefined : state.parTicks(course);
    const end = frame.spans(2, 0, [
      [' ◄ ', theme.key],
      [fitted(state.map.label, frame.width - 42), theme.heading],
      [' ► ', theme.key],
    ]);
    frame.part(2, 0, 3, 1).onClick(() => 'left');
    frame.part(end - 3, 0, 3, 1).onClick(() => 'right');
    const par = parTicks === undefined ? '' : `par ${parTicks} ticks · `;
    frame.rightAligned(2, 0, [` ${par}${maps.index + 1} of ${maps.items.length} `, theme.muted]);
    const middle = inside.part(2, clamp((inside.height >> 1) - 2, 0, 8), inside.width - 4);
    if (course instanceof InputError)
      return void middle.paragraph(0, this.state.app.explain(course.message), theme.bad);

    const changed = changedRules(course);
    if (changed.length > 0)
      frame.part(2, frame.height - 1, frame.width - 4).text(0, 0, ` With ${changed.join(', ')} `, theme.gold);
    if (this.lines.items.length > 0) drawRunList(inside, this.lines);
    else {
      middle.centred(0, ['Nobody has a place here yet. Clear the map to take the first.', theme.text]);
      middle.centred(2, [this.elsewhere() || clubAdvice(state.app), theme.muted]);
    }
    if (row) canvas.part(2, canvas.height - 1, canvas.width - 4).text(0, 0, describeRow(row, parTicks), theme.muted);
  }

  /** Where this map does have records. */
  private elsewhere(): string {
    const { map, book, app } = this.state;
    return this.state.remember(`elsewhere ${map.id}`, () => {
      const places = DIFFICULTIES.flatMap((difficulty) => {
        const course = map.courseAt(difficulty, app);
        const rows = course instanceof InputError ? [] : book.leaderboard(course);
        const speeds = [...new Set(rows.flatMap(({ speed }) => speed ?? []))];
        return rows.length === 0
          ? []
          : [`${difficulty} difficulty${speeds.length > 0 ? ` (${speeds.join(', ')})` : ''}`];
      });
      return places.length > 0 ? `There are records at ${places.join(' and ')}.` : '';
    });
  }

  private linesOn(course: Course): Line[] {
    const { state } = this;
    const par = state.app.host.pars.parOf(course.board, course.rules);
    const listed = (rows: LeaderboardRow[]) => listedRuns(rows, course, par, state.bests.player);
    if (state.showsAllSpeeds) return listed(state.book.leaderboard(course));
    const older = listed(state.olderRowsOn(state.map));
    return [...listed(state.rowsOn(state.map)), ...(older.length > 0 ? ([DIVIDER, ...older] as const) : [])];
  }

  /** The top ten stands between the last map and the first. */
  private turn(step: number): void {
    const { state } = this;
    const next = state.maps.all[state.maps.all.indexOf(state.map) + step];
    if (next) state.map = next;
    else state.page = 'Top ten';
  }

  private withReplay(use: (replay: Replay) => void): void {
    const { row, state } = this;
    const replay = row && attempt(() => replayOf(row));
    if (replay instanceof InputError) state.notice = problemNotice(state.app.explain(replay.message));
    else if (replay) use(replay);
  }

  private play({ difficulty, rules }: Course): void {
    const { map, app, speed } = this.state;
    if (map.map instanceof InputError) return;
    app.go.play(map.map, { under: { difficulty, rules }, speed });
  }
}
