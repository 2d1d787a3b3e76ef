import { attempt, InputError } from '../../../core/input-error';
import { counted } from '../../../core/text';
import type { Speed } from '../../../mazer/rules/rules';
import type { Replay } from '../../../mazer/run/replay';
import { Filing } from '../../../store/records/filing';
import type { App } from '../../app';

/** Saves one finished run without holding up the screen, and sees that a failure is never silent. */
export class RunSaver {
  /** The name that it is saved under, or is being. */
  name: string | undefined;
  problem: string | undefined;
  /** How many saves have ended, well or not. */
  savesDone = 0;
  private savesBegun = 0;
  private readonly filing: Filing;
  private readonly expectedRank: number | InputError | undefined;
  private partingWord: string | undefined;

  constructor(
    private readonly app: App,
    private readonly replay: Replay & { readonly speed: Speed },
  ) {
    this.filing = new Filing(app.home, replay);
    this.expectedRank = attempt(() => this.filing.expectedRank());
  }

  get isSaving(): boolean {
    return this.savesDone < this.savesBegun;
  }

  /** A table that cannot be read may be mended, so it is taken to have room. */
  get mayMakeTopTen(): boolean {
    return this.expectedRank !== undefined && this.replay.score > 0;
  }

  /** Its rank in the top ten, or the one that it would take if it had a name. */
  get topTenRank(): number | undefined {
    const isSettled = this.name !== undefined && !this.isSaving;
    return isSettled || this.expectedRank instanceof InputError ? this.filing.topTenRank : this.expectedRank;
  }

  /** Again, it does what failed before. Under another name, it moves the run to that player. */
  save(name: string | undefined): void {
    const { app, replay } = this;
    const loss = `Not saved: ${counted(replay.score, 'point')} on ${replay.name}${name ? `, by ${name}` : ''}.`;
    this.name = name;
    const number = ++this.savesBegun;
    const save = async () => {
      this.setPartingWord(undefined);
      await this.filing.save(name).catch((error: unknown) => {
        // A later save will try every part again, and has the last word.
        if (!(error instanceof InputError) || number === this.savesBegun) throw error;
      });
    };
    const done = (problem: string | undefined) => {
      this.savesDone++;
      this.problem = problem;
      this.setPartingWord(problem && `${loss} ${problem}`);
    };
    app.write(save, done, loss);
  }

  /** The player may have seen the failure and left, so it is said again at the end, unless a later try works. */
  private setPartingWord(word: string | undefined): void {
    const { exitErrors } = this.app;
    if (this.partingWord) exitErrors.splice(exitErrors.indexOf(this.partingWord), 1);
    if (word) exitErrors.push(word);
    this.partingWord = word;
  }
}
