import { Rooms } from '../../src/mazer/race/room';
import { activityOf } from '../../src/ui/activity';
import { TestApp } from './app';
import { scratch } from './cli';
import { FakeClock } from './clock';

/** Guests' apps on one pretend clock, with no SSH. Gives a function that lets one in. */
export function pretendArcade() {
  const [clock, club, guests] = [new FakeClock(), scratch(), []];
  const apps = [];
  const rooms = new Rooms({ onCall: () => apps.map((app) => app.redraw()), onRound: () => {} });
  return (name, options = {}) => {
    const me = { name, activity: () => activityOf(game.app) };
    const game = new TestApp({
      ...options,
      clock,
      isConfined: true,
      flags: { club, player: name },
      services: { ...options.services, arcade: { me, guests: () => [...guests], rooms, clock } },
    });
    guests.push(me);
    apps.push(game.app);
    game.go('returnToSeat');
    return game;
  };
}
