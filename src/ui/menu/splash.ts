import { author, version } from '../../../package.json';
import { attempt, InputError } from '../../core/input-error';
import { defaultMap } from '../../store/config/load';
import { listDrafts } from '../../store/drafts';
import { loadDefaultWorld, mapOf } from '../../store/library';
import { freshSeed } from '../../system/fresh-seed';
import { readStoredText } from '../../system/read-text';
import type { App } from '../app';
import { type Canvas, PAGE } from '../kit/canvas';
import { hintsOf, type KeyTable } from '../kit/keys';
import type { Scene } from '../kit/scene';
import { pixelRows } from '../kit/widgets/big-text';
import { drawBox, drawHints, drawNotice, type Notice, problemNotice } from '../kit/widgets/chrome';
import { Menu, type MenuItem } from '../kit/widgets/menu';
import { MarioDemo, MazeDemo } from './splash-demos';

const LOGO = pixelRows('MAZER');
/** Ticks between two glints across the logo. */
const GLINT_TICKS = 48;

interface SplashItem extends MenuItem {
  readonly note: string;
}

export class SplashScene implements Scene {
  readonly tickPeriod = 120;
  private readonly menu: Menu<SplashItem>;
  private mazeDemo = new MazeDemo();
  private readonly marioDemo = new MarioDemo();
  private ticks = 0;
  private notice: Notice | undefined;

  constructor(private readonly app: App) {
    const item = (key: string, label: string, note: string, run: () => void) => ({ key, label, note, run });
    this.menu = new Menu([
      item('p', 'Play', 'Eat all the food before the score runs out. Mind the walls.', () => this.play()),
      item('c', 'Choose a map', 'A shipped map, one of your own, or any file.', () => app.go.chooseMap()),
      item('r', 'Random maze', 'Corridors, rooms or caves, new every time.', () => app.go.randomMaze()),
      item('e', 'Map editor', 'Draw a map with the keyboard or the mouse.', () => app.go.workshop()),
      item('m', 'Watch Mario', 'He walks at random. Will he save the princess?', () => this.watchMario()),
      item('l', 'Mario lab', 'Pick a world or make one, then watch it or see its odds.', () => app.go.lab()),
      item('t', 'Top ten', 'The best scores overall, and on each map.', () => app.go.topTen()),
      item('o', 'Options', 'Speed, difficulty, snake, ghost and colours.', () => app.go.options()),
      item('?', 'Help', 'Rules, keys and commands.', () => app.showHelp()),
      item(app.quitKey, 'Quit', 'Back to your shell.', () => app.askToQuit()),
    ]);
    this.uncover();
  }

  uncover(): void {
    const hasDraft = listDrafts(this.app.home).length > 0;
    this.notice = hasDraft
      ? { text: 'A map that you had not saved was kept. Press E to get it back.', tone: 'gold' }
      : undefined;
  }

  get keys(): KeyTable {
    return this.menu.bindings(this.app, 'open', ({ run }) => {
      const outcome = attempt(run);
      if (outcome instanceof InputError) this.notice = problemNotice(outcome.message);
    });
  }

  intercept(): boolean {
    this.notice = undefined;
    return false;
  }

  tick(): void {
    this.ticks++;
    if (this.mazeDemo.isOver) this.mazeDemo = new MazeDemo();
    else this.mazeDemo.tick();
    if (this.ticks % 2 === 0) this.marioDemo.tick();
  }

  draw(canvas: Canvas): void {
    const page = canvas.middle(PAGE);
    const { theme } = page;
    this.drawLogo(page.part((page.width - 2 * LOGO[0].length) >> 1, 1));
    page.centred(7, [`Mazer ${version}`, theme.strong], [` by ${author}`, theme.muted]);
    this.mazeDemo.draw(page.part(3, 9, 22, 12));
    this.menu.show(page.part(30, 10, 20, 10));
    this.marioDemo.draw(drawBox(page.part(55, 9, 22, 12), 'Mario'));
    if (this.notice?.tone === 'bad') {
      drawNotice(page.part(3, 21, 74), this.notice);
      return;
    }
    page.centred(22, this.notice ? [this.notice.text, theme.key] : [this.menu.selected.note, theme.text]);
    drawHints(page, hintsOf(this.keys));
  }

  private drawLogo(canvas: Canvas): void {
    const { theme } = canvas;
    const glint = (this.ticks % GLINT_TICKS) * 2;
    for (const [y, row] of LOGO.entries()) {
      for (let x = 0; x < row.length; x++) {
        const isLit = x + y === glint || x + y === glint - 1;
        if (row[x] === '#')
          canvas.text(2 * x, y, isLit && !theme.hasColour ? '░░' : '██', isLit ? theme.gold : theme.logo[y]);
      }
    }
  }

  private play(): void {
    this.app.go.play(mapOf(defaultMap(this.app), readStoredText));
  }

  private watchMario(): void {
    this.app.go.watchMario(loadDefaultWorld(), freshSeed(), 0);
  }
}
