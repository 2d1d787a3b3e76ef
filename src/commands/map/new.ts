import type { Command } from 'commander';
import { located } from '../../core/input-error';
import { generateMap } from '../../mazer/map/generate/generate';
import { DEFAULT_FOOD, MAP_STYLES, type MapStyle, MOST_FOOD } from '../../mazer/map/generate/styles';
import { formatMap } from '../../mazer/rules/map';
import { freshSeed } from '../../system/fresh-seed';
import { STANDARD_STREAM } from '../../system/read-text';
import { writeText } from '../../system/write-file';
import { choice, examples, refuseToReplace, seedOption, wholeNumber } from '../options';

interface NewOptions {
  readonly seed?: string;
  readonly style: MapStyle;
  readonly food: number;
  readonly force?: boolean;
}

async function newMap(file: string, { seed = freshSeed(), style, food, force }: NewOptions): Promise<void> {
  const text = formatMap(generateMap({ seed, style, food }));
  const summary = `${style} with ${food} food, seed ${seed}`;
  if (file === STANDARD_STREAM) {
    process.stdout.write(text);
    console.error(located({}, summary));
    return;
  }
  refuseToReplace(file, force);
  await writeText(file, text);
  console.log(located({ file }, summary));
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
      `how much food, up to ${MOST_FOOD}`,
      wholeNumber({ least: 1, most: MOST_FOOD }),
      DEFAULT_FOOD,
    )
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', examples('mazer map new cave.txt --style caves --food 15 --seed 7'))
    .action(newMap);
}
