import { isDeepStrictEqual } from 'node:util';
import { attempt, InputError } from '../../core/input-error';
import { updateFile } from '../../system/write-file';
import type { Home } from '../home';
import { lineOfKey, parseConfig, type Settings } from './config';

const HEADING =
  "# Your settings for Mazer. Those that you leave out keep their defaults: see Mazer's assets/config.toml.\n";
const ASSIGNMENT = /^([^=]*=\s*)("(?:[^"\\]|\\.)*"|'[^']*'|[^\s#]+)/;

/** `undefined` takes the setting out. It edits the one line, because a TOML writer would drop the player's comments and order. */
export function withSetting(text: string, name: keyof Settings, value: Settings[keyof Settings], file: string): string {
  const before = parseConfig(text, file);
  const lines = text.trimEnd().split('\n');
  const firstTable = lines.findIndex((line) => line.trimStart().startsWith('['));
  const topLevel = firstTable < 0 ? lines : lines.slice(0, firstTable);
  const literal = JSON.stringify(value);
  if (name in before.settings) {
    const index = lineOfKey(topLevel, name);
    if (index >= 0 && value === undefined) lines.splice(index, 1);
    else if (index >= 0) lines[index] = lines[index].replace(ASSIGNMENT, (_, start: string) => start + literal);
  } else if (value !== undefined) {
    // A comment just above a table belongs to that table.
    const isSpare = (line: string) => line.trim() === '' || (firstTable >= 0 && line.trimStart().startsWith('#'));
    lines.splice(topLevel.findLastIndex((line) => !isSpare(line)) + 1, 0, `${name} = ${literal}`);
  }
  const edited = `${lines.join('\n').trimEnd()}\n`;
  const expected = { ...before, settings: { ...before.settings, [name]: value } };
  if (value === undefined) delete expected.settings[name];
  if (
    isDeepStrictEqual(
      attempt(() => parseConfig(edited, file)),
      expected,
    )
  )
    return edited;
  throw new InputError(`cannot change ${name} without upsetting the rest; edit the file by hand`, { file });
}

export function saveSetting(
  { config: path }: Home,
  name: keyof Settings,
  value: Settings[keyof Settings],
): Promise<void> {
  return updateFile(path, (text) => withSetting(text ?? HEADING, name, value, path));
}
