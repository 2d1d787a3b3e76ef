import type { Abilities } from '../kit/theme';

/** Whether the terminal can be expected to show more than ASCII. */
export function supportsUnicode(environment: NodeJS.ProcessEnv, isWindows: boolean): boolean {
  const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG || '';
  return isWindows || /utf-?8/i.test(locale);
}

/** A terminal that we do not know gets the eight colours that nearly all have. */
export function abilitiesOf(environment: NodeJS.ProcessEnv, isWindowsConsole = false): Abilities {
  const { TERM = '', COLORTERM = '', NO_COLOR = '' } = environment;
  const isRich =
    /256|direct|kitty|alacritty|ghostty|wezterm|^foot/.test(TERM) ||
    (/truecolor|24bit/.test(COLORTERM) && !/^(linux|screen)/.test(TERM)) ||
    isWindowsConsole;
  const isMonochrome = NO_COLOR !== '' || /^vt\d|-(m|mono)$/.test(TERM);
  // The Linux console speaks UTF-8, but its usual fonts have no half blocks, and few of our symbols.
  const unicode = supportsUnicode(environment, isWindowsConsole) && !/^linux/.test(TERM);
  return { colours: isMonochrome ? 0 : isRich ? 256 : 8, unicode };
}

/** Each plain character, then the symbols that it stands in for. */
const STAND_INS = [
  '-─━═╌┄–—',
  '|│┃║╎┆',
  '#█▌▐▓▇▆▘▝▖▞▛▗▚▜▙▟',
  '"▀“”',
  ',▄',
  '_▁▂',
  '=■▃▅',
  '.░·',
  ':•▒',
  '*●♥★◆♠',
  'o○◇□',
  '<←◄',
  '^↑▲',
  '>→►',
  'v↓▼✓',
  'x×✗',
  '~…',
  "'‘’",
];
const PLAIN = new Map(STAND_INS.flatMap(([plain, ...symbols]) => symbols.map((symbol) => [symbol, plain])));

/** A cell for a terminal without UTF-8. Letters lose their accents. */
export function asAscii(character: string): string {
  if (character === '') return '?';
  if (character.length === 1 && character <= '~') return character;
  const [plain] = character.normalize('NFD');
  const isCorner = character >= '─' && character <= '╿';
  return PLAIN.get(character) ?? (isCorner ? '+' : plain <= '~' ? plain : '?');
}
