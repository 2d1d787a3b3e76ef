import { counted, grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { readName } from '../../mazer/results/player';
import type { SavedRun } from '../../store/results/results';
import type { App } from '../app';
import { PromptScene } from '../kit/dialogs/prompt';
import type { KeyTable } from '../kit/keys';
import { confirmName } from '../mazer/confirm-name';

const describe = ({ run }: SavedRun): string => `${grouped(run.score)} on ${fitted(run.name, 20)}`;

/** The splash's offer to sign the runs that an earlier launch left with no name. */
export class SignOffer {
  private runs: SavedRun[];

  constructor(private readonly app: App) {
    this.runs = app.records.leftUnsigned();
  }

  get line(): string | undefined {
    const [best, ...others] = this.placed;
    if (!best) return undefined;
    return others.length === 0
      ? `Your ${describe(best)} has no name on it. Press S to sign it.`
      : `Your ${describe(best)} and ${others.length} more have no name. Press S to sign them.`;
  }

  get keys(): KeyTable {
    return this.runs.length > 0
      ? [{ keys: ['s'], help: 'sign the runs that have no name', run: () => this.ask() }]
      : [];
  }

  /** Highest first. */
  private get placed(): SavedRun[] {
    return this.runs.filter(({ earnsPlace }) => earnsPlace).sort((one, other) => other.run.score - one.run.score);
  }

  private ask(): void {
    const { app, runs, placed } = this;
    const decline = () => {
      app.pop();
      app.records.declineToSign(runs);
      this.runs = [];
    };
    const sign = (name: string) => {
      app.records.sign(name, runs);
      this.runs = [];
      app.go.topTen();
    };
    app.push(
      new PromptScene(app, {
        title: 'Your full name',
        note: `It goes on ${counted(placed.length, 'run')} from ${placed[0].run.date}: ${placed.map(describe).join(', ')}.`,
        offer: app.records.player ?? '',
        read: readName,
        use: (name) =>
          confirmName(
            app,
            name,
            () => sign(name),
            () => this.ask(),
          ),
        keys: [{ keys: ['ctrl-x'], hint: 'never ask again', run: decline }],
      }),
    );
  }
}
