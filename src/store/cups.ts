import { join } from 'node:path';
import * as v from 'valibot';
import { attempt, InputError } from '../core/input-error';
import { parseMap } from '../mazer/map/check';
import { Cup } from '../mazer/race/cup';
import { STORED_RULES } from '../mazer/race/replay-text';
import { formatMap } from '../mazer/rules/map';
import { DIFFICULTIES, SPEEDS, type Speed } from '../mazer/rules/rules';
import { listFolder } from '../system/folders';
import { removeFile } from '../system/write-file';
import { itemsIn, readVersioned, updateVersioned } from './versioned-file';

/** The oldest go first. */
const MOST_CUPS = 500;

const STORED_CUP = v.object({
  title: v.string(),
  /** Of its latest round. */
  date: v.string(),
  speed: v.picklist(SPEEDS),
  difficulty: v.picklist(DIFFICULTIES),
  rules: STORED_RULES,
  maps: v.pipe(v.array(v.object({ name: v.string(), text: v.string() })), v.nonEmpty()),
  rounds: v.array(v.array(v.object({ name: v.string(), points: v.number(), milliseconds: v.optional(v.number()) }))),
});

export interface StoredCup {
  /** From 1, in the order that they began. */
  readonly number: number;
  readonly date: string;
  readonly speed: Speed;
  readonly cup: Cup;
}

/** An arcade's cups, a file each, with their maps, so that one can go on after a restart. */
export class CupFolder {
  private readonly numbers = new WeakMap<Cup, number>();
  private lastNumber = 0;
  private readonly path: string;

  constructor(arcade: string) {
    this.path = join(arcade, 'cups');
  }

  /** The latest so many, oldest first. A damaged file is left out, and left alone. */
  read(count = MOST_CUPS): StoredCup[] {
    return this.listed.slice(-count).flatMap((number) => {
      const [stored] = itemsIn([readVersioned(this.fileOf(number))], STORED_CUP);
      if (!stored) return [];
      const { title, date, speed, difficulty, rules, maps, rounds } = stored;
      const courses = attempt(() =>
        maps.map(({ name, text }) => ({ name, board: parseMap(text, name), difficulty, rules })),
      );
      if (courses instanceof InputError) return [];
      const cup = new Cup(title, courses, rounds);
      this.numbers.set(cup, number);
      return [{ number, date, speed, cup }];
    });
  }

  async save(cup: Cup, speed: Speed, date: string): Promise<void> {
    const { listed } = this;
    const number = this.numbers.get(cup) ?? Math.max(this.lastNumber, ...listed) + 1;
    this.numbers.set(cup, number);
    this.lastNumber = Math.max(this.lastNumber, number);
    const { title, courses, rounds } = cup;
    const { difficulty, rules } = courses[0];
    const maps = courses.map(({ name, board }) => ({ name, text: formatMap(board) }));
    await updateVersioned(this.fileOf(number), () => ({ title, date, speed, difficulty, rules, rounds, maps }));
    for (const old of listed.slice(0, -MOST_CUPS)) removeFile(this.fileOf(old));
  }

  private get listed(): number[] {
    const numbers = listFolder(this.path).flatMap((name) => /^(\d{1,9})\.json$/.exec(name)?.[1] ?? []);
    return numbers.map(Number).sort((one, other) => one - other);
  }

  private fileOf(number: number): string {
    return join(this.path, `${number}.json`);
  }
}
