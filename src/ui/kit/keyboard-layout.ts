import type { Key } from './input';

const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const CYRILLIC = 'йцукенгшщзфывапролдячсмить';
/** The key in Q's place types a semicolon. */
const GREEK = ';ςερτυθιοπασδφγηξκλζχψωβνμ';
/** Where the Ukrainian and Belarusian layouts differ from the Russian one. */
const VARIANTS: Readonly<Record<string, string>> = { і: 's', ў: 'o' };

/** Names a Cyrillic or Greek letter by the Latin one on the same key, so that letter keys work by position. */
export class KeyboardLayout {
  private isGreek = false;

  /** What the key types is left as it is. */
  byPosition(key: Key): Key {
    const { name } = key;
    if (name.length !== 1) return key;
    if (name === ';') return this.isGreek ? { ...key, name: 'q' } : key;
    const latin = LATIN[Math.max(CYRILLIC.indexOf(name), GREEK.indexOf(name))] ?? VARIANTS[name];
    if (latin || LATIN.includes(name)) this.isGreek = GREEK.includes(name);
    return latin ? { ...key, name: latin } : key;
  }
}
