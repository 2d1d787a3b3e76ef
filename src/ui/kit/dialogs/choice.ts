import { wrapText } from '../../../core/text-cells';
import type { Canvas } from '../canvas';
import { hintsOf, type KeyTable } from '../keys';
import type { Scene } from '../scene';
import type { Stage } from '../stage';
import { drawDialog, drawHints } from '../widgets/chrome';
import { Menu, type MenuItem } from '../widgets/list';

const WIDTH = 56;
const MOST_TEXT_ROWS = 8;

/** A question in a box, with a key for each answer. With no answers it is a message. */
export class ChoiceScene implements Scene {
  readonly isOverlay = true;
  private readonly menu: Menu;

  constructor(
    private readonly stage: Stage,
    private readonly title: string,
    private readonly paragraphs: readonly string[],
    answers: readonly MenuItem[] = [],
  ) {
    this.menu = new Menu(answers);
  }

  get keys(): KeyTable {
    const { stage, menu } = this;
    if (menu.items.length === 0) return [{ keys: ['enter', 'escape'], hint: 'go on', run: () => stage.pop() }];
    const answer = ({ run }: MenuItem) => {
      stage.pop();
      run();
    };
    return [...menu.bindings(stage, 'accept', answer), { ...stage.backKey, hint: 'cancel' }];
  }

  draw(canvas: Canvas): void {
    const lines = this.paragraphs
      .flatMap((text) => wrapText(text, WIDTH, MOST_TEXT_ROWS - this.paragraphs.length + 1))
      .slice(0, MOST_TEXT_ROWS);
    const answers = this.menu.items.length;
    const menuTop = lines.length + Number(lines.length > 0 && answers > 0);
    const box = drawDialog(canvas, this.title, { width: WIDTH, height: menuTop + answers + 2 });
    for (const [y, line] of lines.entries()) box.text(0, y, line);
    this.menu.show(box.part(0, menuTop, WIDTH, answers));
    if (answers === 0) box.focus();
    drawHints(box, hintsOf(this.keys));
  }
}
