import { clamp } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import { percent } from '../../../mario/odds/summary';
import { Action } from '../../../mario/rules/action';
import { COINS_PER_LIFE, ENEMIES_PER_LIFE, TOP_POWER } from '../../../mario/rules/constants';
import { FOES, type FoeKind, foeOf, phraseOf, type ShownMove } from '../../../mario/show/move';
import type { ShowPlayback } from '../../../mario/show/playback';
import type { GameHistory, Timeline } from '../../../mario/show/timeline';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { Size } from '../../kit/frame';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawMeter, drawSection } from '../../kit/widgets/chrome';
import { drawEndingPicture } from '../art/ending-picture';
import { Picture, sceneryOf } from '../art/picture';
import { tilingFor } from '../art/sprites';
import { drawHero } from '../hero-picture';
import { heroTile, KINDS, letterStyles } from '../letters';

/** What happened on a move, in words. */
export interface MoveText {
  readonly words: string;
  readonly tone: 'good' | 'bad' | 'gold' | 'accent' | 'text' | 'muted';
}

function describeMove(move: ShownMove): MoveText {
  const { action, livesGained, powerGained, level, power } = move;
  const foe = foeOf(move);
  if (foe && action === foe.lost) {
    // A log may not tell what the defeat cost him.
    const harm = livesGained < 0 ? 'Lost a life to' : powerGained < 0 ? 'Hurt by' : 'Lost to';
    return { words: `${harm} ${phraseOf(foe)}`, tone: 'bad' };
  }
  if (action === Action.BeatBoss) return { words: 'Beat the boss!', tone: 'good' };
  if (livesGained > 0 && (foe || action === Action.Coin)) {
    const reason = foe ? `${ENEMIES_PER_LIFE} enemies` : `${COINS_PER_LIFE} coins`;
    return { words: `1UP! ${reason} earn a life`, tone: 'gold' };
  }
  if (foe) return { words: `Stomped ${phraseOf(foe)}`, tone: 'good' };
  if (action === Action.Warp) return { words: `Warped to level ${level + 1}`, tone: 'accent' };
  if (action === Action.Coin) return { words: 'Collected a coin', tone: 'text' };
  if (action !== Action.Mushroom) return { words: 'Walked on', tone: 'text' };
  return powerGained > 0
    ? { words: `Ate a mushroom: PL${power}`, tone: 'accent' }
    : { words: 'Ate a mushroom', tone: 'text' };
}

/** His level, and how far it is on the road to the princess. */
export function drawProgress(canvas: Canvas, { timeline: { move, source }, isAtEnding }: ShowPlayback): void {
  const { theme, width } = canvas;
  const levels = Math.max(move.level, source.levels);
  const isSaved = isAtEnding && move.outcome === 'won';
  const level: Span = [` Level ${grouped(move.level)}/${grouped(levels)} `, theme.selected];
  const goal: Span = [' ♥ Princess', isSaved ? theme.key : theme.muted];
  const road = Math.max(0, width - spansWidth([level, goal]));
  const passed = isSaved ? road : Math.floor((road * (move.level - 1)) / levels);
  canvas.spans(0, 0, [['═'.repeat(passed), theme.good], level, ['┄'.repeat(road - passed), theme.faint], goal]);
}

/** His lives and power, and how near the next extra life is, in two rows. */
export function drawStatus(canvas: Canvas, { lives, power, coins, enemies }: ShownMove): void {
  const { theme, width } = canvas;
  const pitch = (width + 2) >> 1;
  /** Returns the room after the figure. */
  const entry = (index: number, label: string, figure: string) => {
    const place = canvas.part((index % 2) * pitch, index >> 1, pitch - 2, 1);
    const end = place.spans(0, 0, [
      [`${label} `, theme.muted],
      [figure, theme.strong],
    ]);
    return place.part(end + 1, 0);
  };
  const hearts = entry(0, 'Lives', lives === undefined ? '?' : grouped(lives));
  const count = clamp(lives ?? 0, 0, hearts.width >> 1);
  hearts.text(0, 0, '♥ '.repeat(count).trimEnd() + (count > 0 && (lives ?? 0) > count ? '+' : ''), theme.bad);
  drawMeter(entry(1, 'Power  ', `PL${power}`), Math.max(0, power) / TOP_POWER, theme.accent);
  drawMeter(entry(2, 'Coins', `${coins}/${COINS_PER_LIFE}`.padEnd(5)), Math.max(0, coins) / COINS_PER_LIFE, theme.gold);
  if (enemies === undefined) return;
  drawMeter(entry(3, 'Enemies', `${enemies}/${ENEMIES_PER_LIFE}`), enemies / ENEMIES_PER_LIFE, theme.good);
}

/** While the game runs, the words for an event stay for so many moves, so that they can be read. */
const MOVES_TO_READ = 6;

/** The event that the words are about: this move's, or one that is still being read. */
function currentEvent({ timeline, frame, isPaused }: ShowPlayback): ShownMove | undefined {
  const { move, history } = timeline;
  const event = history.lastEvent;
  if (frame.animation === 'arrival' || event?.level !== move.level) return undefined;
  return move.number - event.number < (isPaused ? 1 : MOVES_TO_READ) ? event : undefined;
}

function wordsOf(playback: ShowPlayback, event: ShownMove | undefined): MoveText {
  const { frame, timeline } = playback;
  const { move, previous, source } = timeline;
  const foe = foeOf(move);
  if (frame.animation === 'arrival' || move.number === 0) {
    const goal = move.level === source.levels ? 'only the boss is left' : 'find the boss or the pipe';
    return { words: `Level ${grouped(move.level)}: ${goal}`, tone: 'accent' };
  }
  if (frame.isSuspense && foe) {
    const isRematch = previous.action === foe.lost && previous.position === move.position;
    return { words: isRematch ? `He takes on ${phraseOf(foe)} again…` : `He meets ${phraseOf(foe)}…`, tone: 'text' };
  }
  return event ? describeMove(event) : { words: 'He walks on', tone: 'muted' };
}

/** Who has what chance, on either side of a bar split in that proportion. The winner's name is lit. */
function drawOdds(row: Canvas, { name, winChance }: FoeKind, hasWon: boolean | undefined): void {
  const { theme, width } = row;
  const hero: Span = [`Mario ${percent(winChance, 0)} `, hasWon === false ? theme.muted : theme.good | BOLD];
  const foe: Span = [` ${percent(1 - winChance, 0)} ${name}`, hasWon ? theme.muted : theme.bad | BOLD];
  const length = Math.min(40, width - spansWidth([hero, foe]));
  const split = Math.round(length * winChance);
  const rest = (theme.hasColour ? '■' : '·').repeat(length - split);
  row.spans(0, 0, [hero, ['■'.repeat(split), theme.good], [rest, theme.bad], foe]);
}

/** Three rows: the move's number, what is happening, and the odds if it is a fight. */
export function drawMove(canvas: Canvas, playback: ShowPlayback): void {
  const { theme } = canvas;
  const { frame, timeline } = playback;
  const { number, position } = timeline.move;
  const { board } = timeline.source;
  const section = drawSection(
    canvas,
    `Move ${grouped(number)}`,
    `at (${board.rowOf(position)},${board.columnOf(position)})`,
  );
  const event = currentEvent(playback);
  const { words, tone } = wordsOf(playback, event);
  const end = section.text(0, 0, words, tone === 'muted' ? theme.muted : theme[tone] | BOLD);
  // Words that linger would seem to contradict the log's line for this move.
  const when = event && event.number < number ? ` on move ${grouped(event.number)}` : '';
  if (end + when.length <= section.width) section.text(end, 0, when, theme.muted);
  const foe = event && foeOf(event);
  if (foe) drawOdds(section.part(0, 1), foe, frame.isSuspense ? undefined : event.action === foe.won);
}

const HEADLINES = { won: 'HE WINS!', lost: 'HE LOSES', untold: 'THE END' };

/** The ending in the place of the grid. */
export function drawLastScene(canvas: Canvas, { move, source }: Timeline, inSprites: boolean): void {
  const { theme } = canvas;
  const { outcome = 'untold', level } = move;
  const [hasWon, words] = [outcome === 'won', HEADLINES[outcome]];
  if (inSprites && outcome !== 'untold')
    drawEndingPicture(canvas, sceneryOf(theme, level, source.levels), hasWon, words);
  else drawBigText(canvas, (canvas.height - 3) >> 1, words, (hasWon ? theme.gold : theme.text) | BOLD);
}

function lastWords(move: ShownMove, levels: number): string {
  const { outcome, lives, level } = move;
  const where = `on level ${grouped(level)} of ${grouped(levels)}`;
  if (outcome === 'won') {
    return `The princess is saved${lives === undefined ? '' : `, with ${counted(lives, 'life', 'lives')} to spare`}.`;
  }
  const foe = foeOf(move);
  return outcome === 'lost' && foe ? `He lost his last life to ${phraseOf(foe)} ${where}.` : `He was ${where}.`;
}

/** Each kind of fight: how many he won, beside how many he usually does. */
function drawFights(canvas: Canvas, { actions }: GameHistory): void {
  const { theme } = canvas;
  const table = drawSection(canvas, 'Fights won');
  for (const [y, { name, won, lost, winChance }] of FOES.entries()) {
    const fought = actions[won] + actions[lost];
    table.text(0, y, name, theme.muted);
    table.text(7, y, fought === 0 ? 'not met' : `${grouped(actions[won])} of ${grouped(fought)}`, theme.strong);
    const rate = fought === 0 ? '' : ` ${percent(actions[won] / fought, 0)},`;
    const tone = actions[won] >= fought * winChance ? theme.good : theme.bad;
    table.rightAligned(0, y, [rate, tone], [` usually ${percent(winChance, 0)}`, theme.muted]);
  }
}

/** How the game ended, in words, and his fights. Returns the room between them. */
export function drawResult(canvas: Canvas, { move, source, history }: Timeline): Canvas {
  const moves = counted(move.number, 'move');
  const result =
    move.outcome === 'untold' ? `The log stops after ${moves}.` : `Mario ${move.outcome} the game in ${moves}.`;
  const y = canvas.paragraph(canvas.paragraph(0, result, canvas.theme.strong), lastWords(move, source.levels)) + 1;
  const fights = canvas.height - FOES.length - 2;
  drawFights(canvas.part(0, fights), history);
  return canvas.part(0, y, canvas.width, fights - y - 1);
}

const NAMES = ['Mario', ...KINDS.map(({ name }) => name)];
/** The room for the longest name. */
const NAME_WIDTH = 9;

/** The rows that the legend takes in a panel. */
export const legendHeight = ({ width, height }: Size, inSprites: boolean): number =>
  !inSprites ? 2 : height >= 40 && width >= 10 * NAMES.length ? 5 : 4;

function drawLetterLegend(canvas: Canvas, power: number): void {
  const { theme } = canvas;
  const tiles = [heroTile(theme, power), ...KINDS.map(({ face, key }) => ({ face, style: letterStyles(theme)[key] }))];
  const entry = (index: number): Span[] => [
    [tiles[index].face, tiles[index].style],
    [` ${NAMES[index]}${index === NAMES.length - 1 ? '' : ' '}`, theme.muted],
  ];
  // The longest names would not share a row of the narrowest panel with a fourth.
  canvas.spans(0, 0, [0, 1, 5, 6].flatMap(entry));
  canvas.spans(0, 1, [2, 3, 4].flatMap(entry));
}

/** Mario and all that can stand on a cell, as the grid shows them, each with its name. */
export function drawLegend(canvas: Canvas, power: number, inSprites: boolean): void {
  const { theme, width, height } = canvas;
  if (!inSprites) {
    drawLetterLegend(canvas, power);
    return;
  }
  // Where the names would touch, every second one stands above its sprite.
  const isCramped = width < NAME_WIDTH * NAMES.length;
  const side = height > 4 ? 8 : 4;
  const tiling = tilingFor({ width: side, height: side }, 1);
  const picture = new Picture(canvas.part(0, 0, width, height - 1));
  const top = picture.height - side;
  picture.box(0, isCramped ? top : 0, width, picture.height, sceneryOf(theme, 1).ground);
  for (const [index, name] of NAMES.entries()) {
    const middle = Math.round((width * (index + 0.5)) / NAMES.length);
    const hero = { position: 0, power, facesLeft: false, trail: [] };
    if (index === 0) drawHero(picture, middle - side / 2, top - Number(side === 4), tiling, hero);
    else picture.sprite(tiling.items[KINDS[index - 1].key], middle - side / 2, top);
    const x = Math.max(middle - (name.length >> 1), index === 1 ? 7 : 0);
    canvas.text(x, isCramped && index % 2 === 1 ? 0 : height - 1, name, theme.muted);
  }
  picture.show();
}
