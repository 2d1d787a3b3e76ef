// The arcade as a process: what it prints, and how it ends.

import { mkdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { attempt, InputError } from '../core/input-error';
import { printable } from '../core/text';
import { courseOf } from '../mazer/rules/course';
import type { Setup } from '../store/config/load';
import { listShippedMaps, loadShippedMap } from '../store/library';
import { shippedPar } from '../store/par-table';
import { pause, systemClock, today } from '../system/clock';
import { errorCode, failureCode, fileError, systemError } from '../system/file-error';
import { temporaryName } from '../system/ids';
import { FATAL_SIGNALS } from '../system/process/signals';
import { decodeText, kindOfPath, readText } from '../system/read-text';
import { absolutePath } from '../system/typed-path';
import { Arcade } from './arcade';
import { arcadeSetup } from './guest-book';
import { LIMITS } from './limits';
import type { Log } from './listener';
import { NAME_TO_FILL_IN } from './login';
import { coarseClock } from './work-budget';

/** Whatever sends SIGTERM tends to send SIGKILL ten seconds later. */
const CLOSING_MILLISECONDS = 8000;
const STACK_LINE = '\n    at ';

export interface ServeFlags {
  readonly host: string;
  readonly port: number;
  readonly maxPlayers: number;
  readonly passwordFile?: string;
  /** Only the flag counts: strangers should not land in the club of the host's own config. */
  readonly club?: string;
}

/** Goes on to standard error once the log cannot be written, as when Ctrl-C has ended `tee` too. */
const log: Log = (event, text = '') => {
  // A stack trace keeps its lines, each of which is text.
  const safe = (event === 'error' ? text.split(STACK_LINE) : [text]).map(printable).join(STACK_LINE);
  const line = `${today()} ${new Date().toTimeString().slice(0, 8)} ${event.padEnd(8)} ${safe}`.trimEnd();
  process.stdout.write(`${line}\n`, (error) => error && console.error(line));
};

const logError = (error: unknown): void => log('error', `${(error as Error | undefined)?.stack ?? error}`);

function readPassword(file: string): string {
  const lines = readText(file)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 1) return lines[0];
  throw new InputError(
    `${lines.length === 0 ? 'this is empty' : 'this has several lines'}; put the password in it, on one line`,
    { file },
  );
}

/** Only writing tells: permissions say nothing of a full disk, or of what a network disk will refuse. */
function checkWritable(folder: string): void {
  const probe = join(folder, temporaryName());
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(probe, '\n');
  } catch (error) {
    throw fileError(errorCode(error) === 'ENOENT' ? systemError('EACCES') : error, folder, 'write');
  } finally {
    failureCode(() => unlinkSync(probe));
  }
}

function openClub(flag: string | undefined, folder: string): string {
  const club = flag === undefined ? join(folder, 'club') : absolutePath(flag);
  if (flag !== undefined && kindOfPath(club) !== 'folder') {
    throw new InputError('there is no such folder; make it first', { file: club });
  }
  for (const written of [club, join(folder, 'guests')]) checkWritable(written);
  return club;
}

/** Loads what all guests share. Otherwise it would count as the work of the first, who would be made to wait for it. */
function preload({ config }: Setup): void {
  for (const { path } of listShippedMaps()) {
    const course = attempt(() => courseOf(loadShippedMap(path), config));
    if (!(course instanceof InputError)) shippedPar(course.board, course.rules);
  }
  decodeText(Buffer.from('é'));
}

function listenError(error: unknown, { host, port }: ServeFlags): unknown {
  const reason = {
    EADDRINUSE: `port ${port} is in use; choose another with --port`,
    EACCES: `this user may not use port ${port}; choose one above 1023 with --port`,
    EADDRNOTAVAIL: `${host} is not an address of this computer; --host 0.0.0.0 takes them all`,
  }[errorCode(error) ?? ''];
  return new InputError(printable(`mazer serve: ${reason ?? `cannot listen on ${host}: ${(error as Error).message}`}`));
}

/** The addresses that friends might use. */
function addressesOf(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  const outside = Object.values(networkInterfaces()).flatMap((addresses) =>
    (addresses ?? []).filter(({ internal, family }) => !internal && family === 'IPv4'),
  );
  return outside.length > 0 ? outside.map(({ address }) => address) : [hostname()];
}

function welcome(flags: ServeFlags, port: number, fingerprint: string, club: string): string[] {
  const { host, passwordFile } = flags;
  const isLocal = host === 'localhost' || (isIPv6(host) ? host === '::1' : host.startsWith('127.'));
  const who = passwordFile ? 'anyone who has the password' : 'anyone who can reach it';
  return [
    'The arcade is open. Send your friends this, and it asks each for their name:',
    '',
    ...addressesOf(host).map((address) => `  ssh -p ${port} ${NAME_TO_FILL_IN}@${address}`),
    ...(passwordFile
      ? ['', `They will be asked for the password, so tell them that too. It is in ${passwordFile}.`]
      : []),
    '',
    `Host key  ${fingerprint} (ED25519)`,
    `Records   ${club}`,
    'Commands  mazer arcade guests | results | remove NAME | restore NAME | free NAME',
    '',
    isLocal
      ? 'Only this computer can reach it. To open it to a network, add --host 0.0.0.0.'
      : `It is open to ${who}.${passwordFile ? '' : ' --password-file asks for a password.'}`,
    'Ctrl-C closes it.',
    '',
  ];
}

export async function serve(host: Setup, flags: ServeFlags): Promise<void> {
  const folder = host.home.arcade;
  const password = flags.passwordFile === undefined ? undefined : readPassword(flags.passwordFile);
  const club = openClub(flags.club, folder);
  const limits = { ...LIMITS, players: flags.maxPlayers };
  const arcade = new Arcade({
    setup: arcadeSetup(host, club),
    folder,
    password,
    limits,
    clock: coarseClock(systemClock, logError),
    log,
  });
  preload(host);
  const port = await arcade.listener.listen(flags.host, flags.port).catch((error: unknown) => {
    throw listenError(error, flags);
  });

  // V8 would let the heap grow to four times what is in use before it collects, and a small server has no such room.
  setFlagsFromString('--heap-growing-percent=60');
  // Its helper threads would mostly wait for a core, and the ticks for them.
  setFlagsFromString('--no-parallel-scavenge');
  // Marking in tasks of its own, between the ticks, would make them all late for as long as it lasts.
  setFlagsFromString('--no-incremental-marking-task');
  // A bug that cannot be laid at one guest's door must still not end everyone's game.
  process.on('uncaughtException', logError);
  let closing: Promise<unknown> | undefined;
  const close = async () => {
    log('closing');
    const isClosed = await Promise.race([arcade.close().then(() => true), pause(CLOSING_MILLISECONDS)]);
    if (!isClosed) log('error', 'some saves did not finish in time');
    process.exit(isClosed ? 0 : 1);
  };
  for (const signal of FATAL_SIGNALS) process.on(signal, () => (closing ??= close()));
  console.log(welcome(flags, port, arcade.fingerprint, club).map(printable).join('\n'));
}
