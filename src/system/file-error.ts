import { InputError } from '../core/input-error';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied; check who may use the file and its folder',
  EPERM: 'permission denied; check who may use the file and its folder',
  EISDIR: 'this is a folder; name a file',
  ENOTDIR: 'part of the path is not a folder; check the path',
  EEXIST: 'something else has that name; choose another',
  ENOSPC: 'the disk is full; free some space',
  EDQUOT: 'the disk quota is used up; free some space',
  EFBIG: 'the file would pass the size limit; free some space or raise the limit',
  EROFS: 'the disk is read-only; choose another place',
  EBUSY: 'another program is using it; try again',
  ERR_FS_EISDIR: 'this is a folder; name a file',
  ELOOP: 'its links go round in a circle; check the path',
  ENAMETOOLONG: 'the name is too long; check the path',
  ERR_INVALID_ARG_VALUE: 'that is not a file name; check the path',
};

const MISSING = { read: 'no such file; check the name', write: 'its folder does not exist; check the path' };

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export const systemError = (code: string): Error => Object.assign(new Error(code), { code });

/** Node gives a code to its complaints about a wrong call too, and those are our bugs. */
function systemCode(error: unknown): string | undefined {
  const code = errorCode(error);
  return typeof code === 'string' && (code in CAUSES || !code.startsWith('ERR_')) ? code : undefined;
}

/** Runs `action`, and gives the file system's error code if it fails. Any other error is a bug, and is thrown. */
export function failureCode(action: () => unknown): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    const code = systemCode(error);
    if (code === undefined) throw error;
    return code;
  }
}

/** For a failed `fsync`. Some disks have none, and what was written to them is as safe as it can be. */
export function ignoreUnsupportedSync(error: unknown): void {
  if (!['EINVAL', 'ENOSYS', 'ENOTSUP'].includes(errorCode(error) ?? '')) throw error;
}

/** A failure of the file system in the user's terms. Any other error is given back as it is. */
export function fileError(error: unknown, file: string, action: 'read' | 'write'): unknown {
  const code = systemCode(error);
  if (error instanceof InputError || code === undefined) return error;
  const cause = code === 'ENOENT' ? MISSING[action] : (CAUSES[code] ?? (error as Error).message);
  return new InputError(`cannot ${action}: ${cause}`, { file });
}
