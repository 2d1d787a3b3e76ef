import { counted, grouped } from '../../core/text';
import { fitted } from '../../core/text-cells';
import { readName } from '../../mazer/results/player';
import type { Result } from '../../mazer/results/result';
import type { App } from '../app';
import { PromptScene } from '../kit/dialogs/prompt';
import type { KeyTable } from '../kit/keys';
import { confirmName } from '../mazer/confirm-name';

const describe = ({ score, course }: Result): string => `${grouped(score)} on ${fitted(course?.name ?? '', 20)}`;

/** The splash's offer to sign the runs that an earlier launch left with no name. */
export class SignOffer {
  private runs: Result[] = [];
  /** Those that earned a place, highest first. */
  private placed: Result[] = [];

  constructor(private readonly app: App) {
    app.records
      .leftUnsigned()
      .then(({ all, placed }) => {
        [this.runs, this.placed] = [all, placed.sort((one, other) => other.score - one.score)];
        if (all.length > 0) app.redraw();
      })
      .catch(app.host.crash);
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

  private ask(): void {
    const { app, runs, placed } = this;
    const decline = () => {
      app.pop();
      app.records.declineToSign(runs);
      [this.runs, this.placed] = [[], []];
    };
    const sign = (name: string) => {
      app.records.signLeft(name, runs);
      [this.runs, this.placed] = [[], []];
      app.go.topTen();
    };
    app.push(
      new PromptScene(app, {
        title: 'Your full name',
        note: `It goes on ${counted(placed.length, 'run')} from ${placed[0].date}: ${placed.slice(0, 4).map(describe).join(', ')}${placed.length > 4 ? '…' : '.'}`,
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
