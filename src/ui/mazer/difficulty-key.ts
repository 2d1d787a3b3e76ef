import { cycled } from '../../core/numbers';
import { DIFFICULTIES, type Difficulty } from '../../mazer/rules/rules';
import type { NamedMap } from '../../store/library';
import type { App } from '../app';
import type { Canvas } from '../kit/canvas';
import type { Binding } from '../kit/keys';
import { over } from '../kit/style';

/** The same on every screen. D would be the natural key, but it steers. */
export const DIFFICULTY_KEY = 'x';

/** It changes the difficulty for this launch only. */
export const difficultyKey = (app: App, onChange = () => {}): Binding => ({
  keys: [DIFFICULTY_KEY],
  help: 'the next difficulty',
  run: () => {
    app.reconfigure({ difficulty: cycled(DIFFICULTIES, app.config.difficulty, 1) });
    onChange();
  },
});

/** For a screen with a difficulty of its own. `use` is given one only if it was changed in the picker. */
export function chooseMapAndDifficulty(app: App, use: (map: NamedMap, difficulty?: Difficulty) => void): void {
  const before = app.config.difficulty;
  app.go.chooseMap((map) => use(map, app.config.difficulty === before ? undefined : app.config.difficulty));
}

/** At the right of the title bar, with its key. */
export function drawDifficulty(window: Canvas, { config }: App): void {
  const { bar, key } = window.theme;
  const words = ` difficulty: ${config.difficulty}`;
  const area = window.part(window.width - 2 - words.length, 0, words.length + 1, 1);
  area.spans(0, 0, [
    [DIFFICULTY_KEY.toUpperCase(), over(key, bar)],
    [words, bar],
  ]);
  area.onClick(() => DIFFICULTY_KEY, true);
}
