import { name } from '../../../package.json';
import { InputError } from '../../core/input-error';

/** Whether this is a clone's `npm start`. */
export const IS_UNDER_NPM = process.env.npm_lifecycle_event === 'start' && process.env.npm_package_name === name;

/** Npm runs a script in the package's folder, but the user's paths are meant from where they typed. */
export function returnToTypedFolder(): void {
  if (!IS_UNDER_NPM) return;
  process.chdir(process.env.INIT_CWD ?? '.');
  // Otherwise a Mazer that this one starts would change folder too.
  delete process.env.npm_lifecycle_event;
}

/**
 * Npm keeps the flags that no `--` comes before, and PowerShell drops a bare `--`. The command would then run without
 * them, and give another answer. `flags` are all those that we know, such as `--max-size`.
 */
export function refuseFlagsKeptByNpm(flags: readonly string[]): void {
  if (!IS_UNDER_NPM) return;
  const variableOf = (flag: string) => `npm_config_${flag.replace(/^--(no-)?/, '').replaceAll('-', '_')}`;
  const kept = flags.find((flag) => variableOf(flag) in process.env && !process.argv.includes(flag));
  if (!kept) return;
  const remedy = process.platform === 'win32' ? 'npm start "--" ..., with the quotes' : 'npm start -- ...';
  throw new InputError(`mazer: npm kept ${kept} for itself; write ${remedy}`);
}
