import type { Board } from '../../core/board';

const MOST_RECENT = 16;

/** The maps asked about last, newest first. */
let recent: Board[] = [];
const originals = new WeakMap<Board, Board>();

/** One board for all that have the same cells, as when many players have each read a map from its file. */
export function originalOf(map: Board): Board {
  let original = originals.get(map);
  if (original) return original;
  original = recent.find((other) => other.equals(map)) ?? map.clone();
  recent = [original, ...recent.filter((other) => other !== original)].slice(0, MOST_RECENT);
  originals.set(map, original).set(original, original);
  return original;
}

/**
 * Remembers what a function makes of a map, for as long as that map is in use or among the last few.
 * A board must not be changed once it has been asked about.
 */
export function oncePerMap<T>(make: (map: Board) => T): (map: Board) => T {
  const known = new WeakMap<Board, T>();
  return (map) => {
    const original = originalOf(map);
    const made = known.get(original) ?? make(original);
    known.set(original, made);
    return made;
  };
}
