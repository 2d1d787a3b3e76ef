import * as v from 'valibot';
import { attempt, InputError } from '../core/input-error';
import { parseObject } from '../core/json';
import { readUtf8IfPresent } from '../system/read-text';
import { updateFile } from '../system/write-file';

const VERSION = 1;

export type Fields = Record<string, unknown>;

const isNewer = (fields: Fields | undefined): boolean =>
  typeof fields?.version === 'number' && fields.version > VERSION;

/** The fields of one of our small JSON files; `undefined` if it is missing, damaged, unreadable or a newer Mazer's. */
export function readVersioned(path: string): Fields | undefined {
  const text = attempt(() => readUtf8IfPresent(path));
  const fields = typeof text === 'string' ? parseObject(text) : undefined;
  return fields?.version === VERSION ? fields : undefined;
}

/** Changes such a file under a lock. A damaged one starts afresh; a newer Mazer's is left alone, as an error. */
export function updateVersioned(
  path: string,
  change: (fields: Fields | undefined) => Fields | undefined,
): Promise<void> {
  const changeText = (text: string | undefined) => {
    const fields = parseObject(text ?? '');
    if (isNewer(fields)) throw new InputError('cannot write: it is from a newer Mazer; upgrade', { file: path });
    const changed = change(fields?.version === VERSION ? fields : undefined);
    return changed && `${JSON.stringify({ version: VERSION, ...changed }, null, 2)}\n`;
  };
  return updateFile(path, changeText, readUtf8IfPresent);
}

/** The items of a field that should be a list, less any that have not the right shape. */
export const itemsIn = <Item>(list: unknown, shape: v.GenericSchema<unknown, Item>): Item[] =>
  (Array.isArray(list) ? list : []).flatMap((item) => {
    const { success, output } = v.safeParse(shape, item);
    return success ? [output] : [];
  });

export const textsIn = (list: unknown): string[] => itemsIn(list, v.string());
