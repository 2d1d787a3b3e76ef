import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Arcade } from '../../src/arcade/arcade';
import { arcadeSetup, GuestBook } from '../../src/arcade/guest-book';
import { LIMITS } from '../../src/arcade/limits';
import { loadSetup } from '../../src/store/config/load';
import { systemClock } from '../../src/system/clock';
import { scratch } from '../support/cli';
import { SHORT_MAP } from '../support/maps.js';
import { logIn, SshGuest } from '../support/ssh-guest.js';

export const SPLASH = 'Watch Mario';

/** An arcade in this process, on loopback, whose default map is the short one. */
export async function openArcade({ limits, password, clock = systemClock, map = SHORT_MAP, folder = scratch() } = {}) {
  const club = join(folder, 'club');
  mkdirSync(club, { recursive: true });
  writeFileSync(join(folder, 'short.txt'), map);
  writeFileSync(join(folder, 'config.toml'), 'map = "short.txt"\nspeed = "fast"\n');
  const lines = [];
  const setup = arcadeSetup(loadSetup({}, folder), club);
  const arcade = new Arcade({
    setup,
    folder: setup.home.arcade,
    password,
    limits: { ...LIMITS, ...limits },
    clock,
    log: (event, text) => lines.push(`${event.padEnd(8)} ${text}`),
  });
  const port = await arcade.listener.listen('127.0.0.1', 0);
  const guests = [];
  onTestFinished(() => {
    for (const { client } of guests) client.destroy();
    return arcade.close();
  });
  /** Why a login is turned away, as the log has it. Ssh2's client does not pass on what it is told. */
  const refusalOf = async (name, options) => {
    const before = lines.length;
    await expect(logIn(port, name, options)).rejects.toThrow('refused');
    await expect.poll(() => lines.length, { interval: 5, timeout: 20_000 }).toBeGreaterThan(before);
    return lines.at(-1);
  };
  const pinOf = (name) => new GuestBook(join(setup.home.arcade, 'guests'), 0).accountOf(name)?.pin;
  /** A guest who comes back remembers their PIN. */
  const knock = async (name, options) => {
    guests.push(await SshGuest.enter(port, name, { pin: pinOf(name), ...options }));
    return guests.at(-1);
  };
  return {
    arcade,
    port,
    folder,
    club,
    lines,
    refusalOf,
    knock,
    pinOf,
    enter: async (name, options) => (await knock(name, options)).until(SPLASH),
  };
}
