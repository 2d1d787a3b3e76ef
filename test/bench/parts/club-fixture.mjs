import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/pty.js';

const RULES = {
  normal: { lives: 3, startingScore: 1000, foodBonus: 100, decay: 1 },
  easy: { lives: 5, startingScore: 1000, foodBonus: 100, decay: 0.5 },
};
const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** Each shipped map at normal and then at easy, with par's route, from the table that the build makes. */
function shippedCourses() {
  const table = Object.entries(JSON.parse(readFileSync(join(ROOT, 'dist/pars.json'), 'utf8')));
  return Object.entries(RULES).flatMap(([difficulty, rules]) =>
    table.map(([cells, pars], index) => ({
      name: `map ${index + 1}`,
      difficulty,
      rules,
      map: cells.match(/.{80}/g),
      route: pars[Object.values(rules).join()].route,
    })),
  );
}

/** A true replay: par's route, begun `delay` ticks late. */
function lateRun({ route, ...course }, delay, claims) {
  const { startingScore, foodBonus, decay } = course.rules;
  const ticks = route.length + delay;
  const food = course.map.join('').split('+').length - 1;
  const turns = route.flatMap((way, tick) => (way === route[tick - 1] ? [] : `${tick + delay}:${DIRECTIONS[way]}`));
  const score = startingScore + food * foodBonus - Math.floor(ticks * decay);
  return { format: 'mazer-replay', version: 1, ...course, ...claims, score, ticks, turns: turns.join(' ') };
}

/** Fills a club with `each` records for every one of the players. */
export function fillClub(folder, players, each) {
  mkdirSync(folder, { recursive: true });
  const courses = shippedCourses().slice(0, each);
  for (const [number, player] of players.entries()) {
    for (const [index, course] of courses.entries()) {
      const date = `2027-01-${String(1 + ((number + index) % 28)).padStart(2, '0')}`;
      const claims = { player, speed: 'normal', date, pauses: Number((number + index) % 7 === 0) };
      const replay = lateRun(course, ((number * 37 + index * 11) % 53) + (number >> 1), claims);
      writeFileSync(join(folder, `${number}-${index}.json`), JSON.stringify(replay, null, 2));
    }
  }
}
