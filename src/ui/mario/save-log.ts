import { InputError } from '../../core/input-error';
import { printable } from '../../core/text';
import { logSize } from '../../mario/log/log';
import type { GameId } from '../../mario/rules/game';
import type { Files } from '../../store/files';
import type { NamedWorld } from '../../store/library';
import type { App } from '../app';
import { PromptScene } from '../kit/dialogs/prompt';
import { type Notice, problemNotice } from '../kit/widgets/chrome';

/** Larger logs are the command line's job: it shows progress, and can be stopped. */
const MOST_BYTES = 200_000_000;

/** Asks where to put a game's log, and writes it. It never replaces a file. */
export function saveLog(
  app: App,
  files: Files,
  { name }: NamedWorld,
  id: GameId,
  tell: (notice: Notice) => void,
): void {
  const grids = logSize({ ...id, grids: true }, MOST_BYTES) <= MOST_BYTES;
  const options = { ...id, grids };
  const note = grids
    ? 'The whole game, just as "mazer mario run" writes it.'
    : `With a grid after each move it would be over ${files.formatSize(MOST_BYTES)}, so they are left out. "mazer mario run" writes them.`;
  const read = (typed: string) => {
    const path = files.absolutePath(files.typedPath(typed));
    if (files.kindOfPath(path) !== 'nothing')
      throw new InputError('this exists already; choose another name', { file: typed });
    files.checkLogSize(typed, options, MOST_BYTES);
    return { typed, path };
  };
  const use = ({ typed, path }: ReturnType<typeof read>) => {
    tell({ text: 'Saving…', tone: 'muted' });
    app.write(
      async () => {
        await files.writeLog(path, options);
      },
      (problem) => tell(problem ? problemNotice(problem) : { text: `Saved the log as ${typed}`, tone: 'good' }),
      `The log ${printable(typed)} was not saved.`,
    );
  };
  const offer = `${[name, id.seed, ...(id.game > 0 ? [id.game] : [])].join('-').replace(/[^\p{L}\p{N}-]+/gu, '_')}.log`;
  app.push(new PromptScene(app, { title: 'Save the log as', note, offer, read, use }));
}
