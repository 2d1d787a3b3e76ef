import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction';
import { parseMap } from '../../../src/mazer/map/check';
import { Cup } from '../../../src/mazer/race/cup';
import { Race } from '../../../src/mazer/race/race';
import { Room } from '../../../src/mazer/race/room';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { clearing, SHORT } from '../../store/results/support';
import { FakeClock } from '../../support/clock';
import { mapText } from '../../support/maps.js';

const INPUTS = { u: UP, d: DOWN, l: LEFT, r: RIGHT, s: 4 };

function raceOn(picture, count, { difficulty = 'normal', isOneKeyboard = true } = {}) {
  const course = {
    name: 'test',
    board: parseMap(mapText(...picture), ''),
    difficulty,
    rules: STANDARD_RULES[difficulty],
  };
  const entrants = Array.from({ length: count }, (_, seat) => ({ name: 'OXYZ'[seat], seat }));
  return new Race({ course, speed: 'normal', snakeLength: 5, isOneKeyboard }, entrants);
}

/** Each racer's moves are a letter a tick, or a dot for no key. */
function run(picture, moves, options) {
  const race = raceOn(picture, moves.length, options);
  race.clock.go();
  for (let tick = 0; tick < Math.max(...moves.map(({ length }) => length)); tick++) {
    for (const racer of race.racers) {
      if (moves[racer.seat][tick] in INPUTS) race.steer(racer, INPUTS[moves[racer.seat][tick]], tick * 200);
    }
    for (const _ of [1, 2]) race.tick(tick * 200);
  }
  return race;
}

const resultsOf = (race) =>
  race.places.map(
    ({ racer, rank }) => `${rank} ${racer.name} ${racer.outReason ?? racer.finishTime} +${race.pointsOf(racer)}`,
  );

describe('two on one keyboard', () => {
  test('each have their own food, and the first to clear ends the race', () => {
    const race = run(['o+b+b'], ['.r....', 'r.....']);
    expect(resultsOf(race)).toEqual(['1 X 6 +1', '2 O too-slow +0']);
    expect(race.racers.map(({ runner }) => runner.game.score)).toEqual([1097, 1197]);
  });

  test('pass through each other', () => {
    const [one, other] = run(['bbobbb+'], ['l.r..', 'r.l..']).racers.map(({ runner }) => runner.game);
    expect([one.head - other.head, one.lives, other.lives]).toEqual([2, 3, 3]);
  });

  test('score nothing for a dead heat, or when both go out', () => {
    expect(resultsOf(run(['ob+'], ['r.', 'r.']))).toEqual(['1 O 4 +0', '1 X 4 +0']);
    expect(resultsOf(run(['+o>bb+'], ['r...', 'u'], { difficulty: 'hard' }))).toEqual([
      '1 O shut-out +0',
      '1 X no-lives +0',
    ]);
  });

  test('must still clear the map when the other is out', () => {
    expect(run(['ob+'], ['u..', '...'], { difficulty: 'hard' }).isOver).toBe(false);
    expect(resultsOf(run(['ob+'], ['u', '..r.'], { difficulty: 'hard' }))[0]).toBe('1 X 8 +1');
  });

  test('start as soon as both have steered, and nobody steals a start', () => {
    const race = raceOn(['bobbb+'], 2);
    const [one, other] = race.racers;
    for (const input of [UP, RIGHT, LEFT]) race.steer(one, input, 0);
    race.tick(0);
    expect(race.time).toBe(0);
    race.steer(other, RIGHT, 0);
    for (const _ of [1, 2]) race.tick(0);
    expect([other.runner.game.head - one.runner.game.head, one.runner.game.lives]).toEqual([2, 3]);
  });
});

describe('a race in an arcade', () => {
  const ARCADE = { isOneKeyboard: false };

  test('goes on for the places, and gives a point for each racer beaten', () => {
    const race = run(['ob+'], ['..r.', 'r', 'uuu', '.r'], { ...ARCADE, difficulty: 'hard' });
    expect([race.isOver, ...resultsOf(race)]).toEqual([true, '1 X 4 +3', '2 Z 6 +2', '3 O 8 +1', '4 Y no-lives +0']);
  });

  test('places those who have eaten as much by how near they are to their next food', () => {
    const { places } = run(['bbobbbb+'], ['l.', '..', 'r.', 'r.'], ARCADE);
    expect(places.map(({ rank, racer }) => rank + racer.name)).toEqual(['1Y', '1Z', '3X', '4O']);
  });

  test('waits twenty seconds for somebody who stands still, or who wanders after it is won', () => {
    const wandering = 'rl'.repeat(60);
    expect(resultsOf(run(['obb+'], ['r', '.'.repeat(120), wandering], ARCADE))).toEqual([
      '1 O 6 +2',
      '2 X stalled +0',
      '2 Y too-slow +0',
    ]);
    expect(run(['obb+'], ['r', wandering.slice(0, 100)], ARCADE).timeLeft).toBe(600);
  });

  test("gives the others half of the winner's time again, if that is over twenty seconds", () => {
    const wandering = 'rl'.repeat(150);
    expect(run(['obb+'], [`${wandering}r..`, `${wandering}rlr`], ARCADE).timeLeft).toBe(60_600 / 2);
  });
});

describe('a room', () => {
  function roomOf(...names) {
    const clock = new FakeClock();
    const room = new Room({ course: SHORT, speed: 'normal', snakeLength: 5, isOneKeyboard: false }, clock);
    room.ghosts = [];
    const members = names.map((name) => room.join(name));
    const win = (member) => {
      room.race.steer(member.racer, RIGHT, 0);
      clock.advance(5000);
    };
    return { clock, room, members, win };
  }

  const pointsIn = ({ cup }) => cup.standings().map(({ rank, name, points }) => `${rank} ${name} ${points}`);

  test('starts ten seconds after its opener says so, with everyone, and keeps points across rounds', () => {
    const { clock, room, members, win } = roomOf('Ann', 'Bob');
    const [ann, bob] = members;
    room.setReady(bob, true);
    clock.advance(60_000);
    room.setReady(bob, false);
    expect(room.phase).toBe('waiting');
    for (const _ of [1, 2]) {
      room.ghosts = [clearing(50, { player: 'Old' })];
      room.setReady(ann, true);
      clock.advance(10_000);
      expect(room.race.racers.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Old']);
      win(ann);
      clock.advance(20_000);
    }
    expect([room.phase, pointsIn(room), clock.timers]).toEqual(['waiting', ['1 Ann 4', '2 Bob 0'], []]);
  });

  test('is held up by nobody who leaves or comes late, and has a seat for everyone', () => {
    const { room, members, win } = roomOf('Ann', 'Bob', 'Cy');
    const [ann, bob, cy] = members;
    for (const member of [ann, bob]) room.setReady(member, true);
    room.leave(cy);
    const seats = Array.from({ length: 98 }, (_, index) => room.join(`Late ${index}`).seat);
    expect(new Set([ann.seat, bob.seat, ...seats]).size).toBe(100);
    room.leave(bob);
    win(ann);
    expect([room.phase, ...resultsOf(room.race)]).toEqual(['waiting', '1 Ann 6 +1', '2 Bob left +0']);
  });

  test('passes to the next who came when its opener goes, and back if they were only cut off', () => {
    const { clock, room, members } = roomOf('Ann', 'Bob', 'Cy');
    const openerAfter = (act) => [act(), room.opener.name][1];
    expect([
      openerAfter(() => room.holdSeat(members[0])),
      openerAfter(() => room.join('ann')),
      openerAfter(() => room.leave(members[0])),
      openerAfter(() => [room.holdSeat(members[1]), clock.advance(300_000), room.join('Bob')]),
    ]).toEqual(['Bob', 'Ann', 'Bob', 'Cy']);
  });

  test('runs a cup from map to map, and breaks a tie by maps cleared and then by time', () => {
    const { room, members, win } = roomOf('Ann');
    room.change(
      {},
      new Cup(
        'Cup',
        ['one', 'two'].map((name) => ({ ...SHORT, name })),
      ),
    );
    const raced = [1, 2].map(() => {
      room.ghosts = [];
      room.setReady(members[0], true);
      win(members[0]);
      return room.race.settings.course.name;
    });
    expect([raced, room.cup.isOver]).toEqual([['one', 'two'], true]);
    const round = (...times) => times.map((milliseconds, seat) => ({ name: 'ABCD'[seat], points: 1, milliseconds }));
    const cup = new Cup('', [], [round(5, undefined, 4, 4), round(5, 1, 5, 5)]);
    expect(pointsIn({ cup })).toEqual(['1 C 2', '1 D 2', '3 A 2', '4 B 2']);
  });

  test('waits for its ghosts, so that one person is not left to race alone', () => {
    const { clock, room, members } = roomOf('Ann');
    room.ghosts = undefined;
    room.setReady(members[0], true);
    room.ghosts = [clearing(50, { player: 'Old' })];
    clock.advance(1000);
    expect(room.race.racers.map(({ name }) => name)).toEqual(['Ann', 'Old']);
  });

  test('makes nobody ready for a map that they have not seen', () => {
    const { clock, room, members } = roomOf('Ann', 'Bob');
    const [ann, bob] = members;
    room.setReady(ann, true);
    room.change({ course: { ...SHORT, name: 'another' } });
    room.ghosts = [];
    room.setReady(bob, true);
    clock.advance(19_000);
    expect([ann.isReady, room.phase]).toEqual([false, 'waiting']);
  });

  test('leaves no timer when its last member goes', () => {
    const { clock, room, members } = roomOf('Ann');
    room.setReady(members[0], true);
    room.leave(members[0]);
    expect([clock.timers, room.phase]).toEqual([[], 'waiting']);
  });
});
