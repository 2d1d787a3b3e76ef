// Plain old JavaScript, because its job is to run on a Node that nothing else here runs on.
const RANGE = require('../package.json').engines.node;

/** The range's parts have two forms: `^20.17` is that release line from there on, and `>=22.3` is all that follows. */
const PARTS = RANGE.split(' || ').map((part) => {
  const numbers = part.match(/\d+/g).map(Number);
  return { major: numbers[0], minor: numbers[1], isOpen: part.startsWith('>=') };
});

/** Ends the program with one line, unless this Node is one that `engines` admits. */
exports.requireSupportedNode = () => {
  const version = process.versions.node;
  const major = Number(version.split('.')[0]);
  const minor = Number(version.split('.')[1]);
  if (PARTS.some((part) => (major === part.major ? minor >= part.minor : part.isOpen && major > part.major))) return;
  const wanted = PARTS.map((part) => `${part.major}.${part.minor} ${part.isOpen ? 'or later' : `to ${part.major}.x`}`);
  console.error(`mazer: this is Node ${version}; use Node ${wanted.join(', or ')}, from nodejs.org`);
  process.exit(1);
};
