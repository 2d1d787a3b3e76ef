import { counted } from '../../../core/text';
import { CELL_NAMES, type Source } from '../record';
import type { CauseId } from './causes';
import type { Claim } from './claims';
import { COINS_FOR_LIFE, coinsAfter, type Deed, TOP_POWER } from './deed';
import type { Detail } from './ledger';
import type { StatedMove } from './turn';

/** Names the cause of a wrong number, by what Mario had just done. */

export interface VitalsChange {
  readonly deed: Deed;
  readonly leaves: boolean;
  readonly hasArrived: boolean;
  readonly before: {
    readonly power: number | undefined;
    readonly lives: number | undefined;
    readonly coins: number | undefined;
    /** Whether the lives are the world's, and not yet the log's. */
    readonly isFirst: boolean;
  };
  readonly deaths: number | undefined;
  readonly expectedPower: number | undefined;
  readonly expectedLives: number | undefined;
  readonly expectedCoins: number | undefined;
}

export interface VitalsFault {
  readonly cause: CauseId;
  readonly source: Source;
  readonly detail: Detail;
}

const DEEDS = { x: 'on an empty cell', c: 'with this coin', m: 'with this mushroom', w: 'with this warp' };

function circumstance({ deed: { cell, losses, won }, before }: VitalsChange): string {
  if (cell !== 'g' && cell !== 'k' && cell !== 'b') return DEEDS[cell];
  if (losses === 0) return `on beating ${CELL_NAMES[cell]}`;
  const power = before.power === undefined ? '' : ` at PL${before.power}`;
  return `on losing${losses > 1 ? ` ${losses} times` : ''} to ${CELL_NAMES[cell]}${power}${won ? ' and then winning' : ''}`;
}

function went(
  name: string,
  from: number | string | undefined,
  to: number | string,
  expected: number | string | undefined,
  s = '',
): string {
  const did = from === to ? `stay${s} at ${to}` : `go${s && 'es'} from ${from} to ${to}`;
  return `his ${name} ${did}${expected === undefined || expected === from ? '' : `, where ${expected} is due`}`;
}

export function coinsFault(change: VitalsChange, { value, sentence }: Claim, lives: Claim | undefined): VitalsFault {
  const { deed, before, deaths, leaves, hasArrived, expectedCoins } = change;
  const detail = () => `${circumstance(change)}, ${went('coins', before.coins, value, expectedCoins)}`;
  const earns = before.lives !== undefined && lives?.value === before.lives + 1;
  let cause: CauseId = 'coins-change';
  if (value === 0 && deaths) cause = 'coins-lost';
  else if (hasArrived && before.coins !== 0 && value === coinsAfter(deed, 0)) cause = 'level-resets-coins';
  else if (deed.cell === 'c') cause = expectedCoins === 0 ? 'coin-life' : earns ? 'coin-life-early' : 'coin-count';
  else if (value === 0 && leaves) cause = 'level-resets-coins';
  return { cause, source: sentence, detail };
}

export function livesFault(change: VitalsChange, { value, sentence }: Claim): VitalsFault {
  const { deed, before, deaths, leaves, hasArrived, expectedLives } = change;
  if (before.isFirst) {
    const detail = () =>
      `the world gives him ${counted(before.lives ?? 0, 'life', 'lives')}, but after his first move he has ${value}`;
    return { cause: 'start-lives', source: sentence, detail };
  }
  let cause: CauseId = leaves || hasArrived ? 'level-resets-lives' : 'lives-change';
  if (deed.losses > 0) cause = deed.cell === 'b' ? 'boss-damage' : deaths ? 'enemy-death' : 'enemy-damage';
  else if (deed.cell === 'c' && before.coins === COINS_FOR_LIFE - 1) cause = 'coin-life';
  const detail = () => `${circumstance(change)}, ${went('lives', before.lives, value, expectedLives)}`;
  return { cause, source: sentence, detail };
}

export function powerFault(change: VitalsChange, { value, sentence }: Claim, turn: StatedMove): VitalsFault {
  const { deed, before, deaths, leaves, expectedPower } = change;
  let cause: CauseId = leaves && value === 0 ? 'level-resets-power' : 'power-change';
  if (deed.cell === 'm') cause = before.power === TOP_POWER && value > TOP_POWER ? 'power-over' : 'mushroom-power';
  else if (deed.losses > 0) cause = deaths ? 'power-after-death' : deed.cell === 'b' ? 'boss-damage' : 'enemy-damage';
  // The power after a move is mostly printed with the next, so the message points back at the deed.
  const { line } = turn.said[0]?.sentence ?? turn.entry.head;
  const detail = () =>
    `${circumstance(change).replace('this', 'the')}${line === sentence.line ? '' : ` (line ${line})`}, ${went('power', `PL${before.power}`, `PL${value}`, `PL${expectedPower}`, 's')}`;
  return { cause, source: sentence, detail };
}
