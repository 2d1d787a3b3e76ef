import { activityOf } from '../../src/ui/activity';
import { TestApp } from './app';
import { scratch } from './cli';
import { FakeClock } from './clock';

/** Guests' apps on one pretend clock, with no SSH. Gives a function that lets one in. */
export function pretendArcade() {
  const [clock, club, guests] = [new FakeClock(), scratch(), []];
  return (name, options = {}) => {
    const me = { name, activity: () => activityOf(game.app) };
    const game = new TestApp({
      ...options,
      clock,
      isConfined: true,
      flags: { club, player: name },
      services: { ...options.services, arcade: { me, guests: () => [...guests], clock } },
    });
    guests.push(me);
    return game;
  };
}
