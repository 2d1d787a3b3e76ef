import { join } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import { listFolder } from '../../system/list-folder';

/** One listing of a folder whose files are named for courses, so that thousands of them are not gone through again. */
export class CourseFolder {
  /** Why the folder could not be listed. */
  readonly problem: string | undefined;
  readonly isEmpty: boolean;
  private readonly names = new Map<string, string[]>();

  constructor(
    private readonly folder: string,
    keyInName: (name: string) => string | undefined,
  ) {
    const names = attempt(() => listFolder(folder));
    if (names instanceof InputError) this.problem = names.message;
    this.isEmpty = names instanceof InputError || names.length === 0;
    for (const name of names instanceof InputError ? [] : names) {
      const key = keyInName(name);
      if (key !== undefined) this.names.set(key, [...(this.names.get(key) ?? []), name]);
    }
  }

  get keys(): string[] {
    return [...this.names.keys()];
  }

  filesOf(key: string): string[] {
    return (this.names.get(key) ?? []).map((name) => join(this.folder, name));
  }
}
