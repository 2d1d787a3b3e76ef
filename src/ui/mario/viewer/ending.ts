import { sum } from '../../../core/numbers';
import { counted, grouped } from '../../../core/text';
import { percent } from '../../../mario/odds/wording';
import { Action } from '../../../mario/rules/action';
import type { GameHistory } from '../../../mario/show/history';
import { FOES, foeOf, type ShownMove } from '../../../mario/show/move';
import type { Timeline } from '../../../mario/show/timeline';
import type { Canvas } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawMeter } from '../../kit/widgets/chrome';
import { HEROES_12 } from '../art/large-tiles';
import { sceneryOf } from '../art/scenery';
import { heroIn } from '../art/sprite';
import { drawSection } from '../section';
import { mourned, together } from './close-up-scenes';
import { drawHeatMaps } from './heat-map';
import { SideView } from './side-view';

const HEADLINES = {
  won: { words: 'HE WINS!', tone: 'gold' },
  lost: { words: 'HE LOSES', tone: 'bad' },
  untold: { words: 'THE END', tone: 'text' },
} as const;
const SCENE_HEIGHT = 21;
const FIGHT_ROWS = 1 + FOES.length;

function drawLastScene(canvas: Canvas, { move, source }: Timeline, inSprites: boolean): void {
  const { theme } = canvas;
  const { words, tone } = HEADLINES[move.outcome ?? 'untold'];
  if (!inSprites) {
    drawBigText(canvas, (canvas.height - 3) >> 1, words, theme[tone] | BOLD);
    return;
  }
  const view = new SideView(canvas, sceneryOf(theme, move.level, source.levels), 1, SCENE_HEIGHT);
  view.title(words, tone, 1);
  if (move.outcome === 'won') together(view, move);
  else if (move.outcome === 'lost') mourned(view, move);
  else view.place(heroIn(HEROES_12, move.power), 0);
  view.picture.show();
}

function lastWords(move: ShownMove, levels: number): string {
  const { outcome, lives, level } = move;
  const where = `on level ${grouped(level)} of ${grouped(levels)}`;
  if (outcome === 'won') {
    return `The princess is saved${lives === undefined ? '' : `, with ${counted(lives, 'life', 'lives')} to spare`}.`;
  }
  const foe = foeOf(move);
  return outcome === 'lost' && foe ? `He lost his last life to ${foe.phrase} ${where}.` : `He was ${where}.`;
}

/** Each kind of fight: how many he won, against how many the odds would give him. */
function drawFights(canvas: Canvas, { actions }: GameHistory): void {
  const { theme } = canvas;
  const rows = FOES.map(({ name, won, lost, winChance }) => {
    const fought = actions[won] + actions[lost];
    return { name, winChance, fought, won: actions[won], luck: actions[won] - fought * winChance };
  });
  const luck = sum(rows.map((row) => row.luck));
  const verdict =
    Math.abs(luck) < 0.05 ? 'as expected' : `${Math.abs(luck).toFixed(1)} ${luck > 0 ? 'above' : 'below'} the odds`;
  const table = drawSection(canvas, 'Fights won', verdict);
  for (const [index, { name, winChance, fought, won, luck }] of rows.entries()) {
    const row = table.part(0, index, table.width, 1);
    const tone = luck >= 0 ? theme.good : theme.bad;
    row.text(0, 0, name, theme.muted);
    row.text(7, 0, fought === 0 ? 'not met' : `${grouped(won)} of ${grouped(fought)}`, theme.strong);
    const rate = fought === 0 ? '' : ` ${percent(won / fought, 0)},`;
    row.rightAligned(0, 0, [rate, tone], [` odds ${percent(winChance, 0)}`, theme.muted]);
    if (fought > 0 && row.width > 50) drawMeter(row.part(26, 0, row.width - 43, 1), won / fought, tone);
  }
}

function drawTotals(canvas: Canvas, { actions, livesEarned, livesLost }: GameHistory): void {
  const found = `${counted(actions[Action.Coin], 'coin')} and ${counted(actions[Action.Mushroom], 'mushroom')}`;
  const section = drawSection(canvas, 'On the way');
  section.text(0, 0, `He found ${found}.`);
  section.text(0, 1, `Lives: ${grouped(livesEarned)} earned, ${grouped(livesLost)} lost.`);
}

/** How the game ended, in words. Returns the row after them. */
function drawResult(canvas: Canvas, { move, source }: Timeline): number {
  const moves = counted(move.number, 'move');
  const result =
    move.outcome === 'untold' ? `The log stops after ${moves}.` : `Mario ${move.outcome} the game in ${moves}.`;
  const top = canvas.part(0, 0, canvas.width, 4);
  return top.paragraph(top.paragraph(0, result, canvas.theme.strong), lastWords(move, source.levels));
}

/** The source's own part of the ending: a game's turning point, or a log's verdict. */
type DrawVerdict = (canvas: Canvas) => void;

/** The ending in the place of both the grid and the panel. */
export function drawEndingOverGrid(
  grid: Canvas,
  panel: Canvas,
  timeline: Timeline,
  inSprites: boolean,
  drawVerdict: DrawVerdict,
): void {
  const { history } = timeline;
  const rows = inSprites ? Math.round(grid.height * 0.58) : 6;
  drawLastScene(grid.part(0, 0, grid.width - 1, rows), timeline, inSprites);
  drawHeatMaps(grid.part(1, rows + Number(grid.height > 30), grid.width - 2), history);

  const { width, height } = panel;
  const gap = Number(height > 26);
  const y = drawResult(panel, timeline) + 1;
  const fights = height - FIGHT_ROWS - 4 * gap;
  drawVerdict(panel.part(0, y, width, fights - y - 1));
  drawFights(panel.part(0, fights, width, FIGHT_ROWS), history);
  if (gap) drawTotals(panel.part(0, height - 3), history);
}

/** The ending in a panel that has room for all of it. */
export function drawEndingBesideGrid(
  panel: Canvas,
  timeline: Timeline,
  inSprites: boolean,
  drawVerdict: DrawVerdict,
): void {
  const { width, height } = panel;
  const { history } = timeline;
  const [sceneRows, heatRows] = [14, Math.min(13, height - 30)];
  drawLastScene(panel.part(0, 1, 44, sceneRows), timeline, inSprites);
  const words = panel.part(46, 1, width, sceneRows);
  const y = drawResult(words, timeline) + 1;
  drawFights(words.part(0, y, width, FIGHT_ROWS), history);
  drawTotals(words.part(0, y + FIGHT_ROWS + 1), history);
  drawVerdict(panel.part(0, sceneRows + 2, width, height - sceneRows - heatRows - 3));
  drawHeatMaps(panel.part(0, height - heatRows), history);
}
