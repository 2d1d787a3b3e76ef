import { InputError } from '../../../core/input-error';
import { wrapped } from '../../../core/numbers';
import type { MazeImport } from '../../../mazer/map/import/import-maze';
import { cluesFor } from '../../../mazer/map/import/meanings';
import { type Clues, type Mark, type MarkMeaning, MEANINGS, marksIn } from '../../../mazer/map/import/source-maze';
import type { Files } from '../../../store/files';
import type { NamedMap } from '../../../store/library';
import type { Importer } from '../../../store/maze-file';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { ChoiceScene } from '../../kit/dialogs/choice';
import { sidewaysStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, type Notice, problemNotice } from '../../kit/widgets/chrome';
import { rememberOpened } from '../choose/open-map-file';
import { drawImport, meaningWord, sentence } from './import-view';
import { SourceScene } from './source-view';

const MARK_KEYS = [...'123456789abc'];

function settled(shown: MazeImport): MazeImport {
  const questions = shown.questions.filter(({ marks }) => !marks);
  return { ...shown, questions, answers: questions.length > 0 ? shown.answers : [] };
}

/** Shows another program's maze as a map, asks what is not known, and offers to play it, edit it or keep it. */
export class ImportScene implements Scene {
  readonly about = {
    title: 'Import',
    text: 'This file is a maze, but not a Mazer map, so a map has been made of it. Where that took a guess, the marks in doubt are lit. The file itself is never changed. "mazer map import" does the same, with more choices.',
  };
  /** Settles when the file has been read with the latest clues. */
  ready: Promise<void>;
  private importer: Importer | undefined;
  private reading: AbortController | undefined;
  private clues: Clues = {};
  private shown: MazeImport | undefined;
  private notice: Notice | undefined;

  /** With `onChoose`, Enter hands the map back instead of playing it. */
  constructor(
    private readonly app: App,
    private readonly files: Files,
    private readonly path: string,
    private readonly onChoose?: (map: NamedMap) => void,
  ) {
    this.ready = this.read({});
  }

  get keys(): KeyTable {
    const { app, map, onChoose, shown } = this;
    const answers = shown?.answers ?? [];
    const maze = this.reading ? undefined : shown?.maze;
    const withMap = (use: (map: NamedMap) => void, isKept = false) => ({
      when: map !== undefined,
      run: () => {
        if (!isKept) rememberOpened(app, this.path, map);
        if (map) use(map);
      },
    });
    const choose = (chosen: NamedMap) => {
      app.pop();
      onChoose?.(chosen);
    };
    return [
      {
        keys: ['enter', 'y'],
        hint: 'yes',
        help: 'take the guess',
        when: maze !== undefined && shown?.conversion !== undefined && !map,
        run: () => {
          this.shown = shown && { ...shown, questions: [], answers: [] };
        },
      },
      {
        keys: MARK_KEYS.slice(0, answers.length),
        label: answers.length > 1 ? `1-${answers.length}` : '1',
        hint: 'other answer',
        run: ({ name }) => this.takeAnswer(answers[MARK_KEYS.indexOf(name)].clues),
      },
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
        ...withMap((one) => this.keep(one), true),
      },
      {
        keys: ['v'],
        hint: 'view',
        help: 'see the file at full size, and put the start or the goal anywhere in it',
        when: maze !== undefined,
        run: () => shown && app.push(new SourceScene(app, shown, (answer) => this.answer(answer))),
      },
      {
        keys: ['i'],
        hint: 'swap',
        help: 'take the floor for the wall, and the wall for the floor',
        when: maze !== undefined,
        run: () =>
          this.giveMeanings(({ meaning }) => (meaning === 'wall' ? 'floor' : meaning === 'floor' ? 'wall' : meaning)),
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
        when: maze !== undefined && maze.levels > 1,
        run: (key) => {
          const level = wrapped((maze?.level ?? 1) - 1 + sidewaysStep(app.directionOf(key)), maze?.levels ?? 1) + 1;
          this.ready = this.read({ wall: this.clues.wall, level });
        },
      },
      app.backKey,
    ];
  }

  draw(canvas: Canvas): void {
    drawScreen(canvas, 'Import', this.files.shortPath(this.path), hintsOf(this.keys));
    drawImport(canvas.part(0, 1, canvas.width, canvas.height - 2), this.shown, this.notice);
  }

  close(): void {
    this.reading?.abort();
  }

  /** There is none while a question is open. */
  private get map(): NamedMap | undefined {
    const { maze, conversion, questions } = this.shown ?? {};
    if (!maze || !conversion || questions?.length || this.reading) return undefined;
    const stem = this.files.basename(this.path, this.files.extname(this.path)).replace(/^\.+/, '') || 'maze';
    return { name: maze.levels > 1 ? `${stem}-${maze.level}` : stem, board: conversion.board };
  }

  /** If the clues leave nothing to show, the reading stays as it was, and the notice says why. */
  private async read(clues: Clues, areMarksSettled = false): Promise<void> {
    this.reading?.abort();
    const reading = new AbortController();
    [this.reading, this.notice] = [reading, { text: 'Reading it…', tone: 'muted' }];
    const importing = async () => {
      this.importer ??= this.files.openMaze(this.path);
      return this.importer(clues, reading.signal);
    };
    const outcome = await importing().catch((error) => (error instanceof InputError ? error : Promise.reject(error)));
    if (reading.signal.aborted) return;
    this.reading = undefined;
    this.notice = outcome instanceof InputError ? problemNotice(sentence(outcome.reason)) : undefined;
    if (!(outcome instanceof InputError))
      [this.clues, this.shown] = [{ ...clues, ...outcome.taken }, areMarksSettled ? settled(outcome) : outcome];
    this.app.redraw();
  }

  private answer(clues: Clues): void {
    this.ready = this.read({ ...this.clues, ...clues });
  }

  /** An answer that names the ends says what the other marks are too, so they are not asked about again. */
  private takeAnswer(clues: Clues): void {
    this.ready = this.read({ ...this.clues, ...clues }, clues.goal !== undefined);
  }

  private chooseMark(marks: readonly Mark[]): void {
    const answers = marks.slice(-MARK_KEYS.length).map((mark, index) => ({
      key: MARK_KEYS[index],
      label: `${mark.name.padEnd(18)}${meaningWord(mark)}`,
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
      label: meaning === 'food' ? 'Goal, to eat' : sentence(meaning).slice(0, -1),
      run: () => this.giveMeanings(meaningOf(meaning)),
    }));
    this.app.push(new ChoiceScene(this.app, `Take ${chosen.name} for`, [], answers));
  }

  private giveMeanings(meaningOf: (mark: Mark) => MarkMeaning | undefined): void {
    if (this.shown) this.answer({ floor: undefined, ...cluesFor(this.shown.maze.drawing, meaningOf, this.clues) });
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
