import type { Board } from '../../core/board';
import { attempt, InputError } from '../../core/input-error';
import { graphemes } from '../../core/text-cells';
import type { Drawing } from '../../mazer/map/edit/drawing';
import { readName } from '../../mazer/results/player';
import { isMazeName } from '../../store/club-maps';
import { GUEST_MAP_LIMITS } from '../../store/guest-maps';
import type { App } from '../app';
import { type Notice, problemNotice } from '../kit/widgets/chrome';

const UNNAMED = 'untitled';

/** A guest's side of `MapDocument`: the map has a name and no path, and every change is kept as it is made. */
export class GuestDocument {
  readonly isChanged = false;
  readonly shortPath = 'kept as you draw';
  private kept: Board;

  constructor(
    private readonly app: App,
    private readonly drawing: Drawing,
    private readonly tell: (notice: Notice) => void,
    public name: string,
    private readonly slot: number,
  ) {
    this.kept = drawing.board;
  }

  get isDraftStale(): boolean {
    return this.kept !== this.drawing.board;
  }

  /** Returns the reason if it could not. */
  keepDraft(isForced = false): string | undefined {
    if (!this.isDraftStale && !isForced) return undefined;
    const { slot, name, app } = this;
    this.kept = this.drawing.board;
    const outcome = attempt(() => app.guestMaps?.keep({ slot, name, board: this.kept }));
    return outcome instanceof InputError ? app.explain(outcome.message) : undefined;
  }

  save(then?: () => void): void {
    if (this.name === UNNAMED || isMazeName(this.name)) this.saveAs(then);
    else {
      const problem = this.keepDraft(true);
      this.tell(problem ? problemNotice(`Not saved. ${problem}`) : { text: `Saved as ${this.name}.`, tone: 'good' });
      if (!problem) then?.();
    }
  }

  saveAs(then?: () => void): void {
    const use = (name: string) => {
      this.name = name;
      this.save(then);
    };
    const read = (typed: string) => graphemes(readName(typed)).slice(0, GUEST_MAP_LIMITS.nameLength).join('');
    const note = 'The others will see this name, once you have cleared the map and shared it.';
    this.app.prompt({ title: "The map's name", note, offer: '', read, use });
  }
}
