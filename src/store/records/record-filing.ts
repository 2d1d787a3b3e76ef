import { basename, join } from 'node:path';
import { beats, bestOf } from '../../mazer/records/best';
import { isSamePlayer } from '../../mazer/records/player';
import type { Replay } from '../../mazer/run/replay';
import { formatReplay } from '../../mazer/run/replay-text';
import { makeFolderFor, removeFile, writeText } from '../../system/write-file';
import { courseKey } from '../../workers/records-key';
import type { Home } from '../home';
import { OwnRecords, type StoredRun } from './own-records';
import { recordName } from './record-name';

async function writeRun({ file, replay }: StoredRun): Promise<void> {
  makeFolderFor(file);
  await writeText(file, formatReplay(replay));
}

/** Keeps one cleared run as its player's record, and can take that back when the run turns out to be another's. */
export class RecordFiling {
  /** The run's file, if it is its player's best at its speed. */
  kept: StoredRun | undefined;
  /** The names of the files that were removed, which a club may still hold. */
  readonly removed = new Set<string>();
  /** Files of this run under an earlier name. */
  private outdated: StoredRun[] = [];
  /** The records that it beat, to be put back if it is renamed. */
  private displaced: StoredRun[] = [];

  constructor(private readonly home: Home) {}

  /** Each step can be repeated, and nothing is removed until what replaces it is on the disk. */
  async keep(replay: Replay): Promise<void> {
    const run = { file: join(this.home.replays, recordName(replay)), replay };
    if (this.kept && this.kept.file !== run.file) {
      for (const earlier of this.displaced) await this.write(earlier);
      [this.outdated, this.displaced, this.kept] = [[...this.outdated, this.kept], [], undefined];
    }
    this.outdated = this.outdated.filter(({ file }) => file !== run.file);
    const rivals = this.recordsLike(replay);
    if (!this.kept && beats(replay, bestOf(rivals.map((rival) => rival.replay)))) {
      await this.write(run);
      this.kept = run;
    }
    for (const { file } of this.outdated) this.remove(file);
    this.outdated = [];
    // Unnamed runs may be different people's, and a file with a name that we did not give is not ours to remove.
    for (const rival of this.kept && replay.player !== undefined ? rivals : []) {
      if (!beats(replay, rival.replay) || basename(rival.file) !== recordName(rival.replay)) continue;
      this.remove(rival.file);
      this.displaced.push(rival);
    }
  }

  /** The same player's other records of this course and speed. */
  private recordsLike(replay: Replay): StoredRun[] {
    const { player, speed } = replay;
    return new OwnRecords(this.home)
      .runsOf(courseKey(replay))
      .filter(({ file }) => !this.outdated.some((outdated) => outdated.file === file))
      .filter(({ replay: other }) => other.speed === speed)
      .filter(({ replay: other }) => other.player === player || isSamePlayer(other.player, player));
  }

  private async write(run: StoredRun): Promise<void> {
    await writeRun(run);
    this.removed.delete(basename(run.file));
  }

  private remove(file: string): void {
    removeFile(file);
    this.removed.add(basename(file));
  }
}
