import { type Key, keyLabel } from './input';

/** A row of a scene's key table. The table gives its dispatch, its hints and its help, so they cannot disagree. */
export interface Binding {
  /** The names of the keys. Of two rows with the same key, the earlier takes it. */
  readonly keys: readonly string[];
  /** How the keys are written. By default the hints show the first and the help shows all. */
  readonly label?: string;
  /** A word or two for the row of hints. Without it, only the help lists the row. */
  readonly hint?: string;
  /** What the help says, if it has more to say than the hint. */
  readonly help?: string;
  /** While false, the row does nothing and is not hinted. The help still lists it. */
  readonly when?: boolean;
  run(key: Key): void;
}

export type KeyTable = readonly Binding[];

/** `click` is the key that a click on the hint stands for. */
export type Hint = readonly [keys: string, meaning: string, click?: string];

const isLive = ({ when = true, keys }: Binding): boolean => when && keys.length > 0;

export const bindingFor = (table: KeyTable, key: Key): Binding | undefined =>
  table.find((binding) => isLive(binding) && binding.keys.includes(key.name));

/** A key that an earlier row has taken is not promised by a later one. */
function ownKeys(table: KeyTable, index: number): string[] {
  const isTaken = (name: string) => table.slice(0, index).some((row) => isLive(row) && row.keys.includes(name));
  return table[index].keys.filter((name) => !isLive(table[index]) || !isTaken(name));
}

export function hintsOf(table: KeyTable): Hint[] {
  return table.flatMap((binding, index): Hint[] => {
    const { label, hint } = binding;
    const [first] = hint && isLive(binding) ? ownKeys(table, index) : [];
    if (!hint || first === undefined) return [];
    return [label === undefined ? [keyLabel(first), hint, first] : [label, hint]];
  });
}

export function helpOf(table: KeyTable): Hint[] {
  return table.flatMap(({ label, hint, help = hint }, index): Hint[] => {
    const keys = ownKeys(table, index);
    return help && keys.length > 0 ? [[label ?? keys.map(keyLabel).join(' '), help]] : [];
  });
}
