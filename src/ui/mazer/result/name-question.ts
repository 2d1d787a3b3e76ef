import { LONGEST_NAME, tidyName } from '../../../mazer/results/player';
import type { Canvas } from '../../kit/canvas';
import type { KeyTable } from '../../kit/keys';
import { drawBox } from '../../kit/widgets/chrome';
import { TextField } from '../../kit/widgets/text-field';

/** The field for the player's name, in a box three rows high. */
export class NameQuestion {
  readonly field: TextField;
  private wasLeftEmpty = false;

  /** `signed` counts the runs that have the name so far. `answer` is given no name if the player declines. */
  constructor(
    offer: string,
    private readonly signed: number,
    private readonly answer: (name: string | undefined, isCorrection?: boolean) => void,
  ) {
    this.field = new TextField(LONGEST_NAME, offer);
  }

  get rows(): KeyTable {
    const { signed } = this;
    return [
      { keys: ['enter'], hint: signed > 1 ? `correct all ${signed} runs` : 'save', run: () => this.submit(true) },
      { keys: ['tab'], hint: 'a new player, from this run on', when: signed > 1, run: () => this.submit(false) },
      { keys: ['escape'], hint: signed > 0 ? 'cancel' : 'skip', run: () => this.answer(undefined) },
    ];
  }

  draw(canvas: Canvas, title: string): void {
    const { theme } = canvas;
    const isEmpty = this.wasLeftEmpty && tidyName(this.field.value) === '';
    const box = drawBox(
      canvas,
      isEmpty ? 'Type a name first, or press Esc' : title,
      isEmpty ? theme.bad : theme.accent,
    );
    box.text(1, 0, 'Full name', theme.strong);
    this.field.draw(box.part(12, 0, LONGEST_NAME + 1));
  }

  private submit(isCorrection: boolean): void {
    const name = tidyName(this.field.value);
    this.wasLeftEmpty = name === '';
    if (name) this.answer(name, isCorrection);
  }
}
