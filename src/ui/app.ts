import { InputError } from '../core/input-error';
import { fitted } from '../core/text-cells';
import type { Clock } from '../core/tick-loop';
import { rulesOf } from '../mazer/rules/course';
import { type Config, KEY_ACTIONS, type KeyAction } from '../store/config/config';
import type { Setup } from '../store/config/load';
import type { Files } from '../store/files';
import { GuestMaps } from '../store/guest-maps';
import type { Home } from '../store/home';
import { type RecordBook, Records, type ScanFolder, scanWith } from '../store/results/results';
import type { ParSource } from '../workers/par-finder';
import type { ThreadPools } from '../workers/thread-pools';
import type { ArcadeView } from './arcade-view';
import type { Destinations } from './destinations';
import { ChoiceScene } from './kit/dialogs/choice';
import { type Prompt, PromptScene } from './kit/dialogs/prompt';
import type { Key } from './kit/input';
import type { Binding } from './kit/keys';
import { Stage, type StageHost, type Way } from './kit/stage';
import { makeTheme, type Theme } from './kit/theme';
import type { MenuItem } from './kit/widgets/list';

const SCAN_MILLISECONDS = 1000;

/** Scans the records' folders every second, for as long as a screen shows them. */
export class BookFollower {
  private isFollowing = false;
  private isScanning = false;
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly records: Records,
    private readonly clock: Clock,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  follow(isWanted: boolean): void {
    if (isWanted === this.isFollowing) return;
    this.isFollowing = isWanted;
    this.cancelTimer?.();
    if (isWanted) this.scan(true);
  }

  private scan(updatesClub: boolean): void {
    if (this.isScanning) return;
    this.isScanning = true;
    this.records
      .rescan({ updatesClub })
      .then((hasChanged) => {
        this.isScanning = false;
        if (!this.isFollowing) return;
        this.cancelTimer = this.clock.after(SCAN_MILLISECONDS, () => this.scan(false));
        if (hasChanged) this.onChange();
      })
      .catch(this.onError);
  }
}

/** What screens get in place of the process. Many `App`s may be given the same. */
export interface Services {
  readonly threads: ThreadPools;
  /** Without them the `App` is confined: it has its `Home`, but no way to name, list or show a path. */
  readonly files: Files | undefined;
  /** Set for a guest of an arcade. */
  readonly arcade?: ArcadeView;
  /** Told of each problem that `explain` keeps from the player. */
  onHiddenProblem?(problem: string): void;
  /** In place of a scan of its own on the records' thread. */
  readonly scan?: ScanFolder;
  /** As YYYY-MM-DD. */
  today(): string;
  freshSeed(): string;
}

export interface Host extends StageHost, Services {
  readonly pars: ParSource;
  /** Ends the `App` over a bug that was met outside a key or a tick: in a thread, or a write. */
  crash(error: unknown): void;
}

const SPARE_KEYS = { restart: 'ctrl-r', pause: 'ctrl-p', dash: 'ctrl-f', ghost: 'ctrl-g' };

const HOST_PROBLEM = 'The host has a problem with its files.';

/** The stage with what our screens share: the player's settings and files, and the ways to each other. */
export class App extends Stage<Host> {
  readonly files: Files | undefined;
  config: Config;
  readonly records: Records;
  /** What a guest draws, having no files. */
  readonly guestMaps: GuestMaps | undefined;
  /** Set from `routes.ts` as soon as the `App` is made. */
  go!: Destinations;
  /** What was lost. It is printed once the terminal has been given back, and makes the exit status 1. */
  readonly exitErrors: string[] = [];
  /** Printed on standard output at the end, to be copied. A later text replaces one with the same key. */
  readonly exitOutput = new Map<string, string>();
  theme: Theme;
  private readonly follower: BookFollower;
  /** What the drawing under way has asked for. */
  private bookUse: 'none' | 'read' | 'follow' = 'none';
  private writes: Promise<void> = Promise.resolve();
  /** What to say of each write that is not done, should the program have to end without it. */
  private readonly unfinished = new Set<{ readonly loss: string }>();

  constructor({ home, config, player }: Setup, host: Host) {
    super(host);
    this.files = host.files;
    this.guestMaps = host.files ? undefined : new GuestMaps(home);
    this.config = config;
    this.records = new Records(home, {
      player,
      scan: host.scan ?? scanWith((request) => host.threads.records.ask(request)),
      rulesAt: (difficulty) => rulesOf(this.config, difficulty),
      hasStarterTable: !host.arcade,
      queue: (write, loss) => this.write(write, () => {}, loss),
    });
    this.follower = new BookFollower(this.records, host.clock, () => this.redraw(), host.crash);
    this.theme = this.themeOfConfig();
  }

  get home(): Home {
    return this.records.home;
  }

  /**
   * The records, for a scene's `refresh`. While the drawings ask for them they follow the club's folder, and the screen
   * is drawn again when they change. With no club, only a screen that `needsScan` of all the replays starts one.
   */
  liveBook({ needsScan = false } = {}): RecordBook {
    if (this.bookUse !== 'follow') this.bookUse = needsScan || this.home.club ? 'follow' : 'read';
    return this.records.book;
  }

  override redraw(): void {
    // A frame that is skipped asks for nothing, and the last one stands.
    if (!this.host.display.isBehind) this.bookUse = 'none';
    super.redraw();
    if (this.bookUse === 'none') this.records.closeBook();
    this.follower.follow(this.bookUse === 'follow');
  }

  reconfigure(changes: Partial<Config>): void {
    this.config = { ...this.config, ...changes };
    this.theme = this.themeOfConfig();
  }

  /** An action's keys, less those that a screen has `taken`. One that is left with none has Ctrl and its usual letter. */
  keysOf(action: keyof typeof SPARE_KEYS, taken: readonly string[] = []): readonly string[] {
    const keys = this.config.keys[action].filter((name) => !taken.includes(name));
    return keys.length > 0 ? keys : [SPARE_KEYS[action]];
  }

  /** What the player has bound a key to. */
  actionOf({ name }: Pick<Key, 'name'>): KeyAction | undefined {
    return KEY_ACTIONS.find((action) => this.config.keys[action].includes(name));
  }

  keysFor(...ways: Way[]): string[] {
    const isArrow = (name: string) => ['up', 'down', 'left', 'right'].includes(name);
    return ways.flatMap((way) => [way, ...this.config.keys[way].filter((name) => !isArrow(name))]);
  }

  /** A row for a key table, or no row if the `App` is confined. */
  fileKey({ run, ...row }: Omit<Binding, 'run'> & { run(files: Files): void }): Binding[] {
    const { files } = this;
    return files ? [{ ...row, run: () => run(files) }] : [];
  }

  /** A question in a box, with a key for each answer. With no answers it is a message. */
  ask(title: string, paragraphs: readonly string[], answers?: readonly MenuItem[]): void {
    this.push(new ChoiceScene(this, title, paragraphs, answers));
  }

  /** Asks for one line of text. */
  prompt<Answer>(prompt: Prompt<Answer>): void {
    this.push(new PromptScene(this, prompt));
  }

  showHelp(): void {
    this.top.pause?.();
    this.go.help();
  }

  /** A problem with a file in the `Home`, as this player may see it. Its own words name paths. */
  explain(problem: string): string {
    if (this.files) return problem;
    this.host.onHiddenProblem?.(problem);
    return HOST_PROBLEM;
  }

  /** Rings the terminal's bell, if the player wants sound. */
  ring(): void {
    if (this.config.sound) this.host.display.ring();
  }

  /**
   * Runs writes one after another without holding up the screen, and before the program ends. `loss` is printed if
   * the program ends and this write has failed meanwhile, or is still waiting.
   */
  write(
    task: () => Promise<void>,
    onDone: (problem: string | undefined) => void = () => {},
    loss = 'Your last change was not saved.',
  ): void {
    const entry = { loss };
    this.unfinished.add(entry);
    this.writes = this.writes
      .then(async () => {
        const problem = await task().catch((error: unknown) => {
          if (error instanceof InputError) return this.explain(error.message);
          throw error;
        });
        this.unfinished.delete(entry);
        if (!this.isShutDown) onDone(problem ?? undefined);
        else if (problem) this.exitErrors.push(`${loss} ${problem}`);
        this.redraw();
      })
      .catch((error: unknown) => this.host.crash(error));
  }

  /** Settles when the writes are done, with those that they lead to. */
  async idle(): Promise<void> {
    for (let awaited: Promise<void> | undefined; awaited !== this.writes; ) {
      awaited = this.writes;
      await awaited;
    }
  }

  /** What would be lost if the program ended now. */
  get losses(): string[] {
    return [...new Set([...this.records.saves.losses, ...[...this.unfinished].map(({ loss }) => loss)])];
  }

  override shutDown(): void {
    super.shutDown();
    this.follower.follow(false);
    this.records.saves.close();
  }

  /** A race that is about to start, for a guest who is elsewhere and not in the middle of a run. */
  protected get announcement(): string | undefined {
    const { arcade } = this.host;
    const starting = arcade?.rooms.starting ?? [];
    if (!arcade || starting.length === 0) return undefined;
    const { room: own, isAtRoom, run } = arcade.me.activity();
    const room = starting.find((other) => !own || other === own);
    if (!room || isAtRoom || (run?.clock.isRunning && !run.isOver)) return undefined;
    const whose = own ? 'Your' : `${fitted(room.opener?.name ?? '', 16)}'s`;
    return `${whose} race starts in ${room.secondsLeft} s.${own ? '' : ' To join, press V on the menu.'}`;
  }

  protected isBound(name: string): boolean {
    return this.actionOf({ name }) !== undefined;
  }

  private themeOfConfig(): Theme {
    const { colours, unicode } = this.host.display.abilities;
    return makeTheme(this.config.theme, { colours, unicode: unicode && !this.config.ascii });
  }
}
