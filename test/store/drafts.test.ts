import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyMap } from '../../src/mazer/map/edit/drawing';
import { listDrafts, newDraftFile, saveDraft } from '../../src/store/drafts';
import { findHome } from '../../src/store/home';
import { scratch } from '../support/cli';

test("a draft comes back whole, and a later release's is not offered", () => {
  const home = findHome({}, scratch());
  const draft = { file: newDraftFile(home), name: 'quay', path: undefined, board: emptyMap() };
  saveDraft(draft);
  expect(listDrafts(home).map(({ name, board }) => [name, board.toLines()])).toEqual([['quay', draft.board.toLines()]]);
  writeFileSync(draft.file, JSON.stringify({ version: 3, name: 'quay', map: draft.board.toLines() }));
  expect(listDrafts(home)).toEqual([]);
});
