import { InputError } from '../../core/input-error';
import type { Files } from '../../store/files';
import type { App } from '../app';
import { ChoiceScene } from '../kit/dialogs/choice';
import { PromptScene } from '../kit/dialogs/prompt';

const WHAT_A_CLUB_IS =
  'A club is a folder that you and your friends can all reach: shared, synced or in git. Your records are copied there, and theirs join your tables.';

/** Asks for a club's folder, or whether to leave the club. `use` is given its whole path, or none. */
export function askForClub(app: App, files: Files, use: (club: string | undefined) => void): void {
  const read = (typed: string) => {
    const folder = files.absolutePath(files.typedPath(typed));
    const kind = files.kindOfPath(folder);
    if (kind === 'folder') return folder;
    throw new InputError(
      kind === 'nothing'
        ? `There is no folder ${files.shortPath(folder)}. Check the path, or make the folder first.`
        : 'That is a file. A club is a folder.',
    );
  };
  const join = () =>
    app.push(new PromptScene(app, { title: "The club's folder", note: WHAT_A_CLUB_IS, offer: '', read, use }));
  const { club } = app.home;
  if (club === undefined) {
    join();
    return;
  }
  const answers = [
    { key: 'c', label: 'Join another club', run: join },
    { key: 'x', label: 'Leave the club', run: () => use(undefined) },
  ];
  const words = [`You are in ${files.shortPath(club)}.`, 'If you leave, the records that it has of yours stay there.'];
  app.push(new ChoiceScene(app, 'Club', words, answers));
}
