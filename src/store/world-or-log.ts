import { statSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { attempt, InputError } from '../core/input-error';
import { type Compressor, type Recording, recordLog } from '../mario/show/recording';
import type { World } from '../mario/world/world';
import { displayName, kindOfPath, MOST_TEXT_BYTES, readStream } from '../system/read-text';
import { loadWorld, type NamedWorld } from './library';

/** Prose under a world's numbers may read as a move or two. A file that is both is a log only with more. */
const MOST_MOVES_IN_PROSE = 2;

const COMPRESSOR: Compressor = {
  // Copied, or each small block would hold on to the whole of zlib's larger buffer.
  compress: (text) => new Uint8Array(deflateRawSync(text, { level: 1 })),
  decompress: (bytes) => inflateRawSync(bytes).toString(),
};

/** A file is told by what it holds, whatever its name. `played` is the world that a log is checked against. */
export function readWorldOrLog(
  path: string,
  played: World | undefined,
  onProgress: (share: number) => void,
): NamedWorld | Recording {
  const isPipe = kindOfPath(path) === 'stream';
  // A pipe can be read only once, so its start is kept for the second reading.
  let start = '';
  function* pieces(): Generator<string> {
    let read = 0;
    for (const piece of readStream(path)) {
      read += piece.length;
      if (!isPipe) onProgress(Math.min(1, read / statSync(path).size));
      else if (start.length <= MOST_TEXT_BYTES) start += piece;
      yield piece;
    }
  }
  const log = attempt(() => recordLog(pieces(), displayName(path), played, COMPRESSOR));
  const isLog = !(log instanceof InputError);
  if (isLog && log.moves.length > MOST_MOVES_IN_PROSE) return log;

  const world = attempt(() => loadWorld(path, isPipe ? () => start : undefined));
  if (!(world instanceof InputError)) return world;
  if (isLog) return log;
  if (log.reason === world.reason) throw world;
  throw new InputError(`${world.reason}. Nor is it a log: ${log.reason}`, world.place);
}
