import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import ssh2 from 'ssh2';
import { InputError } from '../core/input-error';
import { errorCode, fileError } from '../system/file-error';
import { readUtf8, readUtf8IfPresent } from '../system/read-text';
import { makeFolderFor } from '../system/write-file';

/** As `ssh` shows it. */
export const fingerprintOf = (publicKey: Buffer): string =>
  `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;

function makeHostKey(file: string): string {
  makeFolderFor(file);
  try {
    writeFileSync(file, ssh2.utils.generateKeyPairSync('ed25519').private, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw fileError(error, file, 'write');
  }
  return readUtf8(file);
}

/** The key in a file, which is made if there is none. A damaged one is never replaced: every guest would be warned. */
export function loadHostKey(file: string): { text: string; fingerprint: string } {
  const text = readUtf8IfPresent(file) ?? makeHostKey(file);
  const key = ssh2.utils.parseKey(text);
  if (key instanceof Error || !key?.isPrivateKey?.()) {
    throw new InputError(
      'this is not a private SSH key without a passphrase; restore it, or delete it to get a new one',
      { file },
    );
  }
  return { text, fingerprint: fingerprintOf(key.getPublicSSH()) };
}
