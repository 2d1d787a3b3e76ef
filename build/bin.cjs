#!/usr/bin/env node
// Becomes dist/mazer.cjs. It checks the Node before anything is parsed that needs a new one.
require('./node-range.cjs').requireSupportedNode();
// From 22.8, Node can keep what it has compiled, apart for each of its versions.
const { enableCompileCache } = require('node:module');
if (enableCompileCache) enableCompileCache();
require('./main.cjs');
