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

/** The arcade's password, and the wrong guesses that each address has made of late. */
export class Password {
  private readonly digest: Buffer;
  private readonly wrong = new Map<string, number>();
  private countedSince = 0;

  constructor(
    text: string,
    private readonly limits: Limits,
    private readonly clock: Clock,
  ) {
    this.digest = digestOf(text);
  }

  isLockedFor(address: string): boolean {
    if (this.clock.now() - this.countedSince > this.limits.wrongPasswordMinutes * 60_000) {
      this.wrong.clear();
      this.countedSince = this.clock.now();
    }
    return (this.wrong.get(address) ?? 0) >= this.limits.wrongPasswordsPerAddress;
  }

  accepts(guess: string, address: string): boolean {
    if (this.isLockedFor(address)) return false;
    const isRight = timingSafeEqual(digestOf(guess), this.digest);
    if (!isRight) this.wrong.set(address, (this.wrong.get(address) ?? 0) + 1);
    return isRight;
  }
}
