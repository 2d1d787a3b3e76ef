import { grouped } from '../../../core/text';
import type { GridPair, Problem } from '../problem';
import { detached } from '../read/detached';
import type { Source } from '../record';
import { CAUSES, type Cause, type CauseId, isSymptom } from './causes';

/** What is wrong at one place. It is put into words only if it will be shown. */
export type Detail = () => string;

/** One place where a cause shows. */
export interface Sighting {
  readonly cause: CauseId;
  /** The index of its move: -1 before the first, and their number after the last. */
  readonly move: number;
  readonly line: number | null;
  readonly quote: string | undefined;
  readonly detail: string;
  readonly grids?: GridPair;
  /** It rests on something that we had to guess. */
  readonly isDoubtful?: boolean;
}

interface Account {
  count: number;
  /** Whether no sighting so far is certain. The first that is displaces the others. */
  isDoubtful: boolean;
  /** Its first few that are no echo. */
  readonly sightings: Sighting[];
}

const MOST_LINES = 6;
const LONGEST_QUOTE = 300;
/** A vague cause that shows this often, and on this share of the moves, is more likely our misreading. */
const SUSPECT_COUNT = 5;
const SUSPECT_SHARE = 0.3;
/** What a log lacks, it lacks in nearly every reading. */
const GAP_COST = 0.6;
const EITHER = 'either we misread the log, or ';
const LACKS = 'a move lacks its ';

export function problemOf({ cause, line, quote, detail, grids }: Omit<Sighting, 'move'>): Problem {
  const { kind, rule, title } = CAUSES[cause];
  const message = detail ? `${title}: ${detail}` : title;
  return { kind, cause, rule, title, line, message, quote, grids, count: 1, lines: line === null ? [] : [line] };
}

const listed = (words: readonly string[]): string => `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;

/** Parts that the same moves lack are one problem. */
function withLacksJoined(problems: readonly Problem[]): Problem[] {
  const placeOf = ({ title, rule, line, count }: Problem) =>
    title.startsWith(LACKS) && rule === 'parts' ? `${line} ${count}` : undefined;
  return problems.flatMap((problem) => {
    const alike = placeOf(problem) ? problems.filter((other) => placeOf(other) === placeOf(problem)) : [problem];
    if (alike.length === 1) return problem;
    const title = LACKS + listed(alike.map((one) => one.title.slice(LACKS.length)));
    return alike[0] === problem ? { ...problem, title, message: title } : [];
  });
}

/** Collects faults by their cause, in bounded memory, and keeps a fault from being blamed again for its effects. */
export class Ledger {
  /** How badly the log fits the reading that is being tried: about one for each fault. */
  cost = 0;
  move = -1;
  private shakenUntil = -Infinity;
  private doubtfulUntil = -Infinity;
  private lastGap: number | undefined;
  private readonly accounts = new Map<CauseId, Account>();

  /** `mostSightings`: how many to keep of each cause. */
  constructor(private readonly mostSightings = MOST_LINES) {}

  /** Whether this move or the last had a fault that leaves the state in doubt. */
  get isShaken(): boolean {
    return this.move <= this.shakenUntil;
  }

  /** Whether part of this move or the last was guessed. */
  get isGuessing(): boolean {
    return this.move <= this.doubtfulUntil;
  }

  /** Part of this move was guessed, so a fault that shows in it or in the next is not certain. */
  doubt(): void {
    this.doubtfulUntil = this.move + 1;
  }

  /** Two parts of the log disagree. While the state is shaken, that is only an echo. */
  disagree(cause: CauseId, source: Source, detail: Detail, grids?: () => GridPair): void {
    const isEcho = this.isShaken;
    if (!isEcho) this.note(cause, source, detail, grids);
    else {
      this.cost++;
      const account = this.accounts.get(cause);
      if (account && this.causeOf(cause).isVague) account.count++;
    }
    if (!this.causeOf(cause).shakes) return;
    this.shakenUntil = this.move + 1;
    // It spares the next move some checks, and a reading must not gain by that.
    this.cost++;
  }

  /** A fault that is one whatever came before. */
  note(cause: CauseId, source: Source | null, detail?: Detail, grids?: () => GridPair): void {
    const isRule = this.causeOf(cause).kind === 'rule';
    if (isRule) this.cost++;
    else if (!this.has(cause) && this.lastGap !== this.move) {
      this.cost += GAP_COST;
      this.lastGap = this.move;
    }
    const account = this.enter(cause, isRule && this.isGuessing, 1);
    account?.sightings.push({ ...this.sightingAt(source, detail), cause, grids: grids?.() });
  }

  /** For a fault that can be named only when the game is over. */
  sightingAt(source: Source | null, detail?: Detail): Omit<Sighting, 'cause'> {
    const quote = source?.text && detached(source.text.trim().slice(0, LONGEST_QUOTE));
    return {
      move: this.move,
      line: source?.line ?? null,
      quote,
      detail: detail?.() ?? '',
      isDoubtful: this.isGuessing,
    };
  }

  noteEarlier(cause: CauseId, sighting: Omit<Sighting, 'cause'>, count: number): void {
    const isDoubtful = this.causeOf(cause).kind === 'rule' && sighting.isDoubtful === true;
    this.enter(cause, isDoubtful, count)?.sightings.push({ ...sighting, cause });
  }

  get causes(): CauseId[] {
    return [...this.accounts.keys()];
  }

  /** A fault that we have found turns out not to be certain. */
  contest(cause: CauseId): void {
    const account = this.accounts.get(cause);
    if (account && this.causeOf(cause).kind === 'rule') account.isDoubtful = true;
  }

  has(cause: CauseId): boolean {
    return this.accounts.has(cause);
  }

  withdraw(cause: CauseId): void {
    this.accounts.delete(cause);
  }

  /** One problem for each cause that is not the symptom of another, in the order of the log. */
  problems(): Problem[] {
    const problems = this.standing().map(([, { count, sightings }]): Problem => {
      const lines = sightings.slice(0, MOST_LINES).flatMap(({ line }) => line ?? []);
      return { ...this.problemAt(sightings[0]), count, lines };
    });
    return withLacksJoined(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }

  /** Each place where one of those problems shows, as far as they were kept. */
  problemsByMove(): { move: number; problem: Problem }[] {
    return this.standing()
      .flatMap(([, { sightings }]) => sightings)
      .map((sighting) => ({ move: sighting.move, problem: this.problemAt(sighting) }))
      .sort((a, b) => a.move - b.move);
  }

  /** Counts sightings, and gives their account if it has room for one more. */
  private enter(cause: CauseId, isDoubtful: boolean, count: number): Account | undefined {
    let account = this.accounts.get(cause);
    if (!account || (account.isDoubtful && !isDoubtful)) {
      account = { count: 0, isDoubtful, sightings: [] };
      this.accounts.set(cause, account);
    }
    if (isDoubtful && !account.isDoubtful) return undefined;
    account.count += count;
    return account.sightings.length < this.mostSightings ? account : undefined;
  }

  private causeOf(cause: CauseId): Cause {
    return CAUSES[cause];
  }

  private isSuspect(cause: CauseId): boolean {
    const count = this.accounts.get(cause)?.count ?? 0;
    return this.causeOf(cause).isVague === true && count >= SUSPECT_COUNT && count > SUSPECT_SHARE * this.move;
  }

  private standing(): [CauseId, Account][] {
    const all = [...this.accounts];
    // If we may have lost track of Mario altogether, nothing that depends on following him can be blamed.
    const isLost = all.some(([cause]) => this.causeOf(cause).shakes && this.isSuspect(cause));
    return all.filter(([cause, { sightings }]) => {
      const { kind } = this.causeOf(cause);
      if (isLost && kind === 'rule' && sightings[0].move >= 0 && !this.isSuspect(cause)) return false;
      return !isSymptom(cause, (other) => this.has(other));
    });
  }

  private problemAt(sighting: Sighting): Problem {
    const problem = problemOf(sighting);
    const { count = 0, isDoubtful = false } = this.accounts.get(sighting.cause) ?? {};
    const isSuspect = this.isSuspect(sighting.cause);
    if (!isSuspect && !isDoubtful) return problem;
    const often = isSuspect ? `. It seems so in ${grouped(count)} of ${grouped(this.move)} moves` : '';
    return { ...problem, kind: 'unread', title: EITHER + problem.title, message: EITHER + problem.message + often };
  }
}

/** Whether a problem is a broken rule of which we are not sure. */
export const isSuspicion = ({ title }: Pick<Problem, 'title'>): boolean => title.startsWith(EITHER);
