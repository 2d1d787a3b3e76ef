import { sum } from '../../../core/numbers';
import { Random } from '../../../core/random';
import { counted } from '../../../core/text';
import { CHAPTERS } from '../../../mazer/campaign/chapters';
import { MEDALS } from '../../../mazer/race/medal';
import { clockText, halfTicksOf } from '../../../mazer/race/time';
import { progressOf, type StepProgress } from '../../../store/campaign';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox, drawScreen } from '../../kit/widgets/chrome';
import { chapterStyle } from '../maze-styles';
import { medalMark } from '../medal-styles';
import { type MedalledStep, medalTotalSpans, shortfall, weakestOf, withMedals } from './medal-board';

const CARD = { width: 58, height: CHAPTERS.length + 13 };
const NAME_WIDTH = 20;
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

/** A line for each chapter, with a mark for each map. */
function drawMedalBoard(canvas: Canvas, steps: readonly MedalledStep[]): void {
  const { theme } = canvas;
  for (const [y, chapter] of CHAPTERS.entries()) {
    canvas.text(0, y, chapter.name, chapterStyle(theme, chapter));
    for (const [column, { medal }] of steps.filter(({ step }) => step.chapter === chapter).entries()) {
      canvas.spans(NAME_WIDTH + 3 * column, y, [medal ? medalMark(medal, theme) : ['·', theme.muted]]);
    }
  }
}

function verdictOn(steps: readonly MedalledStep[]): { title: string; line: string } {
  const worst = shortfall(weakestOf(steps));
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
  private ticks = 0;

  constructor(private readonly app: App) {
    this.uncover();
  }

  get tickPeriod(): number | undefined {
    return this.isWon ? 100 : undefined;
  }

  get keys(): KeyTable {
    const { app } = this;
    const { map } = weakestOf(this.steps);
    return [{ keys: ['enter'], hint: `play ${map.name}`, run: () => app.go.play(map) }, app.backKey];
  }

  uncover(): void {
    this.progress = [...progressOf(this.app.config, this.app.records.bests())];
    this.refresh();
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
    if (this.isWon) drawFireworks(canvas.part(0, 1, canvas.width, height - 2), this.ticks, CARD.width);

    const card = drawBox(canvas.middle(CARD), '', theme.gold);
    const { title, line } = verdictOn(steps);
    drawBigText(card, 1, title, this.isWon ? theme.gold : theme.accent);
    card.centred(4, [line, theme.text]);
    drawMedalBoard(card.part(10, 6), steps);
    card.centred(card.height - 3, ...medalTotalSpans(steps, theme));
    const bests = steps.flatMap((step) => step.best ?? []);
    const totals = `${counted(sum(bests.map(({ score }) => score)), 'point')} in ${clockText(sum(bests.map(halfTicksOf)), speed)}`;
    card.centred(card.height - 2, [`Your best runs: ${totals}`, theme.muted]);
  }

  private get isWon(): boolean {
    return this.steps.at(-1)?.medal !== undefined;
  }
}
