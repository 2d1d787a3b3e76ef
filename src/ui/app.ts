import { InputError } from '../core/input-error';
import { type Config, KEY_ACTIONS, type KeyAction } from '../store/config/config';
import type { Setup } from '../store/config/load';
import type { Home } from '../store/home';
import type { ParSource } from '../workers/par-finder';
import type { Destinations } from './destinations';
import type { Key } from './kit/input';
import { Stage, type StageHost, type Way } from './kit/stage';
import { makeTheme, type Theme } from './kit/theme';

export interface Host extends StageHost {
  readonly pars: ParSource;
}

/** The stage with what our screens share: the player's settings and files, and the ways to each other. */
export class App extends Stage<Host> implements Setup {
  readonly home: Home;
  config: Config;
  /** Who is playing: from `--player`, or once the name has been asked. */
  player: string | undefined;
  /** Set from `routes.ts` before the first key is read. The first frame does not wait for it. */
  go!: Destinations;
  /** What was lost. It is printed once the terminal has been given back, and makes the exit status 1. */
  readonly partingWords: string[] = [];
  /** Printed on standard output at the end, to be copied. */
  readonly keepsakes: string[] = [];
  theme: Theme;
  private writes: Promise<void> = Promise.resolve();
  /** What to say of each write that is not done, should the program have to end without it. */
  private readonly unfinished = new Set<{ readonly loss: string }>();

  constructor({ home, config, player }: Setup, host: Host) {
    super(host);
    this.home = home;
    this.config = config;
    this.player = player;
    this.theme = this.themeOfConfig();
  }

  reconfigure(changes: Partial<Config>): void {
    this.config = { ...this.config, ...changes };
    this.theme = this.themeOfConfig();
  }

  /** What the player has bound a key to. */
  actionOf({ name }: Pick<Key, 'name'>): KeyAction | undefined {
    return KEY_ACTIONS.find((action) => this.config.keys[action].includes(name));
  }

  keysFor(...ways: Way[]): string[] {
    const isArrow = (name: string) => ['up', 'down', 'left', 'right'].includes(name);
    return ways.flatMap((way) => [way, ...this.config.keys[way].filter((name) => !isArrow(name))]);
  }

  showHelp(): void {
    this.top.pause?.();
    this.go.help();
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
    onDone: (problem: string | undefined) => void,
    loss = 'Your last change was not saved.',
  ): void {
    const entry = { loss };
    this.unfinished.add(entry);
    this.writes = this.writes.then(async () => {
      const problem = await task().catch((error: unknown) => {
        if (error instanceof InputError) return error.message;
        throw error;
      });
      this.unfinished.delete(entry);
      if (!this.isShutDown) onDone(problem ?? undefined);
      else if (problem) this.partingWords.push(`${loss} ${problem}`);
      this.redraw();
    });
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
    return [...new Set([...this.unfinished].map(({ loss }) => loss))];
  }

  protected isBound(name: string): boolean {
    return this.actionOf({ name }) !== undefined;
  }

  private themeOfConfig(): Theme {
    const { colours, unicode } = this.host.display.abilities;
    return makeTheme(this.config.theme, { colours, unicode: unicode && !this.config.ascii });
  }
}
