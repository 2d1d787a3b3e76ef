import type { Board } from '../../core/board';
import type { FinishedRun } from '../../mazer/results/result';
import { isMazeName } from '../../store/club-maps';
import { GUEST_MAP_LIMITS } from '../../store/guest-maps';
import { mapKey } from '../../store/results/results';
import type { App } from '../app';
import { type Notice, problemNotice } from '../kit/widgets/chrome';
import { askForName } from '../mazer/confirm-name';
import type { MapDocument } from './map-document';

export const SHARE_KEY = 'j';

/** A map reaches the club inside a record, so the author's test becomes the first. */
export function shareMap(
  app: App,
  file: Pick<MapDocument, 'name' | 'save'>,
  board: Board,
  test: FinishedRun | undefined,
  tell: (notice: Notice) => void,
): void {
  const { records, guestMaps } = app;
  const send = (run: FinishedRun) => {
    const isNew = !records.book.clubCourses.some((course) => course.mapKey === mapKey(board));
    if (guestMaps && isNew) app.write(() => guestMaps.noteShared(board));
    const saved = records.saves.add({ ...run, name: file.name });
    app.write(async () => {
      const problem = saved.problem ?? (await records.updateClub());
      const shared = `Shared. Your friends have ${file.name} in their picker, with your run to beat.`;
      tell(problem ? problemNotice(`Not shared yet: ${app.explain(problem)}`) : { text: shared, tone: 'good' });
    });
  };
  const signAndSend = (run: FinishedRun) =>
    askForName(app, 'It goes on your run, which is the first record on this map.', (name) => {
      records.saves.sign(name);
      send(run);
    });
  const sendIfNamed = (run: FinishedRun) => {
    if (isMazeName(file.name))
      tell(problemNotice("Not shared: it has a random maze's name. A saves it under another."));
    else if (records.saves.signedName === undefined) signAndSend(run);
    else send(run);
  };
  if (!app.home.club) tell(problemNotice('To share a map, join a club: O on the menu, and then Club.'));
  else if (!test?.board.equals(board)) tell(problemNotice('Clear it first, as it is now: T plays it.'));
  else if (guestMaps && guestMaps.shared.length >= GUEST_MAP_LIMITS.shared)
    tell(problemNotice(`Not shared: a guest can share ${GUEST_MAP_LIMITS.shared} maps.`));
  // Saving gives it the name that friends will see.
  else file.save(() => sendIfNamed(test));
}
