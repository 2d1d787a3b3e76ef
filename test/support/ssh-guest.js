// Plain JavaScript, because the benchmark runs it without a compiler.
import xterm from '@xterm/headless';
import ssh2 from 'ssh2';
import { sleep } from './pty.js';

export const newKey = () => ssh2.utils.generateKeyPairSync('ed25519').private;

/** Logs in to an arcade on loopback. Rejects with what the server said, if it is turned away. */
export function logIn(port, username, { password, pin, typedName, ...options } = {}) {
  const client = new ssh2.Client();
  const said = [];
  return new Promise((resolve, reject) => {
    const refused = () => reject(new Error(`refused: ${said.join(' ')}`));
    client.on('keyboard-interactive', (_title, instructions, _language, prompts, answer) => {
      said.push(instructions, ...prompts.map(({ prompt }) => prompt));
      answer(
        prompts.map(
          ({ prompt }) => (prompt.startsWith('PIN') ? pin : /name/.test(prompt) ? typedName : password) ?? '',
        ),
      );
    });
    client
      .on('ready', () => resolve(client.setNoDelay(true)))
      .on('error', refused)
      .on('close', refused);
    client.connect({ host: '127.0.0.1', port, username, tryKeyboard: true, ...options });
  });
}

export const openShell = (client, { term = 'xterm-256color', cols = 80, rows = 24, env } = {}) =>
  new Promise((resolve, reject) =>
    client.shell({ term, cols, rows }, { env }, (error, channel) => (error ? reject(error) : resolve(channel))),
  );

/** A guest with an emulator for a screen, which answers questions as a terminal does. */
export class SshGuest {
  output = '';

  static async enter(port, name, { window = {}, delay = 0, ...options } = {}) {
    const client = await logIn(port, name, options);
    return new SshGuest(client, await openShell(client, window), window, delay);
  }

  /** `delay` is the round trip, in milliseconds. */
  constructor(client, channel, { cols, rows }, delay) {
    Object.assign(this, { client, channel, delay });
    this.terminal = new xterm.Terminal({ cols: cols || 80, rows: rows || 24, allowProposedApi: true });
    this.terminal.onData((answer) => this.send(answer));
    channel.setEncoding('utf8').on('data', (text) => {
      this.output += text;
      this.terminal.write(text, () => {
        this.knownText = undefined;
        this.onFrame?.();
      });
    });
    this.exited = new Promise((done) =>
      channel.on('exit', (status) => (this.status = status)).on('close', () => this.terminal.write('', done)),
    );
    // As the real client does.
    this.exited.then(() => client.end());
  }

  /** Read again only after a change, since a test asks hundreds of times while it waits. */
  get text() {
    const { active } = this.terminal.buffer;
    this.knownText ??= Array.from({ length: this.terminal.rows }, (_, y) =>
      active
        .getLine(active.baseY + y)
        .translateToString()
        .trimEnd(),
    ).join('\n');
    return this.knownText;
  }

  send(text) {
    const write = () => this.channel.writable && this.channel.write(text);
    if (this.delay > 0) setTimeout(write, this.delay);
    else write();
  }

  async until(wanted) {
    const holds = () => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    for (const deadline = Date.now() + 20_000; !holds(); await sleep(15)) {
      if (Date.now() > deadline) throw new Error(`never saw ${wanted}; the screen was:\n${this.text}`);
    }
    return this;
  }

  press(keys, wanted) {
    this.send(keys);
    return this.until(wanted);
  }
}
