import { InputError } from '../../core/input-error';
import { parseSize, sizeFault } from '../../mazer/map/map-size';
import { LARGEST_SIZE, type MapSize, sizeText } from '../../mazer/rules/map';
import { PromptScene } from '../kit/dialogs/prompt';
import type { Stage } from '../kit/stage';

function read(text: string): MapSize {
  const size = parseSize(text);
  if (!size) throw new InputError('Give the rows and then the columns, such as 60x160.');
  const fault = sizeFault(size);
  if (fault) throw new InputError(`${fault}.`);
  return size;
}

export function askForSize(stage: Stage, size: MapSize, use: (size: MapSize) => void): void {
  const note = `Rows by columns, up to ${sizeText(LARGEST_SIZE)}. The map grows or is cut at the right and the bottom. Undo brings it back.`;
  stage.push(new PromptScene(stage, { title: 'Size', note, offer: sizeText(size), read, use }));
}
