import { type AddressInfo, createServer, type Socket, type Server as TcpServer } from 'node:net';
import type { Algorithms, Connection, ServerChannel } from 'ssh2';
import { quoted } from '../core/text';
import type { Clock } from '../core/tick-loop';
import { ssh2 } from './credentials';
import type { Limits } from './limits';

/** How long a client gets to take its last words and go by itself. */
const LINGER_MILLISECONDS = 2000;

// The types are for ssh2 1.15, and do not know that it takes patterns.
const ALGORITHMS = {
  // These cost 25 to 100 times more than curve25519, and a client may ask for a new exchange at any time.
  kex: { remove: [/^diffie-hellman/, /nistp(384|521)/] },
  // OpenSSH would choose this cipher, which ssh2 runs at several times the cost of AES.
  cipher: { remove: [/^chacha20/] },
} as unknown as Algorithms;

export type Log = (event: 'arrived' | 'left' | 'refused' | 'note' | 'closing' | 'error', text?: string) => void;

/** One TCP connection, and the limits on it. */
export class TcpClient {
  readonly address: string;
  /** Logged when the connection closes, unless it was admitted. */
  refusal: { readonly who?: string; readonly reason: string } | undefined;
  client: Connection | undefined;
  private dismiss: ((reason: string, words: string) => void) | undefined;
  private cancelTimer: () => void;
  private isHangingUp = false;
  private allowance: number;
  private allowanceAt: number;

  constructor(
    readonly socket: Socket,
    private readonly limits: Limits,
    private readonly clock: Clock,
  ) {
    this.address = socket.remoteAddress?.replace(/^::ffff:/, '') ?? 'nowhere';
    [this.allowance, this.allowanceAt] = [limits.burstBytes, clock.now()];
    this.cancelTimer = clock.after(limits.loginSeconds * 1000, () => {
      this.refusal ??= { reason: `No game within ${limits.loginSeconds} seconds.` };
      this.hangUp();
    });
    socket.once('close', () => this.cancelTimer());
  }

  get isAdmitted(): boolean {
    return this.dismiss !== undefined;
  }

  admit(dismiss: (reason: string, words: string) => void): void {
    this.dismiss = dismiss;
    if (!this.isHangingUp) this.cancelTimer();
  }

  /** A client whose channel has been ended goes by itself, with its exit status. Any other is told to. */
  hangUp(endedChannel?: ServerChannel): void {
    if (this.isHangingUp || this.socket.destroyed) return;
    this.isHangingUp = true;
    this.cancelTimer();
    this.cancelTimer = this.clock.after(LINGER_MILLISECONDS, () => this.socket.destroy());
    if (!endedChannel) (this.client ?? this.socket).end();
  }

  /** It counts all that is sent, since there are other things to flood a server with than keys. */
  count(bytes: number): void {
    const { limits, socket } = this;
    const now = this.clock.now();
    const earned = ((now - this.allowanceAt) * limits.bytesPerSecond) / 1000;
    [this.allowance, this.allowanceAt] = [Math.min(limits.burstBytes, this.allowance + earned) - bytes, now];
    if (this.allowance >= 0 && socket.writableLength <= limits.unsentBytes) return;
    const reason = 'Far more was sent than a keyboard sends, so the visit has ended.';
    this.refusal ??= { reason };
    socket.pause();
    if (this.dismiss) this.dismiss('too much input', reason);
    else this.hangUp();
  }
}

/** Takes connections, within the limits on unfinished logins, and hands them on as SSH clients. */
export class Listener {
  private readonly server: TcpServer;
  /** By the client's address and port. */
  private readonly links = new Map<string, TcpClient>();

  /** When the last connection in the queue is let through. */
  private lastTurn = -Infinity;

  constructor(
    hostKey: string,
    private readonly limits: Limits,
    private readonly clock: Clock,
    private readonly log: Log,
    onClient: (client: Connection, link: TcpClient) => void,
  ) {
    const { Server } = ssh2();
    const ssh = new Server({ hostKeys: [hostKey], algorithms: ALGORITHMS, ident: 'Mazer' }, (client, { ip, port }) => {
      const link = this.links.get(`${ip} ${port}`);
      // With no listener, one reset connection would end the process.
      client.on('error', () => link?.socket.destroy());
      if (!link) return void client.end();
      link.client = client;
      onClient(client, link);
    });
    // Nagle's algorithm would hold a frame back for up to 40 ms.
    this.server = createServer({ noDelay: true }, (socket) => {
      const link = this.take(socket);
      if (!link) return;
      this.lastTurn = Math.max(clock.now(), this.lastTurn + 1000 / limits.loginsPerSecond);
      clock.after(this.lastTurn - clock.now(), () => {
        if (!socket.writable) return;
        ssh.injectSocket(socket);
        socket.on('data', ({ length }) => link.count(length));
      });
    });
  }

  /** Gives the port, which for 0 is any that is free. */
  listen(host: string, port: number): Promise<number> {
    const { server } = this;
    return new Promise((resolve, reject) => {
      server.once('error', reject).listen(port, host, () => {
        server.off('error', reject).on('error', ({ message }) => this.log('error', message));
        resolve((server.address() as AddressInfo).port);
      });
    });
  }

  close(): Promise<void> {
    for (const link of this.links.values()) link.hangUp();
    return new Promise((resolve) => this.server.close(() => resolve()));
  }

  private take(socket: Socket): TcpClient | undefined {
    const { limits, links } = this;
    const id = `${socket.remoteAddress} ${socket.remotePort}`;
    const link = new TcpClient(socket, limits, this.clock);
    const logins = [...links.values()].filter(({ isAdmitted }) => !isAdmitted);
    socket.on('error', () => socket.destroy());
    socket.once('close', () => {
      if (links.get(id) === link) links.delete(id);
      const { refusal, address } = link;
      if (!refusal || link.isAdmitted) return;
      const who = refusal.who === undefined ? '' : `${quoted(refusal.who, 60)} `;
      this.log('refused', `${who}from ${address}: ${refusal.reason}`);
    });
    const fromHere = logins.filter(({ address }) => address === link.address).length;
    if (logins.length < limits.logins && fromHere < limits.loginsPerAddress) {
      links.set(id, link);
      return link;
    }
    link.refusal = { reason: 'Too many logins are under way. Try again in a minute.' };
    socket.write(`${link.refusal.reason}\r\n`);
    socket.destroySoon();
    return undefined;
  }
}
