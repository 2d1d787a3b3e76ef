import { createHash, timingSafeEqual } from 'node:crypto';
import type { Clock } from '../core/tick-loop';
import type { Limits } from './limits';

const digestOf = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();

/** The arcade's password, and the wrong guesses that each address has made of late. */
export class Password {
  private readonly digest: Buffer;
  private readonly wrong = new Map<string, number>();
  private countedSince = 0;

  constructor(
    text: string,
    private readonly limits: Limits,
    private readonly clock: Clock,
  ) {
    this.digest = digestOf(text);
  }

  isLockedFor(address: string): boolean {
    if (this.clock.now() - this.countedSince > this.limits.wrongPasswordMinutes * 60_000) {
      this.wrong.clear();
      this.countedSince = this.clock.now();
    }
    return (this.wrong.get(address) ?? 0) >= this.limits.wrongPasswordsPerAddress;
  }

  accepts(guess: string, address: string): boolean {
    if (this.isLockedFor(address)) return false;
    const isRight = timingSafeEqual(digestOf(guess), this.digest);
    if (!isRight) this.wrong.set(address, (this.wrong.get(address) ?? 0) + 1);
    return isRight;
  }
}
