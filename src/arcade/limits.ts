/** What one guest, or one address, may ask of an arcade. A whole class may share an address. */
export const LIMITS = {
  /** `--max-players` sets it. */
  players: 100,
  /** Connections that have no game yet, in all and from one address. */
  logins: 400,
  loginsPerAddress: 150,
  /** The rest wait their turn, so that a class coming in at once does not stop the games. */
  loginsPerSecond: 40,
  /** It includes the time that a newcomer takes to accept the host key and type the password. */
  loginSeconds: 120,
  /** Every key that a client offers is a try, and every password. */
  triesPerLogin: 30,
  guessesPerLogin: 3,
  /** So many wrong guesses in so many minutes are free, for a name and from an address. Then each answer waits. */
  pins: { free: 5, minutes: 10, waitSeconds: 10 },
  passwords: { free: 100, minutes: 10, waitSeconds: 20 },
  idleMinutes: 30,
  /** A larger window is used up to this. */
  columns: 240,
  rows: 70,
  /** Of all that a connection sends. A held key is about 1,500. */
  bytesPerSecond: 16 * 1024,
  burstBytes: 128 * 1024,
  /** Characters that have been typed and not yet dealt with. A paste is cut to 4,096 anyway. */
  waitingInput: 16 * 1024,
  /** What a connection that does not read may have waiting. Frames are skipped long before this. */
  unsentBytes: 2 * 1024 * 1024,
  /** Past this, a new name can play and is not owned. */
  ownedNames: 20_000,
};

export type Limits = Readonly<typeof LIMITS>;
