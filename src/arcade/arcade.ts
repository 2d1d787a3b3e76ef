import { join } from 'node:path';
import type { Connection, ServerChannel } from 'ssh2';
import { attempt, InputError } from '../core/input-error';
import { remember } from '../core/remember';
import { counted, quoted } from '../core/text';
import type { Clock } from '../core/tick-loop';
import { Room, Rooms } from '../mazer/race/room';
import { playerKey } from '../mazer/results/player';
import type { Setup } from '../store/config/load';
import { CupFolder } from '../store/cups';
import { scanWith } from '../store/results/results';
import { today } from '../system/clock';
import { freshSeed } from '../system/ids';
import { makeThreadPools } from '../workers/thread-pools';
import { Guesses, loadHostKey } from './credentials';
import { GuestBook, guestSetup } from './guest-book';
import type { Limits } from './limits';
import { Listener, type Log, type TcpClient } from './listener';
import { Login, type LoginRules, REMOVED } from './login';
import { awaitTerminal, type RemoteTerminal } from './remote-terminal';
import { sharingClubScans } from './shared-scans';
import { StatusReporter } from './status';
import { type SharedServices, Visit } from './visit';
import { FairShare } from './work-budget';

const HOST_PROBLEM = 'The host has a problem with its files. Please tell them.';
const MOST_PROBLEMS_REMEMBERED = 1000;
const CUPS_TO_REOPEN = 5;

export interface ArcadeOptions {
  /** What every guest starts from, with the arcade's club. */
  readonly setup: Setup;
  /** For the host key and the guests' folders. */
  readonly folder: string;
  readonly password?: string;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly log: Log;
}

/** The server: who gets in, and who is here. */
export class Arcade {
  readonly fingerprint: string;
  readonly listener: Listener;
  /** By player key. */
  private readonly visits = new Map<string, Visit>();
  private readonly departures = new Set<Promise<void>>();
  private readonly rules: LoginRules;
  private readonly shared: SharedServices;
  private readonly problemsLogged = new Map<string, true>();
  private readonly status: StatusReporter;
  private isClosing = false;
  private cupWrites = Promise.resolve();

  constructor(private readonly options: ArcadeOptions) {
    const { folder, password, limits, clock, log } = options;
    const hostKey = loadHostKey(join(folder, 'host-key'));
    const threads = makeThreadPools({ par: 1, chance: 1, odds: 1 });
    this.fingerprint = hostKey.fingerprint;
    this.rules = {
      book: new GuestBook(join(folder, 'guests'), limits.ownedNames),
      password,
      passwordGuesses: new Guesses(limits.passwords, clock),
      pinGuesses: new Guesses(limits.pins, clock),
      limits,
    };
    const scan = sharingClubScans(scanWith((request) => threads.records.ask(request)));
    this.shared = {
      clock,
      limits,
      threads,
      scan,
      today,
      freshSeed,
      onHiddenProblem: (problem) => this.logOnce(problem),
      share: new FairShare(clock),
      rooms: this.openRooms(),
      guests: () => [...this.visits.values()],
    };
    const status = () => ({ club: options.setup.home.club, here: [...this.visits.values()].map(({ name }) => name) });
    this.status = new StatusReporter(folder, clock, status, () => this.dismissRemoved());
    this.listener = new Listener(hostKey.text, limits, clock, log, (client, link) => this.greet(client, link));
  }

  /** Tells the guests, waits for their saves, and gives their terminals back. */
  async close(): Promise<void> {
    this.isClosing = true;
    for (const visit of this.visits.values()) visit.dismiss('closing', 'The arcade is closing.');
    for (const room of this.shared.rooms.list) room.abandon();
    await Promise.all([...this.departures, this.cupWrites]);
    this.status.stop();
    await this.listener.close();
    await Promise.all(Object.values(this.shared.threads).map((pool) => pool.close()));
  }

  /** Today's cups that are not finished are open again, for their racers to come back to. */
  private openRooms(): Rooms {
    const { folder, setup, clock } = this.options;
    const cups = new CupFolder(folder);
    const rooms = new Rooms({
      onCall: () => {
        for (const visit of this.visits.values()) if (!visit.activity().isAtRoom) visit.redraw();
      },
      onRound: ({ cup, settings }) => {
        const save = () => cups.save(cup, settings.speed, today());
        this.cupWrites = this.cupWrites
          .then(save)
          .catch((error) => this.logOnce(`a cup was not saved: ${error.message}`));
      },
    });
    for (const { cup, speed, date } of cups.read(CUPS_TO_REOPEN)) {
      if (!cup.next || date !== today()) continue;
      const room = new Room(
        { course: cup.next, speed, snakeLength: setup.config.snake_length, isOneKeyboard: false },
        clock,
      );
      room.change({}, cup);
      room.setAside(this.isRemoved);
      rooms.add(room);
    }
    return rooms;
  }

  private readonly isRemoved = (name: string): boolean => this.rules.book.isRemoved(name);

  private dismissRemoved(): void {
    for (const visit of this.visits.values()) if (this.isRemoved(visit.name)) visit.dismiss('removed', REMOVED);
    for (const room of this.shared.rooms.list) room.setAside(this.isRemoved);
  }

  /** A problem is met at each frame that shows it, and by each guest. */
  private logOnce(problem: string): void {
    if (!this.problemsLogged.has(problem)) this.options.log('error', problem);
    remember(this.problemsLogged, problem, true, MOST_PROBLEMS_REMEMBERED);
  }

  private greet(client: Connection, link: TcpClient): void {
    const login = new Login(this.rules, link, (action) => guarded(action));
    const refuse = (reason: string, channel?: ServerChannel) => {
      link.refusal = { who: login.name ?? login.userName, reason };
      if (channel) sayLast(channel, [reason], 1);
      link.hangUp(channel);
    };
    /** A file that cannot be read or written turns one guest away, and no more. */
    const guarded = (action: () => void, channel?: ServerChannel) => {
      try {
        action();
      } catch (error) {
        this.logOnce(error instanceof InputError ? error.message : `${(error as Error).stack}`);
        refuse(HOST_PROBLEM, channel);
      }
    };
    client.on('authentication', (context) => guarded(() => login.answer(context)));
    link.socket.prependOnceListener('close', () => {
      if (login.refusal) link.refusal ??= { who: login.name ?? login.userName, reason: login.refusal };
    });
    awaitTerminal(client, {
      onRefusal: refuse,
      onTerminal: (terminal) =>
        guarded(() => {
          const reason = this.admit(login, terminal, link);
          if (reason) refuse(reason, terminal.channel);
        }, terminal.channel),
    });
  }

  /** Gives the reason if it does not. */
  private admit(login: Login, terminal: RemoteTerminal, link: TcpClient): string | undefined {
    const { book, limits } = this.rules;
    const { setup, log } = this.options;
    const { name: typedName = '', key } = login;
    // The name may have been taken, or its owner removed, since this login began.
    const known = book.accountOf(typedName);
    const name = known?.name ?? typedName;
    const earlier = this.visits.get(playerKey(name));
    if (book.isRemoved(name)) return REMOVED;
    if (!login.opens(known) || (earlier && !known)) return `The name ${name} has just been taken. Choose another.`;
    if (this.isClosing) return 'The arcade is closing.';
    if (!earlier && this.visits.size >= limits.players) {
      return `The arcade is full, with ${counted(limits.players, 'player')}. Try again in a while.`;
    }
    const account = book.checkIn(name, key);
    if (!account) log('note', `${quoted(name, 60)} is not owned: too many names are`);

    const pin = account?.pin === undefined ? undefined : { digits: account.pin, isNew: account.pin !== known?.pin };
    const visit = new Visit(
      name,
      pin,
      guestSetup(setup, book.folderOf(name), name),
      terminal,
      link.socket,
      this.shared,
    );
    earlier?.dismiss('taken over', `${name} has come in from somewhere else, which ends this visit.`);
    this.visits.set(playerKey(name), visit);
    this.status.report();
    link.admit((reason, words) => visit.dismiss(reason, words));
    log('arrived', `${quoted(name, 60)} from ${link.address}, ${key ?? 'no key'}; ${this.visits.size} here`);
    const departure = this.seeOut(visit, terminal.channel, link).finally(() => this.departures.delete(departure));
    this.departures.add(departure);
    void visit.start(earlier?.saved);
    return undefined;
  }

  private async seeOut(visit: Visit, channel: ServerChannel, link: TcpClient): Promise<void> {
    const { log } = this.options;
    const { words, reason, errors } = await visit.ended;
    if (this.visits.get(playerKey(visit.name)) === visit) this.visits.delete(playerKey(visit.name));
    this.status.report();
    attempt(() => this.rules.book.checkOut(visit.name));
    for (const error of errors) log('error', `${quoted(visit.name, 60)}: ${error}`);
    log('left', `${quoted(visit.name, 60)}, ${reason}; ${this.visits.size} here`);
    sayLast(channel, words, Number(errors.length > 0));
    link.hangUp(channel);
  }
}

function sayLast(channel: ServerChannel, lines: readonly string[], status: number): void {
  if (!channel.writable) return;
  channel.exit(status);
  channel.end(lines.map((line) => `${line.replaceAll('\n', '\r\n')}\r\n`).join(''));
}
