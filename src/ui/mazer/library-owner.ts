import type { App } from '../app';

/** Whose the maps in the library's folder are, as a list marks them. */
export const libraryOwner = ({ host }: App) => (host.arcade ? "host's" : 'yours');
