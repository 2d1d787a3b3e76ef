// What a club adds to the records: everyone's top ten, who has beaten whom, and whom to race.
import { SPEEDS } from '../rules/rules';
import { beats, bestFirst, bestOf, type ScoreAndTime } from './best';
import { byMerit, type LeaderboardRow, leaderboardOf, type RunRecord } from './leaderboard';
import { isSamePlayer, playerKey } from './player';
import { topTenWith } from './top-ten';

export const PACK_SIZE = 5;

/** Each player's best score, by the bubble sort. Of equal scores the quicker is ahead, and then the older. */
export function topTenOfPlayers<Run extends RunRecord>(runs: readonly Run[]): (Run & { name: string })[] {
  const bests = new Map<string, Run & { name: string }>();
  for (const run of runs) {
    const { player: name } = run;
    if (name === undefined) continue;
    const best = bests.get(playerKey(name));
    if (!best || byMerit(run, best) < 0) bests.set(playerKey(name), { ...run, name });
  }
  // The bubble sort keeps equal scores in the order that it is given them.
  const tiesSettled = [...bests.values()].sort((one, other) => byMerit({ ...one, score: 0 }, { ...other, score: 0 }));
  return tiesSettled.reduce<typeof tiesSettled>(topTenWith, []);
}

/** Of one course: the friends' bests that are ahead of the player's at the same speed, and no older. */
export function runsBeating(
  player: string,
  own: readonly RunRecord[],
  club: readonly RunRecord[],
): (RunRecord & { beaten: RunRecord })[] {
  return SPEEDS.flatMap((speed) => {
    const isOurs = (run: RunRecord) => run.speed === speed && isSamePlayer(run.player, player);
    // A better run of theirs may have come from another computer.
    const beaten = own.some(isOurs) ? bestOf([...own, ...club].filter(isOurs)) : undefined;
    if (!beaten) return [];
    const isNews = (run: RunRecord) => run.player && beats(run, beaten) && (run.date ?? '') >= (beaten.date ?? '');
    return leaderboardOf(club.filter(isNews), speed).map((run) => ({ ...run, beaten }));
  });
}

/** The friends nearest to a best, or the slowest if there is none. The first is the next one to beat. */
export function packAround(
  rows: readonly LeaderboardRow[],
  player: string | undefined,
  best: ScoreAndTime | undefined,
): LeaderboardRow[] {
  const friends = rows.filter((row) => row.file && row.player !== undefined && !isSamePlayer(row.player, player));
  if (!best) return friends.slice(-PACK_SIZE).reverse();
  const pack = friends
    .toSorted((one, other) => Math.abs(one.score - best.score) - Math.abs(other.score - best.score))
    .slice(0, PACK_SIZE)
    .sort(bestFirst);
  const ahead = pack.filter((row) => !beats(best, row));
  return [...ahead.reverse(), ...pack.filter((row) => !ahead.includes(row))];
}
