import { attempt, failureOf, InputError } from '../../core/input-error';
import type { FinishedRun, Result } from '../../mazer/results/result';
import { rankOf } from '../../mazer/results/top-ten';
import { replaysOf } from './replay-file';
import { SavedRun, type SaveTarget } from './saved-run';
import { decline, leftIn, markAlive, markEnded, newLaunch, removeDeadMarks, serialIn } from './waiting';
/** Runs a write after those before it. `loss` is what to say if the program has to end without it. */
export type WriteQueue = (write: () => Promise<void>, loss: string | undefined) => void;

/** One launch's runs, and whose they are. Only a name that was given in this launch is ever put on one. */
export class Saves {
  /** Those that it has played or signed. */
  readonly runs: SavedRun[] = [];
  private readonly recovered: SavedRun[] = [];
  private waiting: SavedRun[] = [];
  private readonly launch = newLaunch();

  constructor(
    public signedName: string | undefined,
    private readonly queue: WriteQueue,
    private readonly target: SaveTarget & { updateClub(): Promise<void>; onSaved(): void },
  ) {}

  /** Whether a run that earns a place is waiting for the name. */
  get isNameDue(): boolean {
    return this.waiting.some((run) => run.earnsPlace);
  }

  /** A message for each run that could not be saved. */
  get losses(): string[] {
    return this.runs.flatMap(({ loss, problem }) => (problem ? `${loss} ${problem}` : []));
  }

  /** Saves a run at once: under the player's name if there is one, and otherwise as it is, to be signed later. */
  add(run: FinishedRun): SavedRun {
    const serial = `${this.launch}.${String(this.runs.length + 1).padStart(4, '0')}`;
    const saved = new SavedRun(this.target, serial, { ...run, player: this.signedName });
    const place = this.placeFinder()(saved.result);
    [saved.topTenRank, saved.earnsPlace] = [place.rank, place.isEarned];
    this.runs.push(saved);
    if (this.signedName === undefined) this.waiting.push(saved);
    this.save(saved);
    return saved;
  }

  /** Files the runs that wait, and `others`, under a name, which then goes on all runs to come. */
  sign(name: string, others: readonly SavedRun[] = []): void {
    const runs = [...new Set([...this.waiting, ...others])].filter((run) => run.name !== name);
    for (const run of runs) run.name = name;
    [this.signedName, this.waiting] = [name, []];
    this.save(...runs);
  }

  /** The runs that this launch has signed with a name, which a correction of it changes. */
  signedWith(name: string | undefined): SavedRun[] {
    return this.runs.filter((run) => name !== undefined && run.name === name);
  }

  /** Leaves the runs that wait unsigned, since the next name may be somebody else's. A later launch offers them. */
  skipSigning(): void {
    this.waiting = [];
  }

  /** Call it again to try a failed save once more. */
  save(...runs: SavedRun[]): void {
    for (const saved of runs) {
      saved.savesDue++;
      this.queue(async () => {
        await failureOf(async () => markAlive(this.target.home, this.launch));
        await saved.save();
        if (saved === runs.at(-1) && runs.some((run) => run.name && run.isCleared)) await this.target.updateClub();
        saved.savesDue--;
        this.target.onSaved();
      }, saved.loss);
    }
  }

  /** Finishes the saves that earlier launches could not. */
  recover(): void {
    const left = leftIn(this.target.home, this.target.home.saving).reverse().flat();
    const runs = this.savedRunsOf(left.flatMap((file) => this.target.own().read(file) ?? []));
    this.recovered.push(...runs);
    this.save(...runs);
    attempt(() => removeDeadMarks(this.target.home));
  }

  /** The unsigned runs of the latest launch that has ended and in which any earned a place, and those that did. */
  async leftUnsigned(): Promise<{ all: Result[]; placed: Result[] }> {
    // The menu is drawn first.
    await new Promise(setImmediate);
    const launches = leftIn(this.target.home, this.target.home.unsigned);
    if (launches.length === 0) return { all: [], placed: [] };
    const [own, placeOf] = [this.target.own(), this.placeFinder()];
    for (const files of launches) {
      const all = await own.readAll(files);
      const placed = all.filter((result) => placeOf(result).isEarned);
      if (placed.length > 0) return { all, placed };
      await new Promise(setImmediate);
    }
    return { all: [], placed: [] };
  }

  /** Signs what `leftUnsigned` found. */
  signLeft(name: string, results: readonly Result[]): void {
    const runs = this.savedRunsOf(results);
    this.runs.push(...runs);
    this.sign(name, runs);
  }

  /** They stay as ghosts and medals, and are not offered again. */
  declineToSign(results: readonly Result[]): void {
    for (const { file } of results) if (file) this.queueOptional(() => decline(file));
  }

  /** Call when the launch ends. */
  close(): void {
    const runs = [...this.recovered, ...this.runs];
    if (runs.length === 0) return;
    this.queueOptional(async () => {
      const cleared = runs.filter(({ name, isCleared }) => name !== undefined && isCleared);
      const tables = new Map(cleared.map((one) => [`${one.result.course.key} ${one.run.speed} ${one.name}`, one]));
      await failureOf(() => this.target.own().noteNamelessOwner());
      // A bettered record that cannot be removed does no harm, and goes with the next one.
      for (const saved of tables.values()) await failureOf(() => saved.removeBettered());
      if (tables.size > 0) await this.target.updateClub();
      markEnded(this.target.home, this.launch);
    });
  }

  /** A top ten that cannot be read may be mended, so it is taken to have room. */
  private placeFinder(): (result: Result) => { rank?: number; isEarned: boolean } {
    const table = attempt(() => this.target.topTen.read().rows);
    return (result) => {
      const mayEnter = this.target.mayEnterTopTen(result);
      const rank = mayEnter ? rankOf(result.score, table instanceof InputError ? [] : table) : undefined;
      return { rank: table instanceof InputError ? undefined : rank, isEarned: !!(result.isCleared || rank) };
    };
  }

  private savedRunsOf(results: readonly Result[]): SavedRun[] {
    return results.flatMap((result) => {
      const { speed, date, file = '' } = result;
      const [replay] = replaysOf([result]);
      return replay && speed && date ? new SavedRun(this.target, serialIn(file), { ...replay, speed, date }, file) : [];
    });
  }

  /** For a write whose failure loses no run, and so is not reported. */
  queueOptional(write: () => Promise<void>): void {
    this.queue(async () => void (await failureOf(write)), undefined);
  }
}
