import { counted } from '../../../core/text';
import { isFoe, type Spot } from '../record';
import { Certainty } from '../words/results';
import { type Deed, leavesLevel } from './deed';
import type { GameStanding } from './ending';
import type { Ledger } from './ledger';
import type { Levels } from './levels';
import type { StatedMove } from './turn';
import type { Vitals } from './vitals';

/** Follows whether the game is over by the rules, and checks that the moves stop when it is, and only then. */
export class OutcomeCheck {
  standing: GameStanding = { state: 'playing' };

  constructor(
    private readonly levels: Levels,
    private readonly vitals: Vitals,
    private readonly actsAhead: boolean,
    private readonly ledger: Ledger,
  ) {}

  checkStillPlaying({ entry }: StatedMove): void {
    const { ledger } = this;
    if (this.standing.state === 'won') {
      ledger.disagree('moves-after-win', entry.head, () => 'the game was won on the move before this');
      this.levels.isSure = false;
      this.levels.map.distrust();
    } else if (this.vitals.isSurelyOut) {
      ledger.disagree('moves-after-death', entry.head, () => `he had ${this.vitals.lives.value} before this move`);
    } else return;
    this.standing = { state: 'overrun' };
  }

  /** "Mario saved the princess" is a remark, unless it follows a beaten boss. The same goes for a lost game. */
  checkFalseEnding({ entry }: StatedMove, deed: Deed | undefined): void {
    const won = deed?.cell === 'b' && deed.won;
    if (!won && (!this.vitals.died || this.vitals.isSurelyOut)) return;
    const said = entry.sentences.find(
      ({ meaning: { result, hasStrangeWords } }) =>
        result?.certainty === Certainty.Sure && result.won === won && !hasStrangeWords,
    );
    if (said) this.ledger.disagree('false-ending', said, () => 'more moves follow');
  }

  /** For a move that is the log's last, or that `wins` the game. */
  conclude(turn: StatedMove, spot: Spot | undefined, deed: Deed | undefined, wins: boolean): void {
    this.standing = this.standingAfter(turn, spot, deed, wins);
  }

  private standingAfter(turn: StatedMove, spot: Spot | undefined, deed: Deed | undefined, wins: boolean): GameStanding {
    const { levels, vitals } = this;
    const { value: lives, shadow } = vitals.lives;
    if (this.standing.state === 'overrun') return this.standing;
    if (wins) return { state: 'won' };
    if (vitals.isSurelyOut) return { state: 'lost' };
    const mayHaveWon = !deed || (deed.cell === 'b' && deed.won && levels.isLast === undefined);
    const mayHaveLost = (lives === undefined || lives <= 0 || (shadow ?? 1) <= 0) && (!deed || deed.losses > 0);
    if (mayHaveWon || mayHaveLost) return { state: 'unsure' };

    // Some programs end the game before they log its last move.
    const isLeaving = leavesLevel(deed);
    const ahead = isLeaving || this.actsAhead ? undefined : levels.cellAhead(turn, spot);
    const mayMeetLastBoss =
      (ahead ?? 'b') === 'b' &&
      (isLeaving
        ? levels.isLast !== true && levels.index + 2 >= (levels.count ?? 0) && deed.cell === 'w'
        : levels.isLast !== false);
    const mayDie =
      lives === undefined ||
      ahead === 'b' ||
      (lives === 1 && !vitals.power.value && (ahead === undefined || isFoe(ahead)));
    return {
      state: 'playing',
      whyNotWon: mayMeetLastBoss ? undefined : `he has not beaten the last boss: this is ${levels.describe()}`,
      whyNotLost: mayDie ? undefined : `he has ${counted(lives, 'life', 'lives')} left`,
    };
  }
}
