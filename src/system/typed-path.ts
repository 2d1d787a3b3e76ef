import { homedir } from 'node:os';

/** Does for `~` what a shell would, for paths that did not come through one. */
export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, () => homedir());

/** A path with the home folder as `~`, to save room on the screen. */
export function shortPath(path: string): string {
  const home = homedir();
  return home.length > 1 && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}
