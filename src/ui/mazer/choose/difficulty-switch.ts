import { cycled } from '../../../core/numbers';
import { DIFFICULTIES } from '../../../mazer/rules/rules';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { sidewaysStep } from '../../kit/input';
import type { Binding } from '../../kit/keys';

/** Left and right change the difficulty, for this launch only. */
export const difficultyKeys = (app: App, onChange: () => void): Binding => ({
  keys: app.keysFor('left', 'right'),
  label: '←→',
  hint: 'difficulty',
  run: (key) => {
    app.reconfigure({ difficulty: cycled(DIFFICULTIES, app.config.difficulty, sidewaysStep(app.directionOf(key))) });
    onChange();
  },
});

/** At the right of the title bar. Its arrows can be clicked. */
export function drawDifficultySwitch(window: Canvas, { config }: App): void {
  const text = `◄ ${config.difficulty} ►`;
  const speed = `  ${config.speed} speed`;
  const left = window.width - 1 - text.length - speed.length;
  window.text(left, 0, text + speed, window.theme.bar);
  window.part(left, 0, 2, 1).onClick(() => 'left');
  window.part(left + 2, 0, text.length - 2, 1).onClick(() => 'right');
}
