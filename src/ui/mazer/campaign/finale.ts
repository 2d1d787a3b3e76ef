import { sum, wrapped } from '../../../core/numbers';
import { Random } from '../../../core/random';
import { counted } from '../../../core/text';
import { CHAPTERS } from '../../../mazer/campaign/chapters';
import { MEDALS } from '../../../mazer/race/medal';
import { clockText, halfTicksOf } from '../../../mazer/race/time';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../mazer/rules/map';
import { progressOf, type StepProgress } from '../../../store/campaign';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { sidewaysStep, upwardStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox, drawScreen } from '../../kit/widgets/chrome';
import { drawMapPreview } from '../map-preview';
import { medalSpan } from '../medal-styles';
import {
  drawMedalBoard,
  MEDAL_BOARD_WIDTH,
  type MedalledStep,
  medalTotalSpans,
  shortfall,
  withMedals,
} from './medal-board';

const CARD_WIDTH = 58;
const PREVIEW_ROWS = MAP_HEIGHT / 2;
const CLIMB_TICKS = 7;
const BURST_TICKS = 12;
const LIFE = CLIMB_TICKS + BURST_TICKS;
const SPARKS = 18;
/** One rocket at a time for so many cells of sky. */
const CELLS_A_ROCKET = 330;

function drawRocket(sky: Canvas, random: Random, age: number, sideWidth: number): void {
  const { theme, width, height } = sky;
  const fromEdge = 2 + random.below(sideWidth - 2);
  const x = random.chance(0.5) ? fromEdge : width - 1 - fromEdge;
  const top = 2 + random.below(Math.floor(height * 0.7));
  const colours = [theme.gold, theme.good, theme.accent, theme.bad, theme.text];
  const style = colours[random.below(colours.length)];
  if (age < CLIMB_TICKS) {
    sky.put(x, Math.round(height - ((height - top) * age) / CLIMB_TICKS), '│', theme.muted);
    return;
  }
  const share = (age - CLIMB_TICKS + 1) / BURST_TICKS;
  const radius = (2.5 + random.below(height >> 3)) * Math.sqrt(share);
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const reach = spark % 2 === 0 ? radius : radius * 0.6;
    const y = top + Math.round(reach * Math.sin(angle) + 1.5 * share * share);
    sky.put(
      x + Math.round(2.2 * reach * Math.cos(angle)),
      y,
      share < 0.7 ? '*' : '·',
      share < 0.5 ? style | BOLD : style,
    );
  }
}

/** Rockets rise on either side of the middle, which is hidden. The picture depends on `ticks` alone. */
function drawFireworks(sky: Canvas, ticks: number, middleWidth: number): void {
  const rockets = Math.ceil((sky.width * sky.height) / CELLS_A_ROCKET);
  for (let rocket = 0; rocket < rockets; rocket++) {
    const time = ticks + Math.floor((rocket * LIFE) / rockets);
    drawRocket(sky, new Random(`${rocket} ${Math.floor(time / LIFE)}`), time % LIFE, (sky.width - middleWidth) >> 1);
  }
}

function verdictOn(steps: readonly MedalledStep[]): { title: string; line: string } {
  const worst = Math.max(...steps.map(shortfall));
  const maps = counted(steps.filter((step) => shortfall(step) === worst).length, 'map');
  const medal = MEDALS.at(worst);
  if (medal === 'ace') return { title: 'PERFECT', line: 'An ace on every map. Nothing is left to win.' };
  if (medal === 'platinum') return { title: 'MASTER', line: `Par or better everywhere, with ${maps} to ace.` };
  if (medal === 'gold') return { title: 'CHAMPION', line: `Gold or better everywhere, with ${maps} short of par.` };
  if (medal) return { title: 'WELL DONE', line: `You have cleared every map, with ${maps} at ${medal}.` };
  if (steps.at(-1)?.medal) return { title: 'THE END', line: `The last map is yours, with ${maps} still to clear.` };
  return { title: 'NOT YET', line: `The last map still stands. You have ${maps} to clear.` };
}

/** The end of the campaign: all the player's medals, and a way back to the map with most to gain. */
export class FinaleScene implements Scene {
  readonly about = { title: 'The finale', text: 'Each mark is a map of the campaign, and your medal on it.' };
  private progress: StepProgress[] = [];
  private steps: MedalledStep[] = [];
  private chosen = 0;
  private ticks = 0;

  constructor(private readonly app: App) {
    this.uncover();
  }

  get tickPeriod(): number | undefined {
    return this.isWon ? 100 : undefined;
  }

  get keys(): KeyTable {
    const { app } = this;
    const { map } = this.steps[this.chosen];
    return [
      { keys: ['enter'], hint: `play ${map.name}`, run: () => app.go.play(map) },
      {
        keys: app.keysFor('left', 'right', 'up', 'down'),
        label: '←↑↓→',
        hint: 'choose a map',
        run: (key) => this.move(app.directionOf(key)),
      },
      app.backKey,
    ];
  }

  uncover(): void {
    this.progress = [...progressOf(this.app.config, this.app.records.bests())];
    this.refresh();
    const shortfalls = this.steps.map(shortfall);
    this.chosen = shortfalls.indexOf(Math.max(...shortfalls));
  }

  refresh(): void {
    this.steps = withMedals(this.progress, this.app.host.pars);
  }

  tick(): void {
    this.ticks++;
  }

  draw(canvas: Canvas): void {
    const { steps } = this;
    const { speed } = this.app.config;
    const { theme, height } = drawScreen(canvas, 'Finale', this.app.config.difficulty, hintsOf(this.keys));
    if (this.isWon) drawFireworks(canvas.part(0, 1, canvas.width, height - 2), this.ticks, CARD_WIDTH);

    const boardHeight = height >= 30 ? 2 * CHAPTERS.length - 1 : CHAPTERS.length;
    const cardHeight = boardHeight + 14;
    const previewHeight = height >= cardHeight + PREVIEW_ROWS + 6 ? PREVIEW_ROWS + 1 : 0;
    const page = canvas.middle({ width: MAP_WIDTH, height: cardHeight + previewHeight });
    const card = drawBox(page.part((MAP_WIDTH - CARD_WIDTH) >> 1, 0, CARD_WIDTH, cardHeight), '', theme.gold);
    const { title, line } = verdictOn(steps);
    drawBigText(card, 1, title, this.isWon ? theme.gold : theme.accent);
    card.centred(4, [line, theme.text]);
    const board = card.part((card.width - MEDAL_BOARD_WIDTH) >> 1, 6, MEDAL_BOARD_WIDTH, boardHeight);
    const { map, medal, best, step } = steps[this.chosen];
    if (previewHeight > 0) drawMapPreview(page.part(0, cardHeight + 1), map.board, step.chapter);
    drawMedalBoard(board, steps, map.path, (clicked) => {
      this.chosen = steps.indexOf(clicked);
    });
    const y = 7 + boardHeight;
    if (medal && best)
      card.centred(y, [`${map.name}: `, theme.strong], medalSpan(medal, theme), [
        `, ${clockText(halfTicksOf(best), speed)}`,
        theme.text,
      ]);
    else card.centred(y, [`${map.name}: `, theme.strong], ['no medal yet', theme.text]);
    card.focus(1, y);
    card.centred(y + 2, ...medalTotalSpans(steps, theme));
    const bests = steps.flatMap((step) => step.best ?? []);
    const totals = `${counted(sum(bests.map(({ score }) => score)), 'point')} in ${clockText(sum(bests.map(halfTicksOf)), speed)}`;
    card.centred(y + 3, [`Your best runs: ${totals}`, theme.muted]);
  }

  private get isWon(): boolean {
    return this.steps.at(-1)?.medal !== undefined;
  }

  private move(direction: string): void {
    const { steps } = this;
    const { chapter } = steps[this.chosen].step;
    const target = CHAPTERS[wrapped(CHAPTERS.indexOf(chapter) - upwardStep(direction), CHAPTERS.length)];
    const firstOf = (wanted: typeof chapter) => steps.findIndex(({ step }) => step.chapter === wanted);
    const column = Math.min(this.chosen - firstOf(chapter), target.maps.length - 1);
    this.chosen = wrapped(firstOf(target) + column + sidewaysStep(direction), steps.length);
  }
}
