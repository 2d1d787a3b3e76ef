import type { Clock } from '../core/tick-loop';
import type { Records } from '../store/results/results';

const SCAN_MILLISECONDS = 1000;

/** Scans the records' folders every second, for as long as a screen shows them. */
export class BookFollower {
  private isFollowing = false;
  private isScanning = false;
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly records: Records,
    private readonly clock: Clock,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  follow(isWanted: boolean): void {
    if (isWanted === this.isFollowing) return;
    this.isFollowing = isWanted;
    this.cancelTimer?.();
    if (isWanted) this.scan(true);
  }

  private scan(updatesClub: boolean): void {
    if (this.isScanning) return;
    this.isScanning = true;
    this.records
      .rescan({ updatesClub })
      .then((hasChanged) => {
        this.isScanning = false;
        if (!this.isFollowing) return;
        this.cancelTimer = this.clock.after(SCAN_MILLISECONDS, () => this.scan(false));
        if (hasChanged) this.onChange();
      })
      .catch(this.onError);
  }
}
