import type { Command } from 'commander';
import { located } from '../../core/input-error';
import { DEFAULT_FOOD, generateMap, MAP_STYLES, type MapStyle } from '../../mazer/map/generate/generate';
import { readSize } from '../../mazer/map/map-text';
import { FOOD, formatMap, LARGEST_SIZE, type MapSize, MOST_FOOD, sizeOf, sizeText } from '../../mazer/rules/map';
import { freshSeed } from '../../system/ids';
import { print, writeOutput } from '../../system/process/standard-output';
import { STANDARD_STREAM } from '../../system/read-text';
import { writeText } from '../../system/write-file';
import { choice, examples, readWith, refuseToReplace, seedOption, wholeNumber } from '../options';

interface NewOptions {
  readonly seed?: string;
  readonly style: MapStyle;
  readonly food?: number;
  readonly size?: MapSize;
  readonly force?: boolean;
}

async function newMap(file: string, { seed = freshSeed(), style, food, size, force }: NewOptions): Promise<void> {
  const map = generateMap({ seed, style, food, size });
  const text = formatMap(map);
  const kind = size ? `${sizeOf(size)} ${style}` : style;
  const summary = `${kind} with ${map.positionsOf(FOOD).length} food, seed ${seed}`;
  if (file === STANDARD_STREAM) {
    await writeOutput(text);
    console.error(located({}, summary));
    return;
  }
  refuseToReplace(file, force);
  await writeText(file, text);
  print(located({ file }, summary));
}

export function addMapNew(map: Command): void {
  map
    .command('new')
    .description('generate a map that can be cleared at normal')
    .argument('<file>', 'where to write it, or - for standard output')
    .addOption(seedOption())
    .addOption(choice('--style <style>', 'the look', MAP_STYLES).default(MAP_STYLES[0]))
    .option(
      '--food <count>',
      `how much food, up to ${MOST_FOOD} (default: ${DEFAULT_FOOD}, and more on a larger map)`,
      wholeNumber({ least: 1, most: MOST_FOOD }),
    )
    .option('--size <size>', `ROWSxCOLUMNS, up to ${sizeText(LARGEST_SIZE)} (default: 24x80)`, readWith(readSize))
    .option('--force', 'replace the file if it exists')
    .addHelpText(
      'after',
      examples('mazer map new cave.txt --style caves --food 15 --seed 7', 'mazer map new big.txt --size 60x160'),
    )
    .action(newMap);
}
