import type { Room } from '../../../mazer/race/room';
import type { SavedRun } from '../../../store/results/results';
import type { App } from '../../app';
import type { Span } from '../../kit/canvas';
import { isLargerThan } from '../run-view/run-layout';
import { foodLegend } from './two-player-view';

/** Why the room cannot race in this window, if it cannot. */
export function windowProblem({ host }: App, { settings }: Room): string | undefined {
  const { board } = settings.course;
  return settings.isOneKeyboard && isLargerThan(board, host.display.size)
    ? `Two on one keyboard must see the whole map. It needs a window of ${board.width}x${board.height}.`
    : undefined;
}

/** The line under the seats. `run` is the guest's record from the last race. */
export function roomMessage(app: App, room: Room, isSeated: boolean, run: SavedRun | undefined): Span[] {
  const { theme } = app;
  const say = (text: string, style = theme.muted): Span[] => [[text, style]];
  const problem = windowProblem(app, room);
  if (problem) return say(problem, theme.gold);
  if (room.settings.isOneKeyboard)
    return room.race ? say('The first to clear the map wins a point.') : foodLegend(theme);
  if (room.secondsLeft !== undefined)
    return say(`The race starts in ${room.secondsLeft} s, or when everyone is ready.`, theme.key);
  if (room.members.length === 0) return say('Everyone has left.');
  if (!isSeated) return say('You are watching. The next race starts when they are ready.');
  if (run?.problem) return say(`Your run was not saved. ${app.explain(run.problem)}`, theme.bad);
  if (run?.isRecord) return say('That was your best on this map, and it is on the leaderboard.', theme.good);
  if (room.members.length === 1) return say('Friends can join you from the lobby. Ghosts fill the empty seats.');
  return say('Enter when you are ready.');
}
