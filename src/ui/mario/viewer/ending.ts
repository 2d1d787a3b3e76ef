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
import { drawMeter } from '../../kit/widgets/charts';
import { HEROES_12 } from '../art/large-tiles';
import { sceneryOf } from '../art/scenery';
import { heroIn } from '../art/sprite';
import { drawIcon } from '../legend';
import { drawSection } from '../section';
import { mourned, together } from './close-ups';
import { FilmSet } from './film-set';
import { drawHeatMaps } from './heat-map';

const HEADLINES = {
  won: { words: 'HE WINS!', tone: 'gold' },
  lost: { words: 'GAME OVER', tone: 'bad' },
  untold: { words: 'THE END', tone: 'text' },
} as const;
const SCENE_HEIGHT = 21;

/** The last picture, and where he walked. */
export function drawLastScene(stage: Canvas, { move, history, source }: Timeline, inSprites: boolean): void {
  const { theme, width, height } = stage;
  const { words, tone } = HEADLINES[move.outcome ?? 'untold'];
  const rows = !inSprites ? 6 : height < 31 ? Math.round(height * 0.6) : Math.max(23, Math.round(height * 0.54));
  const scene = stage.part(0, 0, width, rows);
  if (inSprites) {
    const set = new FilmSet(scene, sceneryOf(theme, move.level, source.levels), 1, SCENE_HEIGHT);
    set.title(words, tone, 1);
    if (move.outcome === 'won') together(set, move);
    else if (move.outcome === 'lost') mourned(set, move);
    else set.place(heroIn(HEROES_12, move.power), 0);
    set.picture.show();
  } else drawBigText(scene, 1, words, theme[tone] | BOLD);
  drawHeatMaps(stage.part(1, rows + Number(height > 34), width - 1), history);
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
  const rows = FOES.map(({ cell, name, won, lost, winChance }) => {
    const fought = actions[won] + actions[lost];
    return { cell, name, winChance, fought, won: actions[won], luck: actions[won] - fought * winChance };
  });
  const luck = sum(rows.map((row) => row.luck));
  const verdict =
    Math.abs(luck) < 0.05 ? 'as expected' : `${Math.abs(luck).toFixed(1)} ${luck > 0 ? 'above' : 'below'} the odds`;
  const table = drawSection(canvas, 'Fights won', verdict);
  const pitch = Math.floor(table.height / rows.length);
  for (const [index, { cell, name, winChance, fought, won, luck }] of rows.entries()) {
    const place = table.part(0, index * pitch, table.width, pitch);
    const row = place.part(pitch > 1 ? drawIcon(place, cell) + 2 : 0, (pitch - 1) >> 1);
    const tone = luck >= 0 ? theme.good : theme.bad;
    row.text(0, 0, name, theme.muted);
    row.text(7, 0, fought === 0 ? 'not met' : `${grouped(won)} of ${grouped(fought)}`, theme.strong);
    const rate = fought === 0 ? '' : ` ${percent(won / fought, 0)},`;
    row.rightAligned(0, 0, [rate, tone], [` odds ${percent(winChance, 0)}`, theme.muted]);
    if (fought > 0 && row.width > 60) drawMeter(row.part(26, 0, row.width - 43, 1), won / fought, tone);
  }
}

function drawTotals(canvas: Canvas, { actions, livesEarned, livesLost }: GameHistory): void {
  const found = `${counted(actions[Action.Coin], 'coin')} and ${counted(actions[Action.Mushroom], 'mushroom')}`;
  const section = drawSection(canvas, 'On the way');
  section.text(0, 0, `He found ${found}.`);
  section.text(0, 1, `Lives: ${grouped(livesEarned)} earned, ${grouped(livesLost)} lost.`);
}

/** The game's story in words. Its middle part is the source's own: a game's turning point, or a log's verdict. */
export function drawStory(
  panel: Canvas,
  { move, history, source }: Timeline,
  drawMiddle: (canvas: Canvas) => void,
): void {
  const { theme, width, height } = panel;
  const moves = counted(move.number, 'move');
  const result =
    move.outcome === 'untold' ? `The log stops after ${moves}.` : `Mario ${move.outcome} the game in ${moves}.`;
  const gap = Number(height > 24);
  const top = panel.part(0, 0, width, 4);
  const y = top.paragraph(top.paragraph(0, result, theme.strong), lastWords(move, source.levels)) + 1;
  const fightRows = 1 + FOES.length * (height > 40 ? 5 : 1);
  const fights = height - fightRows - 4 * gap;
  drawMiddle(panel.part(0, y, width, fights - y - 1));
  drawFights(panel.part(0, fights, width, fightRows), history);
  if (gap) drawTotals(panel.part(0, height - 3), history);
}
