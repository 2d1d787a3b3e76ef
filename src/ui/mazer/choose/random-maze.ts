import { clamp, cycled } from '../../../core/numbers';
import { generateMap } from '../../../mazer/map/generate/generate';
import { DEFAULT_FOOD, MAP_STYLES, type MapStyle, MOST_FOOD, STYLE_NOTES } from '../../../mazer/map/generate/styles';
import { describePar } from '../../../mazer/par/par-text';
import { rulesOf } from '../../../mazer/rules/course';
import type { NamedMap } from '../../../store/library';
import { freshSeed } from '../../../system/fresh-seed';
import type { App } from '../../app';
import type { Canvas, Span } from '../../kit/canvas';
import { askForSeed } from '../../kit/dialogs/prompt';
import { type Key, sidewaysStep, upwardStep } from '../../kit/input';
import type { Hint } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BACK, drawPage } from '../../kit/widgets/chrome';
import { drawMapPreview } from '../map-preview';

/** Makes maps to order. With `onChoose` it hands one back instead of playing it. */
export class RandomMazeScene implements Scene {
  private style: MapStyle = MAP_STYLES[0];
  private food = DEFAULT_FOOD;
  private seed = freshSeed();
  private map = this.generate();

  constructor(
    private readonly app: App,
    private readonly onChoose?: (map: NamedMap) => void,
  ) {}

  key(key: Key): void {
    const { app, map, onChoose } = this;
    const direction = app.directionOf(key);
    if (key.name === 'enter' && onChoose) {
      app.pop();
      onChoose(map);
    } else if (key.name === 'enter') app.go.play(map, () => this.reseed(freshSeed()));
    else if (key.name === 'e' && !onChoose) app.go.editMap(map);
    else if (key.name === 'n' || key.name === 'space') this.reseed(freshSeed());
    else if (key.name === 't') askForSeed(app, this.seed, (seed) => this.reseed(seed));
    else {
      const more = upwardStep(direction);
      this.style = cycled(MAP_STYLES, this.style, sidewaysStep(direction));
      this.food = clamp(this.food + more * (this.food + more > 20 ? 10 : 1), 1, MOST_FOOD);
      this.map = this.generate();
    }
  }

  draw(canvas: Canvas): void {
    const { config, host } = this.app;
    const using: Hint[] = this.onChoose
      ? [['Enter', 'use']]
      : [
          ['Enter', 'play'],
          ['E', 'edit'],
        ];
    const hints: Hint[] = [...using, ['←→', 'style'], ['↑↓', 'food'], ['N', 'new seed'], ['T', 'type seed'], BACK];
    const page = drawPage(canvas, 'Random maze', config.difficulty, hints);
    const { theme } = page;
    drawMapPreview(page.part(0, 2, 80, 12), this.map.board);
    page.centred(
      15,
      ...MAP_STYLES.map((one): Span => [`  ${one}  `, one === this.style ? theme.selected : theme.muted]),
    );
    page.centred(16, [STYLE_NOTES[this.style], theme.muted]);
    page.centred(18, [`${this.food}`, theme.strong], [' food, seed ', theme.text], [this.seed, theme.strong]);
    const par = host.pars.parOf(this.map.board, rulesOf(config));
    page.centred(19, [par ? describePar(par, config.difficulty) : 'working out par…', theme.accent]);
  }

  private reseed(seed: string): NamedMap {
    this.seed = seed;
    this.map = this.generate();
    return this.map;
  }

  private generate(): NamedMap {
    const { style, food, seed } = this;
    return { name: `${style}-${seed}`, board: generateMap({ seed, style, food }) };
  }
}
