import { type Problem, singleProblem } from './ledger';

/**
 * What the brief leaves open, and each defensible reading of it. The first is Mazer's own ruling.
 * `mustAgree`: a log may not mix readings. `oneField`: one wrong field could pass for another reading.
 */
const POINTS = {
  afterDeath: {
    mustAgree: true,
    oneField: false,
    readings: {
      stays: 'after losing a life to a Goomba or Koopa, Mario stays',
      movesOn: 'after losing a life to a Goomba or Koopa, Mario moves on',
    },
  },
  bossAttempts: {
    mustAgree: true,
    oneField: false,
    readings: {
      separate: 'each boss attempt is a move',
      shared: 'boss attempts share one move',
      lastOnly: 'boss attempts share one move, which shows only the last',
    },
  },
  seven: {
    mustAgree: false,
    oneField: false,
    readings: { regulars: 'bosses do not count toward the seven', bosses: 'bosses count toward the seven' },
  },
  arrival: {
    mustAgree: false,
    oneField: true,
    readings: {
      acts: 'on a new level, Mario acts where he lands',
      stepsOff: 'on a new level, Mario takes a step before he acts',
    },
  },
  idleDirection: {
    mustAgree: false,
    oneField: true,
    readings: {
      stayPut: 'on leaving a level or ending the game, the direction is STAY PUT',
      unused: 'on leaving a level or ending the game, a direction is drawn but not walked',
      none: 'on leaving a level or ending the game, no direction is named',
    },
  },
  stayWord: {
    mustAgree: false,
    oneField: true,
    readings: {
      named: 'when Mario stays to fight again, the direction is STAY PUT',
      unnamed: 'when Mario stays to fight again, no direction is named',
    },
  },
  leavingGrid: {
    mustAgree: false,
    oneField: true,
    readings: {
      oldLevel: 'on leaving a level, the grid shows that level',
      withoutHero: 'on leaving a level or ending the game, the grid shows Mario gone from his cell',
      newLevel: 'on leaving a level, the grid shows the next one',
    },
  },
  gridCount: {
    mustAgree: false,
    oneField: true,
    readings: {
      each: 'each move has one grid',
      noLast: 'the last move has no grid',
      extra: 'more grids are shown than one a move',
    },
  },
  total: {
    mustAgree: false,
    oneField: true,
    readings: {
      moves: 'the total counts every logged move',
      interactions: 'the total counts every interaction, fights that share a move included',
      steps: 'the total counts only steps',
      stepsAndJumps: 'the total counts steps and changes of level',
      visits: 'the total counts repeated fights on one cell as one move',
    },
  },
} as const;

export type Point = keyof typeof POINTS;
export type ReadingOf<P extends Point> = keyof (typeof POINTS)[P]['readings'] & string;

interface Votes {
  readonly point: Point;
  readonly reading: string;
  readonly firstLine: number;
  count: number;
}

const wordsFor = (point: Point, reading: string): string => (POINTS[point].readings as Record<string, string>)[reading];
const rulingOn = (point: Point): string => Object.keys(POINTS[point].readings)[0];
const departs = ({ point, reading }: Votes): boolean => reading !== rulingOn(point);

/** Notes which reading of each open point a log follows. */
export class OpenPoints {
  private votes: Votes[] = [];

  vote<P extends Point>(point: P, reading: ReadingOf<P>, line: number): void {
    const votes = this.find(point, reading);
    if (votes) votes.count++;
    else this.votes.push({ point, reading, firstLine: line, count: 1 });
  }

  /** Forgets what seemed to show a reading, once it turns out to have been a fault. */
  withdraw(point: Point): void {
    this.votes = this.votes.filter((votes) => votes.point !== point);
  }

  has<P extends Point>(point: P, reading: ReadingOf<P>): boolean {
    return this.find(point, reading) !== undefined;
  }

  /** For each point that came up, the reading followed most. */
  found(): Partial<Record<Point, string>> {
    const points = (Object.keys(POINTS) as Point[]).filter((point) =>
      this.votes.some((votes) => votes.point === point),
    );
    return Object.fromEntries(points.map((point) => [point, wordsFor(point, this.usual(point).reading)]));
  }

  /** `looksOwn`: the log has Mazer's wording and layout. If it plays as Mazer does too, every ruling holds. */
  problems(looksOwn: boolean): Problem[] {
    const isOwn = looksOwn && !this.votes.some((votes) => departs(votes) && !POINTS[votes.point].oneField);
    return this.votes.flatMap((votes) => {
      const { point, reading, firstLine, count } = votes;
      const here = `here ${wordsFor(point, reading)}`;
      const usual = this.usual(point);
      let message: string | undefined;
      if (isOwn && departs(votes)) {
        message = `${here}; but this is Mazer's own format, where ${wordsFor(point, rulingOn(point))}`;
      } else if (POINTS[point].mustAgree && votes !== usual) {
        message = `${here}, but on line ${usual.firstLine} ${wordsFor(point, usual.reading)}; keep to one or the other`;
      }
      return message ? { ...singleProblem(firstLine, message), count } : [];
    });
  }

  private find(point: Point, reading: string): Votes | undefined {
    return this.votes.find((votes) => votes.point === point && votes.reading === reading);
  }

  private usual(point: Point): Votes {
    return this.votes.filter((votes) => votes.point === point).reduce((a, b) => (b.count > a.count ? b : a));
  }
}
