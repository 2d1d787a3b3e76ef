import { cycled } from '../../core/numbers';
import { widthOf } from '../../core/text-cells';
import type { App } from '../app';
import type { Canvas, Span } from '../kit/canvas';
import { type Key, sidewaysStep } from '../kit/input';
import type { Scene } from '../kit/scene';
import { BACK, drawPage } from '../kit/widgets/chrome';
import { HELP_TOPICS, type HelpTopic, helpPage } from './help-pages';

export class HelpScene implements Scene {
  constructor(
    private readonly app: App,
    private topic: HelpTopic,
  ) {}

  key(key: Key): void {
    if (key.name === '?' || key.name === 'enter') this.app.pop();
    else this.topic = cycled(HELP_TOPICS, this.topic, sidewaysStep(this.app.directionOf(key)));
  }

  draw(canvas: Canvas): void {
    const page = drawPage(canvas, 'Help', '', [['←→', 'topic'], BACK, ['Q', 'quit']]);
    const { theme } = page;
    const tabs = HELP_TOPICS.map((topic): Span => {
      return [`  ${helpPage(topic, this.app.config).title}  `, topic === this.topic ? theme.selected : theme.muted];
    });
    page.centred(2, ...tabs);

    const { introduction, rows } = helpPage(this.topic, this.app.config);
    const body = page.part(3, 4, page.width - 5, 18);
    const top = body.paragraph(0, introduction) + 1;
    const keysWidth = Math.max(...rows.map(([keys]) => widthOf(keys))) + 3;
    for (const [index, [keys, meaning]] of rows.entries()) {
      body.text(0, top + index, keys, theme.key);
      body.text(keysWidth, top + index, meaning, theme.text);
    }
  }
}
