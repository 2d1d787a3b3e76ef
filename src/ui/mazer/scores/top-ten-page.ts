import { attempt, InputError } from '../../../core/input-error';
import { clamp, cycled } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import { fitted, widthOf } from '../../../core/text-cells';
import type { Replay } from '../../../mazer/race/replay';
import { parTimeText } from '../../../mazer/race/time';
import { isSamePlayer, NO_NAME } from '../../../mazer/results/player';
import { changedRules } from '../../../mazer/results/result';
import { isOwnRow, type Row, rowsAhead } from '../../../mazer/results/tables';
import type { Course } from '../../../mazer/rules/course';
import { DIFFICULTIES } from '../../../mazer/rules/rules';
import { replayOf } from '../../../store/results/results';
import type { Canvas } from '../../kit/canvas';
import { type Key, sidewaysStep } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import { drawBox, problemNotice } from '../../kit/widgets/chrome';
import { List } from '../../kit/widgets/list';
import { campaignStepOf } from '../course-caption';
import { chooseMapAndDifficulty } from '../difficulty-key';
import { drawMapPreview } from '../map-preview';
import { drawPodium } from '../podium';
import { allGames, drawRunList, mapTable, nextPlaceText, type ResultTable, WHOLE_NAME } from '../run-table';
import type { ScoresPage, ScoresState } from './state';
/** `score.txt`, and then each map's table. */
export class TopTenPage implements ScoresPage {
  readonly about =
    "Each map, difficulty and speed has a table, with each player's quickest clear, and your club's friends. " +
    '"All games" is score.txt: the ten highest scores on any map, won or lost, which favours maps with much food. ' +
    'A * marks a game whose scoring or lives were changed.';
  private readonly rows = new List<Row>([]);
  private table: ResultTable | undefined;
  private subject = '';

  constructor(private readonly state: ScoresState) {}

  get notes(): string[] {
    const { problem } = this.state.maps;
    return [...(this.table?.notes ?? []), ...(problem ? [this.state.app.explain(problem)] : [])];
  }

  get keys(): KeyTable {
    const { state, row, course } = this;
    const { app } = state;
    const hasRun = row?.file !== undefined;
    const watch = (replay: Replay) => app.go.watchReplay(replay.player ?? NO_NAME, replay);
    const play = (one: Course) => app.go.play({ name: one.name, board: one.board }, { under: one, speed: state.speed });
    const maps = [undefined, ...state.maps.all];
    const turn = (key: Key) => (state.map = cycled(maps, state.map, sidewaysStep(app.directionOf(key))));
    const choose = () =>
      chooseMapAndDifficulty(app, (map, difficulty) => state.showMap(state.maps.include(map), difficulty));
    return [
      { keys: app.keysFor('left', 'right'), label: '←→', hint: 'map', run: turn },
      { keys: ['enter'], hint: 'watch', help: "watch the row's run", when: hasRun, run: () => this.withReplay(watch) },
      { keys: ['r'], hint: 'race', help: "race the row's run", when: hasRun, run: () => this.withReplay(app.go.race) },
      { keys: ['p', 'enter'], hint: 'play', help: 'play this map', when: !!course, run: () => course && play(course) },
      {
        keys: ['m', 'enter'],
        hint: 'its map',
        help: "the table of the row's map",
        when: !state.map && !!row?.course,
        run: () => this.openMap(),
      },
      {
        keys: ['delete', 'backspace'],
        label: 'Del',
        hint: 'remove',
        help: 'remove a row of your own',
        when: !!row && app.records.isPlaying(row.player),
        run: () => row && this.askToRemove(row),
      },
      { keys: ['t'], hint: 'all games', when: !!state.map, run: () => (state.map = undefined) },
      { keys: ['c'], help: 'choose a map from the list', run: choose },
      { ...this.rows.binding(app, 'row'), hint: undefined },
      ...(state.map ? state.filterKeys : []),
    ];
  }

  private get row(): Row | undefined {
    return this.rows.items.at(this.rows.index);
  }

  private get course(): Course | undefined {
    return this.state.map?.courseAt(this.state.difficulty, this.state.app.config);
  }

  /** From 1, and 0 for all games. */
  private get mapNumber(): number {
    const { map, maps } = this.state;
    return map ? maps.all.indexOf(map) + 1 : 0;
  }

  refresh(): void {
    const { state, rows, row, course, mapNumber } = this;
    const { app, book, map } = state;
    const speed = state.showsAllSpeeds ? undefined : state.speed;
    const table = state.remember(`${mapNumber} ${course && state.parOf(course)?.verdict}`, () =>
      map ? course && mapTable(app, course, speed, book) : allGames(app),
    );
    if (table === this.table) return;
    // The selection starts on the player's latest game, and stays on its row or its player as others come in.
    const subject = `${mapNumber} ${state.difficulty} ${speed}`;
    const { id = '', player = table?.player } = (subject === this.subject ? row : app.records.lastGame) ?? {};
    [this.table, this.subject, rows.items] = [table, subject, table?.rows ?? []];
    const at = rows.items.findLastIndex((other) => other.id === id && isSamePlayer(other.player, player));
    if (at >= 0) rows.index = at;
    else rows.select((other) => isOwnRow(other, player));
    if (map) app.records.noteSeen(rowsAhead(rows.items, table?.player));
  }

  draw(body: Canvas): void {
    const { state } = this;
    if (state.map) state.drawFilters(body.part(0, 0, body.width, 1));
    else body.centred(0, ['The ten highest scores on any map. ← → show who is best on each.', body.theme.muted]);
    this.drawTable(body.part(0, 1));
  }

  drawPicture(room: Canvas): void {
    const { state, course, rows } = this;
    const placeOf = ({ rank, player = NO_NAME, score }: Row) => ({ rank, name: player, figure: `${score}` });
    if (course) drawMapPreview(room, course.board, campaignStepOf(course)?.chapter);
    else if (!state.map) drawPodium(room, rows.items.map(placeOf));
  }

  private drawTable(canvas: Canvas): void {
    const { state, course, table, row } = this;
    const { theme } = canvas;
    const frame = canvas.part(0, 0, canvas.width, canvas.height - 2);
    const inside = drawBox(frame);
    const end = frame.spans(2, 0, [
      [' ◄ ', theme.key],
      [fitted(state.map?.label ?? 'All games', frame.width - 42), theme.heading],
      [' ► ', theme.key],
    ]);
    frame.part(2, 0, 3, 1).onClick(() => 'left');
    frame.part(end - 3, 0, 3, 1).onClick(() => 'right');
    const found = course && !state.showsAllSpeeds ? state.parOf(course) : undefined;
    const par = found?.verdict === 'clearable' ? `par ${parTimeText(found, state.speed)} · ` : '';
    if (state.map) frame.rightAligned(2, 0, [` ${par}${this.mapNumber} of ${state.maps.all.length} `, theme.muted]);
    const changed = (course ? changedRules(course) : row?.course?.changedRules) ?? [];
    if (changed.length > 0)
      frame.part(2, frame.height - 1, frame.width - 4).text(0, 0, ` * With ${changed.join(', ')} `, theme.gold);

    const middle = inside.part(2, clamp((inside.height >> 1) - 2, 0, 8), inside.width - 4);
    const words = canvas.part(2, frame.height, canvas.width - 4);
    const map = state.map?.map;
    if (map instanceof InputError) middle.paragraph(0, state.app.explain(map.message), theme.bad);
    else if (table && row) {
      drawRunList(inside, table, this.rows);
      words.text(0, 0, describe(row), theme.muted);
      if (course) words.text(0, 1, nextPlaceText(table) || this.unknownSpeeds(course), theme.gold);
    } else if (course) {
      middle.centred(0, ['Nobody has a place here yet. Clear the map to take the first.', theme.text]);
      middle.centred(2, [this.elsewhere(course) || state.clubAdvice, theme.muted]);
    } else if (this.notes.length === 0) middle.centred(0, ['Finish a game to take the first place.', theme.text]);
  }

  private unknownSpeeds(course: Course): string {
    const { book, showsAllSpeeds } = this.state;
    const count =
      showsAllSpeeds || !this.row?.speed ? 0 : book.leaderboard(course).filter(({ speed }) => !speed).length;
    return count > 0 ? `The speed "all" also has ${counted(count, 'run')} whose speed is not known.` : '';
  }

  /** Where this map does have records. */
  private elsewhere(course: Course): string {
    const { map, book, app } = this.state;
    const places = DIFFICULTIES.flatMap((difficulty) => {
      const rows = book.leaderboard(map?.courseAt(difficulty, app.config) ?? course);
      const speeds = [...new Set(rows.map(({ speed = 'all' }) => speed))];
      return rows.length > 0 ? `${difficulty} difficulty (${speeds.join(', ')})` : [];
    });
    return places.length > 0 ? `There are records at ${places.join(' and ')}.` : '';
  }

  private withReplay(use: (replay: Replay) => void): void {
    const { row, state } = this;
    const replay = row && attempt(() => replayOf(row));
    if (replay instanceof InputError) state.notice = problemNotice(state.app.explain(replay.message));
    else if (replay) use(replay);
  }

  private openMap(): void {
    const { row, state } = this;
    const map = row?.course && state.maps.playedIn(row.course);
    if (map) state.showMap(map, row.course?.difficulty, row.speed);
    else state.notice = { text: 'That map is no longer here as it was, or its rules have changed.', tone: 'gold' };
  }

  private askToRemove(row: Row): void {
    const { state, course } = this;
    const { app } = state;
    const effect = course
      ? `It leaves this table${app.home.club ? ' and the club' : ''}, with its replay, its ghost and its medal.`
      : "It leaves All games. Its map's own table stays as it is.";
    const remove = () =>
      app.write(
        () => (course ? app.records.removeRecord(course, row) : app.records.removeFromTopTen(row)),
        (problem) => {
          app.records.closeBook();
          state.notice = problem ? problemNotice(problem) : { text: 'Removed.', tone: 'good' };
        },
      );
    const question = `${fitted(row.player ?? NO_NAME, 30)}, ${counted(row.score, 'point')}`;
    const answers = [
      { key: 'n', label: 'Keep it', run: () => {} },
      { key: 'y', label: 'Remove it for good', run: remove },
    ];
    app.ask('Remove this row?', [question, effect], answers);
  }
}

/** What the columns may leave out of a row. */
function describe({ player = NO_NAME, course, speed, date, pauses, file, isCleared }: Row): string {
  const facts = [
    player,
    course && `${course.difficulty} difficulty`,
    speed && `${speed} speed`,
    date,
    pauses && `paused ${pauses === 1 ? 'once' : `${grouped(pauses)} times`}`,
    isCleared && !file && 'its moves were not kept',
  ].filter(Boolean);
  return facts.length > 1 || widthOf(player) > WHOLE_NAME ? facts.join(' · ') : '';
}
