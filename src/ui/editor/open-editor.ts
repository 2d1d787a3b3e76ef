import { attempt } from '../../core/input-error';
import { emptyMap } from '../../mazer/map/edit/drawing';
import { isStandardSize } from '../../mazer/rules/map';
import type { Draft } from '../../store/drafts';
import type { Files } from '../../store/files';
import { type NamedMap, nameOf } from '../../store/library';
import type { App } from '../app';
import { ChoiceScene } from '../kit/dialogs/choice';
import { FileBrowserScene } from '../kit/dialogs/file-browser';
import type { MenuItem } from '../kit/widgets/list';
import { rememberOpened } from '../mazer/choose/open-map-file';
import { EditorScene, ONE_SIZE } from './editor';

const MOST_DRAFTS_OFFERED = 4;

/** The editor on a file, which need not exist. A shipped map opens as a copy. Throws if the file is not a map. */
export function editorOn(
  app: App,
  files: Files,
  { path, isShipped }: { path: string; isShipped: boolean },
): EditorScene {
  const reading = files.readMapToEdit(path);
  const board = reading?.board ?? emptyMap();
  if (isShipped) return new EditorScene(app, files, { name: `my-${nameOf(path)}`, board });
  return new EditorScene(app, files, { name: nameOf(path), board, path: files.absolutePath(path) }, reading);
}

/** Opens an editor, and tells the player of any mistakes in its file or unsaved work on it. */
export function openEditor(app: App, files: Files, editor: EditorScene): void {
  app.push(editor);
  const { mistakes, onDisk: file } = editor;
  if (file?.reading) rememberOpened(app, file.path);
  const draft = files.listDrafts(app.home).find(({ path }) => path !== undefined && path === file?.path);
  if (draft) {
    const answers = [
      { key: 'r', label: 'Recover it', run: () => editor.recover(draft) },
      { key: 'd', label: 'Discard it', run: () => files.dropDraft(draft.file) },
    ];
    app.ask('Unsaved work', [`Changes to ${draft.name} that you had not saved were kept.`], answers);
  } else if (file?.reading && mistakes.length > 0) editor.listMistakes();
}

function recoverDraft(app: App, files: Files, draft: Draft): void {
  const { path } = draft;
  const onFile = path === undefined ? undefined : attempt(() => editorOn(app, files, { path, isShipped: false }));
  const editor = onFile instanceof EditorScene ? onFile : new EditorScene(app, files, draft);
  app.push(editor);
  editor.recover(draft);
}

/** The three ways to begin a map. None of them has a file yet. */
function startingPoints(app: App, begin: (map: NamedMap) => void): MenuItem[] {
  const beginCopy = ({ name, board }: NamedMap) => begin({ name: `my-${name}`, board });
  return [
    { key: 'e', label: 'An empty map', run: () => begin({ name: 'untitled', board: emptyMap() }) },
    { key: 'g', label: 'A generated map', run: () => app.go.randomMaze(begin) },
    {
      key: 'c',
      label: 'A copy of a shipped map, or of yours',
      run: () => app.go.chooseMap(beginCopy),
    },
  ];
}

export function offerNewStart(app: App, begin: (map: NamedMap) => void): void {
  app.ask('Start again', ['This replaces the drawing. Undo brings it back.'], startingPoints(app, begin));
}

/** The menu's way into the editor. */
export function openEditorMenu(app: App, files: Files): void {
  const drafts = files
    .listDrafts(app.home)
    .slice(0, MOST_DRAFTS_OFFERED)
    .map((draft, index) => ({
      key: `${index + 1}`,
      label: `Recover unsaved work: ${draft.name}`,
      run: () => recoverDraft(app, files, draft),
    }));
  const read = (path: string) => (files.needsImport(path) ? path : editorOn(app, files, { path, isShipped: false }));
  const use = (chosen: string | EditorScene) =>
    typeof chosen === 'string' ? app.go.importMaze(files, chosen) : openEditor(app, files, chosen);
  const browse = () => app.push(new FileBrowserScene(app, files, 'Edit a map', read, use));
  const answers = [
    ...drafts,
    ...startingPoints(app, (map) => app.push(new EditorScene(app, files, map))),
    { key: 'f', label: 'A file: a map to change, or a maze to import', run: browse },
  ];
  app.ask('Map editor', ['What would you like to start from?'], answers);
}

/** A guest's way in: one of their maps or, while they have room for it, a new one. */
export function openGuestEditorMenu(app: App): void {
  const { all = [], freeSlot: slot } = app.guestMaps ?? {};
  const open = (map: NamedMap & { slot?: number }) =>
    app.push(
      isStandardSize(map.board) ? new EditorScene(app, undefined, map) : new ChoiceScene(app, 'Too large', [ONE_SIZE]),
    );
  const answers = [
    ...all.map((map) => ({ key: `${map.slot}`, label: map.name, run: () => open(map) })),
    ...(slot ? startingPoints(app, ({ name, board }) => open({ name, board, slot })) : []),
  ];
  const words = slot
    ? 'Draw a map, or paste one into it. Clear it, and everyone can race it.'
    : 'You have no room for another map. In one of these, N starts again.';
  app.ask('Map editor', [words], answers);
}
