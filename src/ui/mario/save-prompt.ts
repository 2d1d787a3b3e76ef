import { InputError } from '../../core/input-error';
import { printable } from '../../core/text';
import type { Files } from '../../store/files';
import type { App } from '../app';
import { type Notice, problemNotice } from '../kit/widgets/chrome';

interface Saving {
  readonly what: 'log' | 'world';
  readonly note: string;
  readonly offer: string;
  /** Throws an `InputError` if it cannot be saved. */
  check?(typed: string): void;
  write(path: string): Promise<unknown>;
  tell(notice: Notice): void;
}

/** Asks where to put something, and writes it. It never replaces a file. */
export function askToSave(app: App, files: Files, { what, note, offer, check, write, tell }: Saving): void {
  const read = (typed: string) => {
    const path = files.absolutePath(files.typedPath(typed));
    if (files.kindOfPath(path) !== 'nothing')
      throw new InputError('this exists already; choose another name', { file: typed });
    check?.(typed);
    return { typed, path };
  };
  const use = ({ typed, path }: ReturnType<typeof read>) => {
    tell({ text: 'Saving…', tone: 'muted' });
    app.write(
      async () => void (await write(path)),
      (problem) => tell(problem ? problemNotice(problem) : { text: `Saved the ${what} as ${typed}`, tone: 'good' }),
      `The ${what} ${printable(typed)} was not saved.`,
    );
  };
  app.prompt({ title: `Save the ${what} as`, note, offer, read, use });
}
