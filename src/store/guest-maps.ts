// The maps that an arcade's guest draws. They are drafts in numbered slots, so that no name of theirs is ever a path.

import { basename, dirname, join } from 'node:path';
import type { Board } from '../core/board';
import { listDrafts, saveDraft } from './drafts';
import type { Home } from './home';
import { mapKey } from './results/results';
import { readVersioned, textsIn, updateVersioned } from './versioned-file';

export const GUEST_MAP_LIMITS = { kept: 6, shared: 12, nameLength: 24, undoSteps: 100 };

export interface GuestMap {
  readonly slot: number;
  readonly name: string;
  readonly board: Board;
}

export class GuestMaps {
  constructor(private readonly home: Home) {}

  get all(): GuestMap[] {
    const maps = listDrafts(this.home).map(({ file, name, board }) => ({
      slot: Number.parseInt(basename(file), 10),
      name,
      board,
    }));
    return maps.sort((one, other) => one.slot - other.slot);
  }

  get freeSlot(): number | undefined {
    const { all } = this;
    return Array.from({ length: GUEST_MAP_LIMITS.kept }, (_, at) => at + 1).find((slot) =>
      all.every((map) => map.slot !== slot),
    );
  }

  /** The keys of the maps that came into the club from this guest. */
  get shared(): string[] {
    return textsIn(readVersioned(this.sharedFile)?.maps);
  }

  keep({ slot, name, board }: GuestMap): void {
    saveDraft({ file: join(this.home.drafts, `${slot}.json`), name, path: undefined, board });
  }

  noteShared(board: Board): Promise<void> {
    return updateVersioned(this.sharedFile, (fields) => ({
      maps: [...new Set(textsIn(fields?.maps)).add(mapKey(board))],
    }));
  }

  private get sharedFile(): string {
    return join(dirname(this.home.drafts), 'shared.json');
  }
}
