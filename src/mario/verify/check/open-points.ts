import type { Source } from '../record';
import type { Ledger, Sighting } from './ledger';

/** What the exercise leaves open, and each defensible reading of it. The first is Mazer's own ruling. */
const POINTS = {
  afterDeath: {
    stays: 'after losing a life to a Goomba or Koopa, Mario stays',
    movesOn: 'after losing a life to a Goomba or Koopa, Mario moves on',
  },
  bossAttempts: {
    separate: 'each boss attempt is a move',
    shared: 'boss attempts share one move',
    lastOnly: 'boss attempts share one move, which shows only the last',
  },
  seven: {
    regulars: 'bosses do not count toward the seven',
    bosses: 'bosses count toward the seven',
    once: 'seven wins earn a life only once on each life',
  },
  arrival: {
    acts: 'on a new level, Mario acts where he lands',
    stepsOff: 'on a new level, Mario takes a step before he acts',
  },
  idleDirection: {
    stayPut: 'on leaving a level or ending the game, the direction is STAY PUT',
    unused: 'on leaving a level or ending the game, a direction is drawn but not walked',
    none: 'on leaving a level or ending the game, no direction is named',
  },
  stayWord: {
    named: 'when Mario stays to fight again, the direction is STAY PUT',
    unnamed: 'when Mario stays to fight again, no direction is named',
  },
  leavingGrid: {
    oldLevel: 'on leaving a level, the grid shows that level',
    withoutHero: 'on leaving a level or ending the game, the grid shows Mario gone from his cell',
    newLevel: 'on leaving a level, the grid shows the next one',
  },
  gridCount: {
    each: 'each move has one grid',
    noLast: 'the last move has no grid',
    extra: 'more grids are shown than one a move',
  },
  total: {
    moves: 'the total counts every logged move',
    interactions: 'the total counts every interaction, fights that share a move included',
    steps: 'the total counts only steps',
    stepsAndJumps: 'the total counts steps and changes of level',
    visits: 'the total counts repeated fights on one cell as one move',
  },
} as const;

export type Point = keyof typeof POINTS;
export type AnswerTo<P extends Point> = keyof (typeof POINTS)[P] & string;

/** On these, one wrong field could pass for another reading. */
const ONE_FIELD: readonly Point[] = ['arrival', 'idleDirection', 'stayWord', 'leavingGrid', 'gridCount', 'total'];

interface Votes {
  readonly point: Point;
  readonly answer: string;
  readonly first: Omit<Sighting, 'cause'>;
  count: number;
}

const wordsFor = ({ point, answer }: Votes): string => (POINTS[point] as Record<string, string>)[answer];
const departs = ({ point, answer }: Votes): boolean => answer !== Object.keys(POINTS[point])[0];

/** Notes how a log answers each open point. */
export class OpenPoints {
  private readonly votes: Votes[] = [];

  constructor(private readonly ledger: Ledger) {}

  vote<P extends Point>(point: P, answer: AnswerTo<P>, source: Source): void {
    const votes = this.find(point, answer);
    if (votes) votes.count++;
    else this.votes.push({ point, answer, first: this.ledger.sightingAt(source), count: 1 });
  }

  has<P extends Point>(point: P, answer: AnswerTo<P>): boolean {
    return this.find(point, answer) !== undefined;
  }

  /** For each point that came up, the answer given most. */
  found(): Partial<Record<Point, string>> {
    const ranked = (Object.keys(POINTS) as Point[]).map((point) => this.ranked(point));
    return Object.fromEntries(ranked.flatMap(([usual]) => (usual ? [[usual.point, wordsFor(usual)]] : [])));
  }

  /** He may stay after a death or move on, but no reading has him do both. */
  checkAgreement(): void {
    const [usual, other] = this.ranked('afterDeath');
    if (!other) return;
    const did = ({ answer }: Votes): string => (answer === 'stays' ? 'stays' : 'moves on');
    const detail = `here he ${did(other)}, but on line ${usual.first.line} he ${did(usual)}`;
    this.ledger.noteEarlier('death-wavers', { ...other.first, detail }, other.count);
  }

  /** For a log that looks like Mazer's own in every way, a lone departure from Mazer's rulings may be damage. */
  checkOwnRulings(): void {
    const departures = this.votes.filter(departs);
    const [lone] = departures;
    if (departures.length !== 1 || lone.count > 1 || !ONE_FIELD.includes(lone.point)) return;
    const detail = `here ${wordsFor(lone)}, which may be a wrong field or another reading of the exercise`;
    this.ledger.noteEarlier('odd-reading', { ...lone.first, detail }, 1);
  }

  private find(point: Point, answer: string): Votes | undefined {
    for (const votes of this.votes) if (votes.point === point && votes.answer === answer) return votes;
    return undefined;
  }

  private ranked(point: Point): Votes[] {
    return this.votes.filter((votes) => votes.point === point).sort((a, b) => b.count - a.count);
  }
}
