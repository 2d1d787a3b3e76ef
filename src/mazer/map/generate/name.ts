import { InputError } from '../../../core/input-error';
import { isDay } from '../../daily/calendar';
import { dailyOptions } from '../../daily/daily-maze';
import { MOST_FOOD } from '../../rules/map';
import { DEFAULT_FOOD, MAP_STYLES, type MapOptions, type MapStyle } from './generate';

/*
 * A generated maze's name holds all that made it:
 *
 *   caves-7        the style and the seed, with the usual food. All after the first dash is the seed, as it stands.
 *   caves30-7      with 30 food. The count is before the dash, where it cannot be taken for part of a seed.
 *   caves_my%20cat after an underscore the seed is percent-encoded, so that any seed can be shown, and pasted in a shell.
 *   daily-2027-01-01
 */
const NAME = new RegExp(`^(${MAP_STYLES.join('|')})(\\d*)([-_])(.*)$`, 'is');
const DAILY_NAME = /^daily-(\d+-\d+-\d+)$/i;
const PLAIN_SEED = /^[\w-]+$/;

function encoded(seed: string): string {
  const escapes = (character: string) =>
    [...new TextEncoder().encode(character)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`);
  return seed.replace(/[^\w-]/gu, (character) => escapes(character).join(''));
}

/** The names of a maze, the shortest first. There are several, because a player's own map may have taken one. */
export function mazeNames({ style, seed, food = DEFAULT_FOOD }: MapOptions): string[] {
  const kinds = food === DEFAULT_FOOD ? [style, `${style}${food}`] : [`${style}${food}`];
  if (!PLAIN_SEED.test(seed)) return kinds.map((kind) => `${kind}_${encoded(seed)}`);
  const firstEncoded = `%${seed.charCodeAt(0).toString(16).toUpperCase()}${seed.slice(1)}`;
  return [...kinds.map((kind) => `${kind}-${seed}`), `${style}${food}_${firstEncoded}`];
}

/** Only what we would write ourselves, so that a mistyped `rooms_old` is a missing file and not a maze. */
function decoded(text: string): string | undefined {
  if (text !== '' && !text.includes('%')) return undefined;
  try {
    return decodeURIComponent(text);
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

/** The maze that a name stands for, or `undefined` if it is not such a name. Throws if it nearly is. */
export function mazeNamed(name: string): MapOptions | undefined {
  const [, day] = DAILY_NAME.exec(name) ?? [];
  if (day !== undefined && isDay(day)) return dailyOptions(day);
  if (day !== undefined) throw new InputError('there is no such day; write it as daily-YYYY-MM-DD', { file: name });

  const [, style, count, separator, rest] = NAME.exec(name) ?? [];
  const seed = separator === '_' ? decoded(rest) : rest;
  if (seed === undefined) return undefined;
  const food = count === '' ? DEFAULT_FOOD : Number(count);
  if (food < 1 || food > MOST_FOOD) {
    throw new InputError(`a maze has 1 to ${MOST_FOOD} food, not ${count}; check the name`, { file: name });
  }
  return { style: style.toLowerCase() as MapStyle, seed, food };
}
