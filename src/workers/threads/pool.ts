// What a thread of a pool does. It is started with the name of one job, and answers each message with one.
import { parentPort, workerData } from 'node:worker_threads';
import { Board } from '../../core/board';
import { remember } from '../../core/remember';
import { type GameRange, playGames } from '../../mario/odds/tally';
import { MarioGame } from '../../mario/rules/game';
import { type ChanceRequest, Rater } from '../../mario/show/chance';
import { findPar, type Par } from '../../mazer/par/par';
import { scanForChanges } from '../../store/results/results';
import type { PlayedRange } from '../odds-runner';
import type { ParRequest } from '../par-finder';

const MOST_PARS_REMEMBERED = 20;

/** Makes a value again only when the key differs from the last. Setting a game up costs more than most requests do. */
function keepingLast<Value>(): (key: unknown, make: () => Value) => Value {
  let last: { key: string; value: Value } | undefined;
  return (parts, make) => {
    const key = JSON.stringify(parts);
    if (last?.key !== key) last = { key, value: make() };
    return last.value;
  };
}

const raterFor = keepingLast<Rater>();
const gameFor = keepingLast<MarioGame>();
/** An arcade's guests ask about the same few maps. */
const pars = new Map<string, Par>();

function play({ world, seed, first, count, mostMoves }: GameRange): PlayedRange {
  const game = gameFor([world, seed], () => new MarioGame({ world, seed, game: first }));
  const started = performance.now();
  const tally = playGames(game, first, count, mostMoves);
  return { tally, milliseconds: performance.now() - started };
}

function par(request: ParRequest): Par {
  const key = JSON.stringify(request);
  const found = pars.get(key) ?? findPar(Board.fromLines(request.rows), request.rules);
  remember(pars, key, found, MOST_PARS_REMEMBERED);
  return found;
}

const JOBS = {
  chance: ({ id, move }: ChanceRequest) => raterFor(id, () => new Rater(id)).rate(move),
  odds: play,
  par,
  records: scanForChanges(),
};

const job = JOBS[workerData as keyof typeof JOBS];
parentPort?.on('message', async (request) => parentPort?.postMessage(await job(request)));
