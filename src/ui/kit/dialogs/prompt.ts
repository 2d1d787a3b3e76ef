import { attempt, InputError } from '../../../core/input-error';
import type { App } from '../../app';
import type { Canvas } from '../canvas';
import type { Key } from '../input';
import type { Scene } from '../scene';
import { drawDialog, drawHints } from '../widgets/chrome';
import { TextField } from '../widgets/text-field';

export interface Prompt<Answer> {
  readonly title: string;
  readonly note: string;
  readonly offer: string;
  /** Throws an `InputError` to show it and ask again. */
  read(text: string): Answer;
  use(answer: Answer): void;
}

/** Asks for one line of text, in a box. */
export class PromptScene<Answer> implements Scene {
  readonly isOverlay = true;
  readonly isTyping = true;
  private readonly field: TextField;
  private problem: string | undefined;

  constructor(
    private readonly app: App,
    private readonly prompt: Prompt<Answer>,
  ) {
    this.field = new TextField(1000, prompt.offer);
  }

  paste(text: string): void {
    this.field.insert(text);
  }

  key(key: Key): void {
    this.problem = undefined;
    if (key.name !== 'enter') this.field.key(key);
    else if (this.field.value.trim() !== '') this.submit();
  }

  draw(canvas: Canvas): void {
    const box = drawDialog(canvas, this.prompt.title, { width: 60, height: 6 });
    this.field.draw(box);
    box
      .part(0, 2, box.width, 3)
      .paragraph(0, this.problem ?? this.prompt.note, box.theme[this.problem ? 'bad' : 'muted']);
    drawHints(box, [
      ['Enter', 'accept'],
      ['Esc', 'cancel'],
    ]);
  }

  private submit(): void {
    const answer = attempt(() => this.prompt.read(this.field.value));
    if (answer instanceof InputError) {
      this.problem = answer.message;
      return;
    }
    this.app.pop();
    this.prompt.use(answer);
  }
}

export function askForSeed(app: App, offer: string, use: (seed: string) => void): void {
  const note = 'Any text will do. The same seed always gives the same result.';
  app.push(new PromptScene(app, { title: 'Seed', note, offer, read: (seed) => seed, use }));
}
