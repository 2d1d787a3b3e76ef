import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseMap } from '../../src/mazer/map/check';
import { loadSetup } from '../../src/store/config/load';
import { LOCAL_FILES } from '../../src/store/files';
import { parNow } from '../../src/store/par-table';
import { today } from '../../src/system/clock';
import { freshSeed } from '../../src/system/ids';
import { App } from '../../src/ui/app';
import { characterKey, namedKey } from '../../src/ui/kit/input';
import { SplashScene } from '../../src/ui/menu/splash';
import { routesFor } from '../../src/ui/routes';
import { makeThreadPools } from '../../src/workers/thread-pools';
import { scratch } from './cli';
import { FakeClock } from './clock';

const pars = new Map();

/** The real solver, on this thread. */
export function parOf(board, rules) {
  const key = board.width + Buffer.from(board.cells).toString('latin1') + JSON.stringify(rules);
  if (!pars.has(key)) pars.set(key, parNow(board, rules));
  return pars.get(key);
}

/** Starting a thread costs more than most tests do. So all share them, and a job starts only once its test waits. */
const threads = makeThreadPools({ par: 1, chance: 1, odds: 2 });
for (const pool of Object.values(threads)) {
  const run = pool.run.bind(pool);
  pool.run = (...job) => {
    const start = setImmediate(() => (cancel = run(...job)));
    let cancel = () => clearImmediate(start);
    return () => cancel();
  };
}

/** The whole app with a pretend terminal and clock, and a home of its own. */
export class TestApp {
  exits = [];
  rings = 0;
  wipes = 0;

  constructor({
    files = {},
    folder = scratch(files),
    width = 80,
    height = 24,
    colours = 256,
    unicode = true,
    flags = {},
    solver = parOf,
    isConfined = false,
    services = {},
    clock = new FakeClock(),
  } = {}) {
    this.clock = clock;
    this.folder = folder;
    this.display = {
      size: { width, height },
      abilities: { colours, unicode },
      show: (frame, { unicode: isUnicode }) => {
        this.isUnicode = isUnicode;
        this.frame = frame;
      },
      forgetContents: () => this.wipes++,
      ring: () => this.rings++,
    };
    const leave = (how) => () => {
      this.exits.push(how);
      this.app.shutDown();
    };
    this.app = new App(loadSetup(flags, folder), {
      display: this.display,
      clock: this.clock,
      pars: { parOf: solver },
      threads,
      files: isConfined ? undefined : LOCAL_FILES,
      today,
      freshSeed,
      ...services,
      crash: (error) => {
        throw error;
      },
      quit: leave('quit'),
      interrupt: leave('interrupt'),
      suspend: () => this.app.pause(),
    });
    this.app.go = routesFor(this.app);
    this.open(new SplashScene(this.app));
    onTestFinished(async () => {
      this.app.shutDown();
      await this.app.idle();
    });
  }

  get text() {
    return this.frame.toString();
  }

  /** The text on one line, for a message that wraps where a long path leaves it. */
  get words() {
    return this.text.replace(/\s+/g, ' ');
  }

  get lines() {
    return this.text.split('\n');
  }

  styleAt(x, y) {
    return this.frame.styles[y * this.frame.width + x];
  }

  read(name) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  open(scene) {
    this.app.push(scene);
    this.app.redraw();
    return this;
  }

  go(destination, ...details) {
    this.app.go[destination](...details);
    this.app.redraw();
    return this;
  }

  /** Clicks on the first place where a text stands. */
  click(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`no ${text} to click on in:\n${this.text}`);
    return this.mouse('press', this.lines[y].indexOf(text), y);
  }

  play(mapText) {
    return this.go('play', { name: 'test', board: parseMap(mapText, 'test') });
  }

  /** Each is one character, or the name of a key. */
  press(...keys) {
    for (const key of keys) this.app.handle([[...key].length === 1 ? characterKey(key) : namedKey(key)]);
    return this;
  }

  type(text) {
    return this.press(...text);
  }

  mouse(action, x, y, isRightButton = false) {
    this.app.handle([{ kind: 'mouse', action, x, y, isRightButton }]);
    return this;
  }

  wait(milliseconds) {
    this.clock.advance(milliseconds);
    return this;
  }

  ticks(count) {
    return this.wait(200 * count);
  }

  resize(width, height) {
    this.display.size = { width, height };
    this.app.redraw();
    return this;
  }

  async saved() {
    await this.app.idle();
    return this;
  }
}
