// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
// `--force` builds regardless. All output goes to stderr: stdout belongs to the program that runs next.
// Nothing newer than Node 12 may stand in this file, or an old Node would fail before it could be told so.
import nodeRange from './build/node-range.cjs';

nodeRange.requireSupportedNode();
import('./build/steps.mjs')
  .then((steps) => steps.buildIfStale(process.argv.includes('--force')))
  .catch((error) => {
    // Esbuild and npm have printed their own errors already.
    if (!error.errors && !error.status) console.error(error);
    process.exitCode = 1;
  });
