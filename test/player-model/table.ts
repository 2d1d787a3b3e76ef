import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { tabulate } from '../../src/core/table';
import { CAMPAIGN } from '../../src/mazer/campaign/chapters';
import { parseMap } from '../../src/mazer/map/check';
import { findPar } from '../../src/mazer/par/par';
import { medalAt, medalTimes } from '../../src/mazer/race/medal';
import { STANDARD_RULES } from '../../src/mazer/rules/rules';
import { nearestFoodTicks } from './nearest-food';
import { HANDS, rate, rateOverLink, timesOf } from './player';

/** Each shipped map's file, in the order of play. */
export function campaignFiles(folder) {
  const files = new Map(readdirSync(folder).map((file) => [file.replace(/^\d\d-|\.txt$/g, ''), join(folder, file)]));
  return CAMPAIGN.map(({ name }) => files.get(name));
}

const shareOf = (answers) => answers.filter(Boolean).length / answers.length;

/** All that the models say of a map file, at normal difficulty. */
export function survey(file, games, parOf = findPar) {
  const board = parseMap(readFileSync(file, 'utf8'), file);
  const rules = STANDARD_RULES.normal;
  const par = parOf(board, rules);
  if (par.verdict !== 'clearable') throw new Error(`${file} has no par at normal`);
  const nearest = nearestFoodTicks(board);
  const times = medalTimes({ board, rules }, par);
  const medal = medalAt(2 * nearest, times);
  const ace = (hands) => timesOf(board, par.route, Math.ceil(games / 5), hands).map((time) => time <= times.ace);
  const [firstAce, practisedAce] = [HANDS.firstTry, HANDS.practised].map((hands) => shareOf(ace(hands)));
  return { board, par: par.ticks, nearest, medal, times, firstAce, practisedAce, ...rate(board, par.route, games) };
}

export function tableOf(files, games) {
  const percent = (share) => `${Math.round(100 * share)}%`;
  const rows = files.map((file) => {
    const { par, nearest, medal, normal, fast, hardness, firstAce, practisedAce } = survey(file, games);
    const shares = [normal, fast, firstAce, practisedAce].map(percent);
    return [basename(file), `${par}`, `${nearest}`, medal, ...shares, hardness.toFixed(2)];
  });
  return tabulate(
    [['map', 'par', 'nearest', 'earns', 'normal', 'fast', 'first ace', 'practised ace', 'hardness'], ...rows],
    [0, 3],
  ).join('\n');
}

/** The share of games cleared over all the files, at each round trip. */
export function lagRates(files, games, speed, roundTrips) {
  const maps = files.map((file) => parseMap(readFileSync(file, 'utf8'), file));
  const routes = maps.map((map) => findPar(map, STANDARD_RULES.normal).route);
  return roundTrips.map(
    (roundTrip) =>
      maps.reduce((total, map, at) => total + rateOverLink(map, routes[at], games, speed, roundTrip), 0) / maps.length,
  );
}
