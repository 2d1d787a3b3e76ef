import type { Connection, ServerChannel } from 'ssh2';
import type { Size } from '../ui/kit/canvas';

/** All that we take from a guest's environment. It only chooses colours and characters. */
const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
const LONGEST_VALUE = 100;

/** A guest's terminal, as their client has described it. */
export interface RemoteTerminal {
  readonly channel: ServerChannel;
  readonly environment: NodeJS.ProcessEnv;
  size: Size;
  onResize?: () => void;
}

export interface SessionListener {
  onTerminal(terminal: RemoteTerminal): void;
  /** It asked for something else. `channel` is there if it can be told. */
  onRefusal(reason: string, channel?: ServerChannel): void;
}

/** Takes one session with a terminal and a shell. Ssh2 itself refuses forwarding, since nothing listens for it. */
export function awaitTerminal(client: Connection, { onTerminal, onRefusal }: SessionListener): void {
  client.once('session', (acceptSession) => {
    const session = acceptSession();
    const environment: NodeJS.ProcessEnv = {};
    let size: Size | undefined;
    let terminal: RemoteTerminal | undefined;
    let isTaken = false;
    const take = (use: () => void) => {
      if (!isTaken) use();
      isTaken = true;
    };
    session.on('env', (accept, reject, { key, val }) => {
      if (VARIABLES.includes(key)) environment[key] = String(val).slice(0, LONGEST_VALUE);
      (VARIABLES.includes(key) ? accept : reject)?.();
    });
    session.on('pty', (accept, _reject, info) => {
      environment.TERM = String((info as { term?: string }).term ?? '').slice(0, LONGEST_VALUE);
      size = { width: info.cols, height: info.rows };
      accept?.();
    });
    session.on('window-change', (accept, _reject, { cols, rows }) => {
      size &&= { width: cols, height: rows };
      if (terminal && size) terminal.size = size;
      terminal?.onResize?.();
      accept?.();
    });
    session.on('exec', (accept) =>
      take(() => onRefusal('This arcade runs no commands. Leave the command out, and play.', accept())),
    );
    session.on('subsystem', (_accept, reject) => {
      reject?.();
      take(() => onRefusal('This arcade has no files to copy.'));
    });
    session.on('shell', (accept) =>
      take(() => {
        const channel: ServerChannel | undefined = accept();
        if (!channel) return;
        if (!size) onRefusal('Mazer needs a terminal. Add -t to the ssh command.', channel);
        else if (environment.TERM === 'dumb')
          onRefusal('TERM=dumb cannot move the cursor. Use another terminal.', channel);
        else {
          // Many clients send no locale, and nearly all of those have UTF-8.
          environment.LANG ||= 'C.UTF-8';
          terminal = { channel, environment, size };
          onTerminal(terminal);
        }
      }),
    );
  });
}
