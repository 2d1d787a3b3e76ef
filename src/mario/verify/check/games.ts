import type { World } from '../../world/world';
import type { LogEntry } from '../read/entries';
import { Field, type Grid } from '../record';
import { Certainty } from '../words/results';
import { claimOf } from './claims';
import type { Notes } from './notes';
import type { Reading } from './reading';
import { Referee } from './referee';
import { settingOf } from './setting';

export interface GameListener {
  onStart?(referee: Referee, first: LogEntry): void;
  onEnd?(referee: Referee, last: LogEntry): void;
}

/** Gives each game in a log to a referee of its own. A program that appends to its log leaves several. */
export class Games {
  private referee: Referee | undefined;
  /** An entry waits for the next, which tells whether it is the last of its game. */
  private held: LogEntry | undefined;
  private heldGrids: readonly Grid[] = [];

  constructor(
    private readonly reading: Reading,
    private readonly world: World | undefined,
    private readonly notes: Notes,
    private readonly listener: GameListener = {},
  ) {}

  add(entry: LogEntry): void {
    const { held } = this;
    let grids = entry.gridsBefore;
    if (held) {
      const endLine = this.endLineOf(held, entry);
      if (endLine === undefined) this.pass(held);
      else {
        this.finish(held.withGridsUpTo(endLine));
        grids = grids.filter(({ line }) => line > endLine);
      }
    }
    this.held = entry;
    this.heldGrids = grids;
  }

  end(): void {
    if (this.held) this.finish(this.held);
    this.notes.ledger.move++;
  }

  private pass(entry: LogEntry): Referee {
    if (this.referee) {
      this.referee.add(entry, this.heldGrids);
      return this.referee;
    }
    const setting = settingOf(this.heldGrids, entry, this.world, this.reading.gridLead === 2);
    const referee = new Referee(setting, this.reading, this.notes);
    this.referee = referee;
    this.listener.onStart?.(referee, entry);
    referee.add(entry, setting.lead);
    return referee;
  }

  private finish(last: LogEntry): void {
    const referee = this.pass(last);
    referee.end();
    this.listener.onEnd?.(referee, last);
    this.referee = undefined;
  }

  /** Where a game ends, if it is declared over after `entry` and all begins afresh with `next`. */
  private endLineOf(entry: LogEntry, next: LogEntry): number | undefined {
    let ending: LogEntry['sentences'][number] | undefined;
    let hasTotal = false;
    for (const sentence of entry.sentences) {
      const { result, first, hasStrangeWords, mentions, fields } = sentence.meaning;
      const isVerdict = fields === 0 && mentions.length === 1 && mentions[0].subject === undefined;
      if ((result || isVerdict) && (!hasStrangeWords || first[Field.Total] || result?.certainty === Certainty.Sure))
        ending = sentence;
      hasTotal ||= first[Field.Total] !== undefined;
    }
    if (!ending) return undefined;
    const { reading } = this;
    const level = (of: LogEntry) => claimOf(of, Field.Level, reading.levelFrom)?.value ?? reading.firstLevel;
    const lives = (of: LogEntry) => claimOf(of, Field.Lives, reading.livesFrom)?.value ?? 1;
    const isFresh =
      level(next) <= reading.firstLevel && (claimOf(next, Field.Coins, reading.coinsFrom)?.value ?? 0) <= 1;
    const fought = entry.sentences.some(({ meaning }) => meaning.mentions.some(({ subject }) => subject === 'b'));
    const { line } = ending;
    const reopens = entry.gridsAfter.some((grid) => grid.line > line && grid.heroes === 0);
    const isOver =
      (lives(entry) <= 0 && lives(next) > 0) ||
      (hasTotal && (reopens || fought)) ||
      (reopens && ending.meaning.result !== undefined && (fought || lives(entry) <= 1));
    return isFresh && isOver ? line : undefined;
  }
}
