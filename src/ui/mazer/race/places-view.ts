// Who is ahead, while a race is on: in a row, in a panel, and as bars.
import { clamp } from '../../../core/numbers';
import { fitted } from '../../../core/text-cells';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import type { Room } from '../../../mazer/race/room';
import type { Canvas } from '../../kit/canvas';
import { BOLD, INVERSE, onPaper, type Style } from '../../kit/style';
import { drawBox } from '../../kit/widgets/chrome';
import { racerStyle } from '../named-snakes';
import { DOWNFALLS, progressText, racerName, shortName } from './racer-text';

const NAME_COLUMNS = 18;

/** The names in order, as short as they have to be. */
export function drawPlacesRow(row: Canvas, race: Race, followed: Racer, band: Style): void {
  const { places } = race;
  const width = clamp(Math.floor(row.width / places.length), 3, 14);
  // Of eight colours, several cannot be read on the band's.
  const paper = row.theme.hasShades ? band : row.theme.text;
  row.fill(paper);
  for (const [index, { racer, rank }] of places.entries()) {
    const style = racer.downfall ? row.theme.muted : racerStyle(row.theme, racer.seat) | BOLD;
    const name = shortName(race, racer);
    const text = width < 8 ? `${rank}${[...name].slice(0, 4).join('')}` : ` ${rank} ${fitted(name, width - 4)} `;
    row
      .part(index * width, 0, width - Number(width < 8))
      .text(0, 0, text, racer === followed ? style | INVERSE : onPaper(style, paper));
  }
}

export function drawPlaces(canvas: Canvas, room: Room, race: Race, followed?: Racer): void {
  const { theme } = canvas;
  const box = drawBox(canvas, `Round ${room.rounds + Number(!race.isOver)}`);
  const pitch = clamp(Math.floor(box.height / race.racers.length), 1, 3);
  for (const [index, { racer, rank }] of race.places.entries()) {
    const row = box.part(0, index * pitch);
    const progress = progressText(race, racer);
    row.text(0, 0, `${racer === followed ? '►' : ' '}${rank}`, theme.strong);
    row.part(3, 0, row.width - progress.length - 5).text(0, 0, racerName(racer), racerStyle(theme, racer.seat) | BOLD);
    row.rightAligned(1, 0, [progress, racer.finishTime === undefined ? theme.text : theme.gold]);
    if (racer.downfall && pitch > 1) row.text(3, 1, DOWNFALLS[racer.downfall], theme.bad);
  }
}

/** A bar of food for each racer that there is a row for. */
export function drawProgress(canvas: Canvas, { racers }: Race): void {
  const { theme, width, height } = canvas;
  const pitch = 2 * racers.length <= height ? 2 : 1;
  const length = width - NAME_COLUMNS - 2;
  for (const [index, racer] of racers.slice(0, height).entries()) {
    const { eaten, food } = racer.runner.game;
    const style = racerStyle(theme, racer.seat);
    canvas.text(1, index * pitch, fitted(racerName(racer), NAME_COLUMNS - 2), style | BOLD);
    canvas.repeat(NAME_COLUMNS, index * pitch, length, '·', theme.faint);
    canvas.repeat(NAME_COLUMNS, index * pitch, Math.round((length * eaten) / food), '■', style);
  }
}
