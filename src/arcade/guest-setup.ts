import { attempt, InputError } from '../core/input-error';
import { defaultMap, type Setup } from '../store/config/load';
import { parseConfig } from '../store/config/parse';
import { findHome } from '../store/home';
import { findEntry, listMaps, listShippedMaps } from '../store/library';
import { readTextIfPresent } from '../system/read-text';

/** The host's settings as every guest gets them. Its default map no longer depends on where its config is. */
export function arcadeSetup(host: Setup, club: string): Setup {
  const source = defaultMap(host);
  const listed = listMaps(host.home).find(({ path }) => path === source.path);
  // Finding a club's map by its name reads the whole club, which would hold up everyone.
  const map = listed?.name ?? source.path ?? ('maze' in source ? source.name : listShippedMaps()[0].name);
  return { home: { ...host.home, club }, config: { ...host.config, map } };
}

/** A guest has the host's maps, rules and keys, and their own options and records. */
export function guestSetup({ home: hosts, config }: Setup, folder: string, player: string): Setup {
  const home = { ...findHome({}, folder), maps: hosts.maps, club: hosts.club };
  const stored = attempt(() => parseConfig(readTextIfPresent(home.config) ?? '', home.config).settings);
  const options = stored instanceof InputError ? {} : stored;
  const map = options.map !== undefined && findEntry(options.map, listMaps(home)) ? options.map : config.map;
  return { home, config: { ...config, ...options, map }, player };
}
