// Stands in for a game that ends: `node BUNDLE HOME NAME [again]` adds a score, once or until it is killed.
import { findHome } from '../../src/store/home';
import { ScoreFile } from '../../src/store/scores';

async function addScores(folder, name, again) {
  let score = 2000;
  do {
    await new ScoreFile(findHome({}, folder)).add({ score: score++, name });
    console.log('saved');
  } while (again);
}

addScores(...process.argv.slice(2)).catch((error) => {
  console.log(error.message);
  process.exitCode = 1;
});
