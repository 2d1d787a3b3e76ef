import type { Command } from 'commander';
import { MOST_FOOD } from '../../mazer/rules/map';
import { examples, wholeNumber } from '../options';
import { importMap } from './import-action';

export function addMapImport(map: Command): void {
  map
    .command('import')
    .description("make a map of another program's maze, a drawing in text, or a picture")
    .argument('<file>', 'the maze, or - for text on standard input; it is never changed')
    .argument('<out>', 'where to write the map, or - for standard output')
    .option('--level <number>', 'which maze, in a file of several', wholeNumber({ least: 1, most: 1_000_000 }))
    .option('--lines <first-last>', 'which lines of the file the maze is on')
    .option('--food <count>', `how much food in all, up to ${MOST_FOOD}`, wholeNumber({ least: 1, most: MOST_FOOD }))
    .option('--seed <seed>', 'any text; it places a missing start and food (default: 1)')
    .option('--crop', 'take the 24×80 round the start, instead of making a large map')
    .option('--wall <characters>', 'what the walls are drawn with; in a picture, dark, light or a colour like 2121de')
    .option('--floor <characters>', 'characters, or colours, that are only floor')
    .option('--start <mark>', "the start's character or colour, its ROW,COLUMN in the drawing, or none")
    .option('--goal <marks>', 'the characters or colours that become food, a ROW,COLUMN, or none')
    .option('--force', 'replace OUT if it exists')
    .addHelpText(
      'after',
      examples(
        'mazer map import maze.png maze.txt',
        'mazer map import pack.xsb crates.txt --level 3 --food 8',
        'mazer map import grid.csv grid.txt --wall 0 --start 2,2',
      ),
    )
    .action(importMap);
}
