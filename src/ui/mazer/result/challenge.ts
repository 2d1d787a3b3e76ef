import { InputError } from '../../../core/input-error';
import { withoutAccents } from '../../../core/text';
import type { Replay } from '../../../mazer/race/replay';
import type { Files } from '../../../store/files';
import type { App } from '../../app';

const LONGEST_WORD = 16;

/** The map's name and the player's first, in characters that any mail or disk takes: `castle-ada`. */
function shortName({ name, player = '' }: Replay): string {
  const plain = (text: string) =>
    withoutAccents(text)
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, LONGEST_WORD);
  return [plain(name) ?? 'challenge', plain(player.split(' ')[0])].filter(Boolean).join('-');
}

/** Asks where to save a run as one file, for a friend who has no club. */
export function saveChallenge(app: App, files: Files, run: Replay): void {
  const pathOf = (name: string) => files.resolve(files.currentFolder() ?? files.homeFolder() ?? files.separator, name);
  let offer = `${shortName(run)}.json`;
  for (let copy = 2; !files.isFreeFor(run, pathOf(offer)); copy++) offer = `${shortName(run)}-${copy}.json`;
  const read = (typed: string) => {
    const path = pathOf(files.typedPath(typed));
    if (!files.isFreeFor(run, path)) throw new InputError('Something else has that name. Choose another.');
    return path;
  };
  const use = (path: string) => {
    const saved = [
      files.shortPath(path),
      '',
      'Send it to a friend. F on the menu opens it as a race against your run.',
    ];
    app.write(
      () => files.saveChallenge(run, path),
      (problem) => app.ask(problem ? 'Not saved' : 'Challenge saved', problem ? [problem] : saved),
      'Your challenge was not saved.',
    );
  };
  const note = 'One file holds the map and your run. It goes in the current folder, unless you give a path.';
  app.prompt({ title: 'Save as a challenge', note, offer, read, use });
}
