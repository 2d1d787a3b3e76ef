import { cycled } from '../../core/numbers';
import type { Par } from '../par/par';
import type { Course } from '../rules/course';
import { type MedalTimes, medalTimes } from './medal';
import type { Entrant } from './racer';
import { type Replay, turnsOf } from './replay';

const GHOST_KINDS = ['given', 'best', 'par', 'pack'] as const;
/** The pack is several friends at once. The splits are against the first of them. */
export type GhostKind = (typeof GHOST_KINDS)[number];

export function parRun(course: Course, par: Par | undefined): Replay | undefined {
  if (par?.verdict !== 'clearable') return undefined;
  const { name, board, difficulty, rules } = course;
  return { name, board, difficulty, rules, turns: turnsOf(par.route), ticks: par.ticks, score: par.score };
}

/** All that there is to beat on a course, and which of it runs as the ghost. */
export class Rivals {
  /** The solver's verdict, once it is known. */
  verdict: Par | undefined;
  par: Replay | undefined;
  medalTimes: MedalTimes | undefined;
  /** Par sets the medals, but its route is not to be shown. */
  isParWithheld = false;
  friends: readonly Replay[] = [];

  /** `given` is someone's replay that the player asked to race. `choice` may name a run that there is not yet. */
  constructor(
    readonly course: Course,
    public choice: GhostKind | undefined,
    public best?: Replay,
    readonly given?: Replay,
  ) {}

  get ghost(): Replay | undefined {
    return this.runOf(this.choice);
  }

  /** All that run beside the player. Only those of the pack are named. */
  get entrants(): Entrant[] {
    if (this.choice !== 'pack') return this.ghost ? [{ name: '', seat: 1, replay: this.ghost }] : [];
    return this.friends.map((replay, index) => ({ name: replay.player ?? '', seat: index + 1, replay }));
  }

  runOf(kind: GhostKind | undefined): Replay | undefined {
    if (kind === 'pack') return this.friends[0];
    return !kind || (kind === 'par' && this.isParWithheld) ? undefined : this[kind];
  }

  nameOf(kind: GhostKind): string {
    return kind === 'best' ? 'Best' : kind === 'par' ? 'Par' : (this.runOf(kind)?.player ?? 'Replay');
  }

  learnPar(verdict: Par | undefined): void {
    this.verdict = verdict;
    this.par = parRun(this.course, verdict);
    this.medalTimes = medalTimes(this.course, verdict);
  }

  /** Goes round the ghosts, and none. With no best yet, "none" is the best to come, so that it will show. */
  chooseNext(): void {
    const none = this.best ? undefined : 'best';
    const choices: (GhostKind | undefined)[] = [...GHOST_KINDS.filter((kind) => this.runOf(kind)), none];
    this.choice = cycled(choices, this.ghost ? this.choice : none, 1);
  }
}
