import type { Board } from '../../core/board';
import { attempt, InputError } from '../../core/input-error';
import { fitted } from '../../core/text-cells';
import { boardProblems } from '../../mazer/map/check';
import type { Drawing } from '../../mazer/map/edit/drawing';
import type { MapReading } from '../../mazer/map/map-text';
import { isMazeName } from '../../store/club-maps';
import type { Files } from '../../store/files';
import { nameOf } from '../../store/library';
import type { App } from '../app';
import { type Notice, problemNotice } from '../kit/widgets/chrome';

const LONGEST_PATH = 68;

/** The file side of the editor: where a drawing is saved, whether it has been, and its draft until then. */
export class MapDocument {
  /** The board as last saved or opened, against which changes count. Absent for recovered work. */
  private baseline: Board | undefined;
  private drafted: Board | undefined;
  private draftFile: string;
  /** What the file held when it was last read or written. */
  private onDisk: Board | undefined;

  /** `reading` is the file as it was opened, until it is written anew. */
  constructor(
    private readonly app: App,
    private readonly files: Files,
    private readonly drawing: Drawing,
    private readonly tell: (notice: Notice) => void,
    public name: string,
    public path: string | undefined,
    public reading: MapReading | undefined,
  ) {
    this.onDisk = reading?.board;
    this.baseline = drawing.board;
    this.draftFile = this.files.newDraftFile(app.home);
  }

  /** The path as it is shown. */
  get shortPath(): string | undefined {
    return this.path && this.files.shortPath(this.path);
  }

  get isChanged(): boolean {
    return !this.baseline?.equals(this.drawing.board);
  }

  get isDraftStale(): boolean {
    return this.drafted !== (this.isChanged ? this.drawing.board : undefined);
  }

  adoptDraft(file: string): void {
    this.draftFile = file;
    this.baseline = undefined;
  }

  /** Brings the draft in line with the drawing. Returns the reason if it could not. */
  keepDraft(): string | undefined {
    if (!this.isDraftStale) return undefined;
    const { draftFile: file, name, path } = this;
    this.drafted = this.isChanged ? this.drawing.board : undefined;
    const board = this.drafted;
    const outcome = attempt(() =>
      board ? this.files.saveDraft({ file, name, path, board }) : this.files.dropDraft(file),
    );
    return outcome instanceof InputError ? outcome.message : undefined;
  }

  /** The drawing needs no draft: it has been saved, or the player has dropped it. */
  markSaved(board = this.drawing.board): void {
    this.baseline = board;
    this.drafted = undefined;
    this.files.dropDraft(this.draftFile);
  }

  save(then?: () => void): void {
    if (this.path === undefined) this.saveAs(then);
    else this.saveTo(this.path, then);
  }

  saveAs(then?: () => void): void {
    const note = 'A name puts the map in your maps folder, and so in the menu. A path with a / puts it anywhere else.';
    const read = (typed: string) => {
      const text = this.files.typedPath(typed);
      const path =
        this.files.nameStart(text) > 0
          ? this.files.absolutePath(text)
          : this.files.join(this.app.home.maps, this.files.extname(text) ? text : `${text}.txt`);
      this.files.readMapToEdit(path);
      return path;
    };
    this.app.prompt({
      title: 'Save as',
      note,
      offer: isMazeName(this.name) ? `my-${this.name}` : this.name,
      read,
      use: (path) => this.saveTo(path, then),
    });
  }

  private saveTo(path: string, then?: () => void): void {
    const existing = attempt(() => this.files.readMapToEdit(path)?.board);
    if (existing instanceof InputError) {
      this.tell(problemNotice(`Not saved: ${existing.reason}`));
    } else if (!existing || (path === this.path && this.onDisk?.equals(existing))) {
      this.write(path, then);
    } else {
      const answers = [
        { key: 'a', label: 'Save under another name', run: () => this.saveAs(then) },
        { key: 'r', label: 'Replace it', run: () => this.write(path, then) },
      ];
      this.app.ask('Replace this map?', [`${this.files.shortPath(path)} holds a different map.`], answers);
    }
  }

  private write(path: string, then?: () => void): void {
    const { board } = this.drawing;
    let backup: string | undefined;
    const task = async () => {
      backup = await this.files.saveMap(path, board);
      [this.path, this.name, this.onDisk, this.reading] = [path, nameOf(path), board, undefined];
      await this.files.rememberOpened(this.app.home, path);
      this.markSaved(board);
    };
    this.app.write(task, (problem) => {
      if (problem) {
        this.app.ask('Not saved', [problem, '', 'Your work is still here. A saves it somewhere else.']);
        return;
      }
      const caveat =
        boardProblems(board).length > 0 ? ', but it cannot be played yet' : backup ? '; the old file is a .bak' : '';
      this.tell({ text: `Saved as ${fitted(this.files.shortPath(path), LONGEST_PATH, 'end')}${caveat}`, tone: 'good' });
      then?.();
    });
  }
}
