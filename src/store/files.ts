import { basename, extname, join, resolve, sep } from 'node:path';
import { homeFolder, listFolder } from '../system/folders';
import { kindOfPath, readStoredText } from '../system/read-text';
import { absolutePath, currentFolder, nameStart, shortPath, typedPath } from '../system/typed-path';
import { writeText } from '../system/write-file';
import { dropDraft, listDrafts, newDraftFile, saveDraft } from './drafts';
import { gameOf, isFileHere, loadWorld } from './library';
import { checkLogSize, formatSize, writeLog } from './log-file';
import { addToLibrary, isFreeFor, needsImport, readMapToEdit, saveChallenge, saveMap } from './map-file';
import { openMaze, recogniseMaze, resizeOffer } from './maze-file';
import { forgetOpened, listOpened, rememberOpened } from './opened';

/**
 * Everything that takes, lists or shows a path. Screens reach it only as `app.files`, which a confined `App` lacks.
 * No read here waits on a pipe, as that would freeze the screen.
 */
export const LOCAL_FILES = {
  separator: sep,
  join,
  resolve,
  basename,
  extname,
  absolutePath,
  typedPath,
  shortPath,
  nameStart,
  currentFolder,
  homeFolder,

  kindOfPath,
  isFileHere,
  listFolder,

  loadGame: (path: string) => gameOf({ path, isShipped: false }, readStoredText),
  listOpened,
  rememberOpened,
  forgetOpened,
  isFreeFor,
  saveChallenge,
  readMapToEdit,
  saveMap,
  addToLibrary,
  needsImport,
  recogniseMaze,
  resizeOffer,
  openMaze: (path: string) => openMaze(path, readStoredText),

  listDrafts,
  newDraftFile,
  saveDraft,
  dropDraft,

  loadWorld: (path: string) => loadWorld(path, readStoredText),
  checkLogSize,
  formatSize,
  writeLog,
  writeText,
};

export type Files = Readonly<typeof LOCAL_FILES>;
