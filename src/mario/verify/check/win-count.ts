import type { Findings, Quotes } from './findings';

const WINS_FOR_LIFE = 7;

/** Bosses may count or not, and the extra life may come only once on each life. */
const READINGS = [false, true].flatMap((isOnce) => [false, true].map((countsBosses) => ({ countsBosses, isOnce })));
type Reading = (typeof READINGS)[number];

/** Checks the extra life for seven wins. The log is blamed only when no accepted reading is left that fits it. */
export class WinCount {
  private readings = READINGS;
  /** Since the start or his last death. There is no count while something since then is in doubt. */
  private wins: { enemies: number; bosses: number; since?: number } | undefined = { enemies: 0, bosses: 0 };

  constructor(private readonly findings: Findings) {}

  restart(line: number): void {
    this.wins = { enemies: 0, bosses: 0, since: line };
  }

  forget(): void {
    this.wins = undefined;
  }

  get isKnown(): boolean {
    return this.wins !== undefined;
  }

  /** `earned` is whether the win added a life, if the log shows that; `isSure`, that nothing else can have. */
  add(isBoss: boolean, earned: boolean | undefined, isSure: boolean, quotes: Quotes): void {
    const { wins, findings } = this;
    if (!wins) return;
    wins[isBoss ? 'bosses' : 'enemies']++;
    if (earned === undefined) return;
    const fitting = this.readings.filter(({ countsBosses, isOnce }) => {
      const count = wins.enemies + (countsBosses ? wins.bosses : 0);
      return earned === ((countsBosses || !isBoss) && (isOnce ? count === WINS_FOR_LIFE : count % WINS_FOR_LIFE === 0));
    });
    if (fitting.length > 0) {
      this.readings = fitting;
      if (earned) findings.exercised.seven++;
      return;
    }
    this.forget();
    const since = wins.since === undefined ? 'the start' : `he lost a life on line ${wins.since}`;
    const bosses = wins.bosses > 0 ? `, or ${wins.enemies + wins.bosses} with bosses,` : '';
    const detail = `it is win number ${wins.enemies}${bosses} since ${since}`;
    findings.note(earned ? 'seven-early' : 'seven-no-life', quotes, detail, isSure);
  }

  end(): void {
    const all = (test: (reading: Reading) => boolean) => this.readings.every(test);
    const answer = (words: string) => this.findings.answer('seven', words);
    if (all(({ isOnce }) => isOnce)) answer('seven wins earn a life only once on each life');
    else if (all(({ countsBosses }) => countsBosses)) answer('bosses count toward the seven');
    else if (all(({ countsBosses }) => !countsBosses)) answer('bosses do not count toward the seven');
  }
}
