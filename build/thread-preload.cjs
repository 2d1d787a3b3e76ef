// Runs in each thread before Node's own start-up asks for the current folder.
require('../src/system/process/current-folder').outliveCurrentFolder();
