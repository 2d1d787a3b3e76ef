import { readSize } from '../../mazer/map/map-size';
import { LARGEST_SIZE, type MapSize, sizeText } from '../../mazer/rules/map';
import { PromptScene } from '../kit/dialogs/prompt';
import type { Stage } from '../kit/stage';

export function askForSize(stage: Stage, size: MapSize, use: (size: MapSize) => void): void {
  const note = `Rows by columns, up to ${sizeText(LARGEST_SIZE)}. The map grows or is cut at the right and the bottom. Undo brings it back.`;
  stage.push(new PromptScene(stage, { title: 'Size', note, offer: sizeText(size), read: readSize, use }));
}
