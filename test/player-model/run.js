// node test/player-model/run.js [MAP-FILE...]: how model players fare on some maps, or on the whole campaign.
import { join } from 'node:path';
import { build } from 'esbuild';

const GAMES = 1000;

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, 'table.ts')],
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
});
const { campaignFiles, tableOf } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const files = process.argv.slice(2);
console.log(tableOf(files.length > 0 ? files : campaignFiles(join(import.meta.dirname, '../../maps')), GAMES));
