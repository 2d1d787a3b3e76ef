import { createHash, timingSafeEqual } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { InputError } from '../core/input-error';
import type { Clock } from '../core/tick-loop';
import { errorCode, fileError } from '../system/file-error';
import { readUtf8, readUtf8IfPresent } from '../system/read-text';
import { makeFolderFor } from '../system/write-file';
import type { Limits } from './limits';

/** It is large, so only an arcade loads it. */
export const ssh2 = () => require('ssh2') as typeof import('ssh2');

/** As `ssh` shows it. */
export const fingerprintOf = (publicKey: Buffer): string =>
  `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;

function makeHostKey(file: string): string {
  makeFolderFor(file);
  try {
    writeFileSync(file, ssh2().utils.generateKeyPairSync('ed25519').private, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw fileError(error, file, 'write');
  }
  return readUtf8(file);
}

/** The key in a file, which is made if there is none. A damaged one is never replaced: every guest would be warned. */
export function loadHostKey(file: string): { text: string; fingerprint: string } {
  const text = readUtf8IfPresent(file) ?? makeHostKey(file);
  const key = ssh2().utils.parseKey(text);
  if (key instanceof Error || !key?.isPrivateKey?.()) {
    throw new InputError(
      'this is not a private SSH key without a passphrase; restore it, or delete it to get a new one',
      { file },
    );
  }
  return { text, fingerprint: fingerprintOf(key.getPublicSSH()) };
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();

export const isSameSecret = (guess: string, secret: string): boolean =>
  timingSafeEqual(digestOf(guess), digestOf(secret));

/**
 * Slows down guessing. After a few wrong guesses every answer takes a while, right or wrong, so that hanging up tells
 * nothing. Nobody is ever locked out, since a class shares an address and anyone can guess at a name.
 */
export class Guesses {
  private readonly wrong = new Map<string, number>();
  private countedSince = 0;

  constructor(
    private readonly limit: Limits['pins'],
    private readonly clock: Clock,
  ) {}

  /** `subject` is what the guesses are counted by. */
  judge(subject: string, isRight: boolean, answer: (isRight: boolean) => void): void {
    const { clock, limit, wrong } = this;
    if (clock.now() - this.countedSince > limit.minutes * 60_000) {
      wrong.clear();
      this.countedSince = clock.now();
    }
    const count = wrong.get(subject) ?? 0;
    if (!isRight) wrong.set(subject, count + 1);
    if (count < limit.free) answer(isRight);
    else clock.after(limit.waitSeconds * 1000, () => answer(isRight));
  }
}
