#!/usr/bin/env node
// Becomes dist/mazer.cjs. It checks the Node before anything is parsed that needs a new one.
require('./node-range.cjs').requireSupportedNode();
// From 22.8, Node can keep what it has compiled, apart for each of its versions.
require('node:module').enableCompileCache?.();
// The arcade's code is in this bundle alone.
if (process.argv.includes('serve')) require('./serve.cjs');
// Npm may have kept some arguments for itself, and only the command line can report that.
else if (process.argv.length > 2 || process.env.npm_lifecycle_event) require('./main.cjs');
else require('./menu.cjs');
