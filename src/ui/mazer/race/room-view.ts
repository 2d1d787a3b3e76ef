// A room between races: the map or the last podium, and who has which seat.

import { clamp, sum } from '../../../core/numbers';
import { widthOf } from '../../../core/text-cells';
import type { Room } from '../../../mazer/race/room';
import { millisecondsOf, timeText } from '../../../mazer/race/time';
import { MAP_HEIGHT } from '../../../mazer/rules/map';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, INVERSE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { type Column, drawTable, rankSpan } from '../../kit/widgets/table';
import { campaignStepOf } from '../course-caption';
import { drawMapPreview } from '../map-preview';
import { racerStyle } from '../named-snakes';
import { drawPodium } from '../podium';
import { SIDES } from './controls';
import { OUT_REASONS, progressText } from './race-view';
import { racerName } from './status-row';

const COLUMN_GAP = 4;
const LEAST_NAME_WIDTH = 16;
const TABLE_ROWS = 9;

interface SeatRow {
  readonly name: string;
  readonly seat: number;
  readonly rank?: number;
  readonly result?: Span;
  readonly earned?: number;
  readonly points?: number;
  readonly state?: Span;
}

/** The last race's racers in their order, and then whoever was not in it. */
function rowsOf(room: Room, theme: Theme, keys: readonly string[] | undefined): SeatRow[] {
  const { race } = room;
  const stateOf = (name: string): Span => {
    const member = room.members.find((one) => one.name === name);
    if (member && keys) return [race ? '' : keys[room.seats.indexOf(member)], theme.key];
    return !member
      ? ['has left', theme.muted]
      : room.isReady(member)
        ? ['ready', theme.good | BOLD]
        : ['not ready', theme.muted];
  };
  const raced = (race?.places ?? []).map(({ racer, rank }): SeatRow => {
    const { seat, run, outReason, name } = racer;
    const progress = race ? progressText(race, racer) : '';
    const result: Span = outReason ? [`${progress} ${OUT_REASONS[outReason]}`, theme.muted] : [progress, theme.strong];
    return {
      name: racerName(racer),
      seat,
      rank,
      result,
      ...(run && { earned: race?.pointsOf(racer), points: room.pointsOf(racer), state: stateOf(name) }),
    };
  });
  const others = room.members
    .filter(({ name }) => !race?.players.some((racer) => racer.name === name))
    .map((member) => ({
      name: member.name,
      seat: room.seats.indexOf(member),
      points: room.rounds > 0 ? room.pointsOf(member) : undefined,
      state: stateOf(member.name),
    }));
  const ghosts = (race ? [] : room.ghostEntrants).map(({ name, seat, replay }): SeatRow => {
    const time = millisecondsOf({ ...replay, speed: room.settings.speed });
    return { name: racerName({ name, run: undefined }), seat, state: [`${timeText(time ?? 0)} to beat`, theme.muted] };
  });
  const all = [...raced, ...others, ...ghosts];
  // Those who are here come before those who are not.
  return all.length < TABLE_ROWS ? all : all.filter(({ name }) => room.members.some((member) => member.name === name));
}

function drawSeats(canvas: Canvas, rows: readonly SeatRow[], isOneKeyboard: boolean): void {
  const { theme } = canvas;
  const widest = (text: (row: SeatRow) => string | undefined, least: number) =>
    Math.max(least, ...rows.map((row) => widthOf(text(row) ?? '')));
  const has = (field: keyof SeatRow) => rows.some((row) => row[field] !== undefined);
  const columns: (Column<SeatRow> | false)[] = [
    has('rank') && { heading: '#', width: 1, cell: ({ rank }) => (rank ? rankSpan(rank, canvas) : undefined) },
    {
      heading: '',
      width: 3,
      cell: ({ seat }) => [(isOneKeyboard ? SIDES[seat] : 'O').repeat(3), racerStyle(theme, seat) | INVERSE],
    },
    {
      heading: 'Name',
      width: LEAST_NAME_WIDTH,
      grows: true,
      cell: ({ name, seat }) => [name, racerStyle(theme, seat) | BOLD],
    },
    has('result') && { heading: 'Time', width: widest(({ result }) => result?.[0], 7), cell: ({ result }) => result },
    has('points') && {
      heading: 'Points',
      width: 8,
      cell: ({ points, earned }) =>
        points === undefined
          ? undefined
          : [`${points}${earned ? ` (+${earned})` : ''}`, earned ? theme.gold : theme.text],
    },
    { heading: '', width: widest(({ state }) => state?.[0], 9), cell: ({ state }) => state },
  ];
  const shown = columns.filter((column) => column !== false);
  const longerNames = widest(({ name }) => name, LEAST_NAME_WIDTH) - LEAST_NAME_WIDTH;
  const width = Math.min(canvas.width, sum(shown.map((column) => column.width + COLUMN_GAP)) + longerNames);
  drawTable(canvas.middle({ width, height: canvas.height }), rows, shown);
}

function drawOutcome(canvas: Canvas, room: Room): void {
  const { race } = room;
  const { theme } = canvas;
  const places = (race?.places ?? []).filter(({ racer }) => racer.finishTime !== undefined);
  if (!race || places.length === 0) drawBigText(canvas, (canvas.height >> 1) - 1, 'NO WINNER', theme.muted);
  else {
    const steps = places.map(({ racer, rank }) => ({
      rank,
      name: racerName(racer),
      figure: progressText(race, racer),
      nameStyle: racerStyle(theme, racer.seat),
    }));
    drawPodium(canvas, steps);
  }
}

/** All between the title and the keys. `keys` says, by seat, who steers with which. */
export function drawRoom(window: Canvas, room: Room, message: readonly Span[], keys?: readonly string[]): void {
  const { width, height, theme } = window;
  const { course } = room.settings;
  const rows = rowsOf(room, theme, keys);
  const tableRows = Math.max(rows.length + 1, 5);
  const top = height - 3 - TABLE_ROWS >= MAP_HEIGHT ? MAP_HEIGHT : MAP_HEIGHT / 2;
  const gap = clamp((height - 3 - top - tableRows) >> 1, 0, 1);
  const page = window.part(0, 1, width, height - 2).middle({ width, height: top + tableRows + 2 * gap + 1 });
  if (room.race) drawOutcome(page.part(0, 0, width, top), room);
  else drawMapPreview(page.part(0, 0, width, top), course.board, campaignStepOf(course)?.chapter);
  drawSeats(page.part(0, top + gap, width, tableRows), rows, room.settings.isOneKeyboard);
  page.centred(page.height - 1, ...message);
}
