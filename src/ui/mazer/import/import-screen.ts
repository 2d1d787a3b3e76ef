import { attempt, InputError } from '../../../core/input-error';
import { clamp, wrapped } from '../../../core/numbers';
import type { Conversion } from '../../../mazer/map/import/convert';
import { convert } from '../../../mazer/map/import/convert';
import { cluesFor, swapped } from '../../../mazer/map/import/correction';
import { type Mark, type MarkMeaning, MEANINGS, marksIn } from '../../../mazer/map/import/meanings';
import { AmbiguousMaze, type Clues, NONE, type SourceMaze, TooLarge } from '../../../mazer/map/import/source-maze';
import type { Files } from '../../../store/files';
import type { NamedMap } from '../../../store/library';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { ChoiceScene } from '../../kit/dialogs/choice';
import { sidewaysStep, upwardStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, type Notice, problemNotice } from '../../kit/widgets/chrome';
import { drawImport } from './import-view';
import type { Scroll } from './source-view';

const MARK_KEYS = [...'123456789abc'];
/** Each answer may bring another question: the lines, the wall, the start, the goal. */
const MOST_QUESTIONS = 4;
const SCROLL_STEPS = 8;

interface Importer {
  readonly parseWith: (clues: Clues) => SourceMaze;
  readonly convert: typeof convert;
}

/** Shows another program's maze as a map, and offers to play it, edit it or keep it. */
export class ImportScene implements Scene {
  readonly about = {
    title: 'Import',
    text: 'This file is a maze, but not a Mazer map, so a map has been made of it. The file itself is never changed. "mazer map import" does the same, with more choices.',
  };
  /** Settles when the file has been read. */
  readonly ready: Promise<void>;
  private importer: Importer | undefined;
  private clues: Clues = {};
  private seed = 1;
  private scroll: Scroll = { down: 0, across: 0 };
  private maze: SourceMaze | undefined;
  private conversion: Conversion | undefined;
  /** How many mazes the file has, even while the one asked for cannot be shown. */
  private levels = 1;
  private doubt: AmbiguousMaze | undefined;
  private notice: Notice | undefined = { text: 'Reading it…', tone: 'muted' };

  /** With `onChoose`, Enter hands the map back instead of playing it. */
  constructor(
    private readonly app: App,
    private readonly files: Files,
    private readonly path: string,
    private readonly onChoose?: (map: NamedMap) => void,
  ) {
    this.ready = this.load();
  }

  get keys(): KeyTable {
    const { app, map, onChoose, doubt, maze } = this;
    const withMap = (use: (map: NamedMap) => void) => ({ when: map !== undefined, run: () => map && use(map) });
    const choose = (chosen: NamedMap) => {
      app.pop();
      onChoose?.(chosen);
    };
    return [
      { keys: ['enter'], hint: 'answer', when: doubt !== undefined, run: () => doubt && this.ask(doubt) },
      onChoose
        ? { keys: ['enter'], hint: 'use it', ...withMap(choose) }
        : { keys: ['enter', 'p'], hint: 'play', ...withMap((one) => app.go.play(one)) },
      ...(onChoose
        ? []
        : [{ keys: ['e'], hint: 'edit', help: 'edit a copy', ...withMap((one) => app.go.editMap(this.files, one)) }]),
      {
        keys: ['k'],
        hint: 'keep',
        help: 'keep it in your maps folder, and so in the menu',
        ...withMap((one) => this.keep(one)),
      },
      {
        keys: ['i'],
        hint: 'swap',
        help: 'take the floor for the wall, and the wall for the floor',
        when: maze !== undefined,
        run: () => this.giveMeanings(swapped),
      },
      {
        keys: ['m'],
        hint: 'marks',
        help: 'give a character or a colour another meaning',
        when: maze !== undefined,
        run: () => maze && this.chooseMark(marksIn(maze.drawing)),
      },
      {
        keys: app.keysFor('left', 'right'),
        label: '←→',
        hint: 'level',
        help: 'another of the mazes in the file',
        when: this.levels > 1,
        run: (key) => this.turnLevel(sidewaysStep(app.directionOf(key))),
      },
      {
        keys: ['r'],
        hint: 'reshuffle',
        help: 'put what the file did not mark somewhere else',
        when: this.conversion?.isSeeded === true,
        run: () => this.rework(this.clues, this.seed + 1),
      },
      {
        keys: app.keysFor('up', 'down', 'left', 'right'),
        label: 'Arrows',
        help: 'scroll a file or a map that does not fit',
        run: (key) => this.scrollBy(app.directionOf(key)),
      },
      app.backKey,
    ];
  }

  draw(canvas: Canvas): void {
    drawScreen(canvas, 'Import', this.files.shortPath(this.path), hintsOf(this.keys));
    const { maze, conversion, notice, scroll } = this;
    const view = { maze, conversion, notice, scroll, chooseMeaning: (mark: Mark) => this.chooseMeaning(mark) };
    drawImport(canvas.part(0, 1, canvas.width, canvas.height - 2), view);
  }

  private get map(): NamedMap | undefined {
    const stem = this.files.basename(this.path, this.files.extname(this.path)).replace(/^\.+/, '') || 'maze';
    const name = this.levels > 1 ? `${stem}-${this.clues.level ?? 1}` : stem;
    return this.conversion && { name, board: this.conversion.board };
  }

  private async load(): Promise<void> {
    try {
      this.importer = { convert, parseWith: await this.files.openMaze(this.path) };
      this.rework({});
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notice = problemNotice(sentence(error.reason));
    }
    this.app.redraw();
  }

  private rework(clues: Clues, seed = this.seed): void {
    const { importer } = this;
    if (!importer) return;
    const known = clues === this.clues ? this.maze : undefined;
    [this.clues, this.seed] = [clues, seed];
    [this.maze, this.conversion, this.notice] = [undefined, undefined, undefined];
    const failure = attempt(() => {
      const maze = known ?? importer.parseWith(clues);
      [this.maze, this.levels] = [maze, maze.levels];
      const whole = attempt(() => importer.convert(maze, { seed: `${seed}` }));
      if (whole instanceof TooLarge) this.notice = { text: `Too large to show whole: ${whole.need}.`, tone: 'gold' };
      else if (whole instanceof InputError) throw whole;
      this.conversion = whole instanceof TooLarge ? importer.convert(maze, { seed: `${seed}`, crop: true }) : whole;
    });
    this.doubt = failure instanceof AmbiguousMaze ? failure : undefined;
    if (this.doubt) this.maze = firstReading(importer, clues, this.doubt);
    if (failure)
      this.notice = problemNotice(sentence(this.doubt ? `cannot tell ${this.doubt.question}` : failure.reason));
    if (this.doubt && this.app.top === this) this.ask(this.doubt);
  }

  private ask({ clue, question, choices }: AmbiguousMaze): void {
    const answers = choices.map((choice, index) => ({
      key: `${index + 1}`,
      label: choice === NONE ? 'None: choose for me' : choice,
      run: () => this.rework({ ...this.clues, [clue]: choice }),
    }));
    this.app.push(
      new ChoiceScene(
        this.app,
        clue === 'lines' ? 'Which lines are the maze?' : `Which is the ${clue}?`,
        [`The drawing does not say ${question}.`],
        answers,
      ),
    );
  }

  private chooseMark(marks: readonly Mark[]): void {
    // Where there are too many to list, the rest can be clicked.
    const answers = marks.slice(-MARK_KEYS.length).map((mark, index) => ({
      key: MARK_KEYS[index],
      label: `${mark.name.padEnd(18)}${mark.meaning}`,
      run: () => this.chooseMeaning(mark),
    }));
    this.app.push(new ChoiceScene(this.app, 'Which mark means something else?', [], answers));
  }

  private chooseMeaning(chosen: Mark): void {
    // There is one start, so the one before becomes floor.
    const meaningOf = (meaning: MarkMeaning) => (mark: Mark) =>
      mark === chosen ? meaning : meaning === 'start' && mark.meaning === 'start' ? 'floor' : mark.meaning;
    const answers = MEANINGS.filter((meaning) => meaning !== 'left out').map((meaning, index) => ({
      key: MARK_KEYS[index],
      label: meaning[0].toUpperCase() + meaning.slice(1),
      run: () => this.giveMeanings(meaningOf(meaning)),
    }));
    this.app.push(new ChoiceScene(this.app, `Take ${chosen.name} for`, [], answers));
  }

  /** If that leaves nothing to show, the reading stays as it was, and the notice says why. */
  private giveMeanings(meaningOf: (mark: Mark) => MarkMeaning): void {
    const { maze, clues } = this;
    if (!maze) return;
    const [before, after] = [cluesFor(maze.drawing, ({ meaning }) => meaning), cluesFor(maze.drawing, meaningOf)];
    // A picture's blurred edges are best left to the guess that found its walls.
    const keepsGuess = after.wall === before.wall && !this.doubt && maze.drawing.marks[0]?.colour;
    this.rework({ ...clues, ...after, wall: keepsGuess ? clues.wall : after.wall });
    if (this.maze || this.doubt) return;
    const { notice } = this;
    this.rework(clues);
    this.notice = notice;
  }

  private scrollBy(direction: string): void {
    const moved = (share: number, by: number) => clamp(share + by / SCROLL_STEPS, 0, 1);
    const { down, across } = this.scroll;
    this.scroll = { down: moved(down, -upwardStep(direction)), across: moved(across, sidewaysStep(direction)) };
  }

  private turnLevel(by: number): void {
    this.rework({ wall: this.clues.wall, level: wrapped((this.clues.level ?? 1) - 1 + by, this.levels) + 1 });
  }

  private keep(map: NamedMap): void {
    let path = '';
    const task = async () => {
      path = await this.files.addToLibrary(this.app.home, map);
    };
    const tell = (problem: string | undefined) => {
      this.notice = problem
        ? problemNotice(problem)
        : { text: `Kept in your maps, as ${this.files.shortPath(path)}`, tone: 'good' };
    };
    this.app.write(task, tell, `The map made of ${this.path} was not kept.`);
  }
}

/** The maze with the first answer to every question, so that the file can be looked at while the player is asked. */
function firstReading({ parseWith }: Importer, clues: Clues, doubt: AmbiguousMaze): SourceMaze | undefined {
  let reading: SourceMaze | InputError = doubt;
  for (let asked = 0, given = clues; reading instanceof AmbiguousMaze && asked < MOST_QUESTIONS; asked++) {
    const answered: Clues = { ...given, [reading.clue]: reading.choices[0] };
    [given, reading] = [answered, attempt(() => parseWith(answered))];
  }
  return reading instanceof InputError ? undefined : reading;
}

const sentence = (clause: string): string => `${clause[0].toUpperCase()}${clause.slice(1)}.`;
