import { attempt, InputError } from '../../../core/input-error';
import type { Canvas } from '../canvas';
import type { Key } from '../input';
import { hintsOf, type KeyTable } from '../keys';
import type { Scene } from '../scene';
import type { Stage } from '../stage';
import { drawDialog, drawHints } from '../widgets/chrome';
import { TextField } from '../widgets/text-field';

export interface Prompt<Answer> {
  readonly title: string;
  readonly note: string;
  readonly offer: string;
  /** Throws an `InputError` to show it and ask again. */
  read(text: string): Answer;
  use(answer: Answer): void;
  /** Other answers than the text. */
  readonly keys?: KeyTable;
}

/** Asks for one line of text, in a box. */
export class PromptScene<Answer> implements Scene {
  readonly isOverlay = true;
  readonly isTyping = true;
  private readonly field: TextField;
  private problem: string | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly prompt: Prompt<Answer>,
  ) {
    this.field = new TextField(1000, prompt.offer);
  }

  get keys(): KeyTable {
    return [
      { keys: ['enter'], hint: 'accept', run: () => this.submit() },
      ...(this.prompt.keys ?? []),
      { ...this.stage.backKey, hint: 'cancel' },
    ];
  }

  key(key: Key): void {
    this.problem = undefined;
    this.field.key(key);
  }

  draw(canvas: Canvas): void {
    const box = drawDialog(canvas, this.prompt.title, { width: 60, height: 7 });
    this.field.draw(box);
    box
      .part(0, 2, box.width, 3)
      .paragraph(0, this.problem ?? this.prompt.note, box.theme[this.problem ? 'bad' : 'muted']);
    drawHints(box, hintsOf(this.keys));
  }

  private submit(): void {
    if (this.field.value.trim() === '') return;
    const answer = attempt(() => this.prompt.read(this.field.value));
    if (answer instanceof InputError) {
      this.problem = answer.message;
      return;
    }
    this.stage.pop();
    this.prompt.use(answer);
  }
}
