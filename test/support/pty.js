// Plain JavaScript, because the benchmark and the picture script run it without a compiler.
import { readSync } from 'node:fs';
import { join, resolve } from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const ROOT = resolve(import.meta.dirname, '../..');
export const PROGRAM = join(ROOT, 'dist/mazer.cjs');

/** For Node, to start the program sooner in tests. The benchmark starts it as a user does. */
export const QUICKLY = process.env.VITEST ? ['--require', join(ROOT, 'test/support/quick-start.cjs')] : [];

export const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', enter: '\r', escape: '\x1b' };

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

function restOf(descriptor) {
  const bytes = Buffer.alloc(2 ** 17);
  let length = 0;
  try {
    for (let count = 1; count > 0; length += count) count = readSync(descriptor, bytes, length, bytes.length - length);
  } catch {
    // A terminal that has no more to give says so with an error.
  }
  return bytes.toString('utf8', 0, length);
}

/** A program on a real pseudo-terminal, with an emulator to read its screen. */
export class Pty {
  output = '';

  constructor(command, { folder, columns = 80, rows = 24, env = {} }) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const environment = { PATH: process.env.PATH, HOME: folder, MAZER_HOME: folder, LANG: 'C.UTF-8', ...env };
    const name = env.TERM ?? 'xterm-256color';
    this.startedAt = performance.now();
    this.child = pty.spawn(command[0], command.slice(1), { name, cols: columns, rows, cwd: folder, env: environment });
    const show = (data) => {
      this.output += data;
      this.terminal.write(data, () => (this.knownLines = undefined));
    };
    this.child.onData(show);
    // Once the program has ended, Node and node-pty each close the terminal without reading the rest.
    const { _socket: socket, fd } = this.child;
    const destroy = socket.destroy.bind(socket);
    socket.destroy = (...reasons) => {
      if (!socket.destroyed && fd >= 0) show(restOf(fd));
      return destroy(...reasons);
    };
    this.exited = new Promise((done) =>
      this.child.onExit((status) => {
        this.hasExited = true;
        this.terminal.write('', () => done(status));
      }),
    );
  }

  static mazer(args, options) {
    return new Pty([process.execPath, ...QUICKLY, PROGRAM, ...args], options);
  }

  /** Read again only after a change, since a test asks hundreds of times while it waits. */
  get lines() {
    const buffer = this.terminal.buffer.active;
    this.knownLines ??= Array.from({ length: this.terminal.rows }, (_, y) =>
      (buffer.getLine(buffer.baseY + y)?.translateToString() ?? '').trimEnd(),
    );
    return this.knownLines;
  }

  get text() {
    return this.lines.join('\n');
  }

  cell(x, y) {
    const buffer = this.terminal.buffer.active;
    return buffer.getLine(buffer.baseY + y).getCell(x);
  }

  send(text) {
    this.child.write(text);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.knownLines = undefined;
    try {
      this.child.resize(columns, rows);
    } catch (error) {
      // The terminal closes a moment before the program's exit is reported.
      if (!/EBADF/.test(error.message)) throw error;
    }
  }

  /** Waits for a text or pattern on the screen, or for a function to hold. */
  async until(wanted, patience = 20_000) {
    const holds =
      typeof wanted === 'function' ? wanted : () => (wanted.test ? wanted.test(this.text) : this.text.includes(wanted));
    for (const deadline = Date.now() + patience; !holds(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`never saw ${wanted}; the screen was:\n${this.text}`);
    }
  }

  async press(keys, wanted) {
    this.send(keys);
    await this.until(wanted);
  }

  async end() {
    if (!this.hasExited) this.child.kill('SIGKILL');
    await this.exited;
  }
}
