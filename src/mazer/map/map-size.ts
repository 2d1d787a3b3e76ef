import { InputError } from '../../core/input-error';
import { LARGEST_SIZE, type MapSize, sizeOf } from '../rules/map';

/** `ROWSxCOLUMNS`, however the cross is typed. */
export function parseSize(text: string): MapSize | undefined {
  const [, rows, columns] = /^(\d+)\s*(?:[x×*,]|by|\s)\s*(\d+)$/i.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  return rows === undefined ? undefined : { height: Number(rows), width: Number(columns) };
}

/** Why no map can have a size, if none can. */
export function sizeFault({ height, width }: MapSize): string | undefined {
  const [size, largest] = [sizeOf({ height, width }), `${LARGEST_SIZE.height} rows of ${LARGEST_SIZE.width}`];
  if (height > LARGEST_SIZE.height || width > LARGEST_SIZE.width)
    return `${size} is too large; a map has at most ${largest}`;
  return height * width < 2 ? `${size} is too small; a map needs room for a start and a food` : undefined;
}

/** The size in what somebody typed. */
export function readSize(text: string): MapSize {
  const size = parseSize(text);
  if (!size) throw new InputError('Give the rows and then the columns, such as 60x160.');
  const fault = sizeFault(size);
  if (fault) throw new InputError(`${fault}.`);
  return size;
}
