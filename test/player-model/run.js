// node test/player-model/run.js [MAP-FILE...]: how model players fare on some maps, or on the whole campaign.
import { join } from 'node:path';
import { loadModel } from './load.js';

const GAMES = 1000;

const { campaignFiles, tableOf } = await loadModel();
const files = process.argv.slice(2);
console.log(tableOf(files.length > 0 ? files : campaignFiles(join(import.meta.dirname, '../../maps')), GAMES));
