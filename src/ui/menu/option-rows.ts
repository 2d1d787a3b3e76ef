import { counted } from '../../core/text';
import { rulesOf } from '../../mazer/rules/course';
import { DIFFICULTIES, pointsASecond, SPEEDS, TICK_MILLISECONDS } from '../../mazer/rules/rules';
import { type Config, type Settings, SNAKE_LENGTHS, THEME_NAMES } from '../../store/config/config';
import { listMaps } from '../../store/library';
import type { App } from '../app';

export interface OptionRow {
  readonly name: keyof Settings;
  readonly label: string;
  readonly values: readonly Settings[keyof Settings][];
  note(config: Config): string;
}

function describeRules(config: Config): string {
  const { lives, decay } = rulesOf(config);
  return `${counted(lives, 'life', 'lives')}, ${counted(pointsASecond(decay, config.speed), 'point')} lost a second`;
}

/** The settings that the options screen can change. */
export function optionRows({ home, config, host, files }: App): OptionRow[] {
  const lengths = Array.from({ length: SNAKE_LENGTHS.most }, (_, index) => index + 1);
  const maps = [...new Set([...listMaps(home).map(({ name }) => name), config.map])];
  const { colours, unicode } = host.display.abilities;
  const themeNote = ({ theme }: Config) => {
    if (colours === 0) return 'NO_COLOR or TERM rules out colour';
    return theme === 'terminal' ? "on your terminal's own background" : 'for both games';
  };
  const asciiNote = unicode ? 'if lines and blocks look scrambled' : 'always, as the locale is not UTF-8';
  return [
    {
      name: 'speed',
      label: 'Speed',
      values: SPEEDS,
      note: ({ speed }) => `${Number((1000 / TICK_MILLISECONDS[speed]).toFixed(1))} cells a second`,
    },
    { name: 'difficulty', label: 'Difficulty', values: DIFFICULTIES, note: describeRules },
    { name: 'map', label: 'Default map', values: maps, note: () => 'the one that Play starts' },
    { name: 'snake_length', label: 'Snake length', values: lengths, note: () => '1 is the classic cursor' },
    { name: 'ghost', label: 'Ghost', values: [true, false], note: () => 'your best run races you' },
    { name: 'theme', label: 'Theme', values: THEME_NAMES, note: themeNote },
    { name: 'ascii', label: 'ASCII only', values: [false, true], note: () => asciiNote },
    { name: 'sound', label: 'Sound', values: [false, true], note: () => "the terminal's bell" },
    ...(files
      ? [{ name: 'club', label: 'Club', values: [], note: () => 'a folder shared with friends' } as const]
      : []),
  ];
}
