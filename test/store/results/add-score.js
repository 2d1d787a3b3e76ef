// Stands in for a game that ends: `node BUNDLE FILE NAME [TIMES]` adds a score, once or more. SKEW moves its clock.
import { findHome } from '../../../src/store/home';
import { TopTenFile } from '../../../src/store/results/top-ten-file';

const realNow = Date.now;
Date.now = () => realNow() + Number(process.env.SKEW ?? 0);

// With HURRY, three seconds pass during its first pause, so that a dead lock goes stale without a real wait.
const [realUptime, realSetTimeout] = [process.uptime, setTimeout];
let skipped = 0;
process.uptime = () => realUptime() + skipped;
globalThis.setTimeout = (...args) => {
  if (process.env.HURRY) skipped = 3;
  return realSetTimeout(...args);
};

async function addScores(scores, name, times = 1) {
  for (let count = 0; count < Number(times); count++) {
    await new TopTenFile(findHome({ scores }, `${scores}.home`)).enter(`${name}.${count}`, {
      score: 2000 + count,
      player: name,
    });
    console.log('saved');
  }
}

addScores(...process.argv.slice(2)).catch((error) => {
  console.log(error.message);
  process.exitCode = 1;
});
