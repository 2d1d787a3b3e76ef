import { fitted } from '../../../core/text-cells';
import type { App } from '../../app';
import type { Activity, Guest } from '../../arcade-view';
import type { Canvas } from '../../kit/canvas';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen } from '../../kit/widgets/chrome';
import { settingsText } from '../course-caption';
import { RunView } from '../run-view/run-view';

/** Another guest's runs as they happen, one try after another. It only looks, so it can hold nobody up. */
export class WatchRunScene implements Scene {
  readonly about = { title: 'Watching', text: "Another guest's game, live. It follows them from one try to the next." };
  /** Under half a tick at any speed. */
  readonly tickPeriod = 40;
  private view: RunView | undefined;
  private activity: Activity | undefined;
  private shown = '';

  constructor(
    private readonly app: App,
    readonly name: string,
  ) {}

  get keys(): KeyTable {
    const { app, name } = this;
    const room = this.activity?.room;
    const watch = () => room && app.instead(() => app.go.watchRoom(room, name));
    return [{ keys: ['enter'], hint: 'watch the race', when: room !== undefined, run: watch }, app.backKey];
  }

  private get guest(): Guest | undefined {
    return this.app.host.arcade?.guests().find(({ name }) => name === this.name);
  }

  tick(): boolean {
    const activity = this.guest?.activity();
    return activity?.run?.pace !== this.view?.pace || this.stateOf(activity) !== this.shown;
  }

  refresh(): void {
    this.activity = this.guest?.activity();
    const pace = this.activity?.run?.pace;
    if (pace !== this.view?.pace) this.view = pace && new RunView(pace);
    if (pace) this.view?.runGhosts(pace.runner.trace.time);
    this.shown = this.stateOf(this.activity);
  }

  draw(canvas: Canvas): void {
    const { view, activity, name } = this;
    const hints = hintsOf(this.keys);
    // The board is hidden in a pause here too, or a second window would be free time to plan in.
    if (view && !activity?.run?.isPaused) {
      const { runner, speed } = view.pace;
      const lead = `Watching ${fitted(name, 30)}`;
      view.draw(canvas, { aside: settingsText(runner.course, speed), lead, hints: () => hints, hintsOnMap: 'always' });
      return;
    }
    const doing = !activity ? 'has left' : view ? 'has paused' : `is ${activity.text}`;
    drawScreen(canvas, 'Watching', name, hints);
    canvas.centred(
      (canvas.height >> 1) - 1,
      [fitted(name, 30), canvas.theme.heading],
      [` ${doing}.`, canvas.theme.text],
    );
    if (activity) canvas.centred((canvas.height >> 1) + 1, ['Their next run will show here.', canvas.theme.muted]);
  }

  private stateOf(activity: Activity | undefined): string {
    const runner = activity?.run?.pace.runner;
    return [activity?.text, activity?.run?.isPaused, runner?.trace.time, runner?.rewinds].join();
  }
}
