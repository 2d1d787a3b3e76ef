/** The terminal's drawing state, as SGR parameters. */
export interface Pen {
  readonly flags: readonly string[];
  readonly foreground: string;
  readonly background: string;
  /** A space drawn with it shows its background alone. */
  readonly isBare: boolean;
  /** The codes that change it into each other pen, as far as they have been needed. */
  readonly changes: Map<Pen, string>;
}

const FLAG_OFF: Readonly<Record<string, string>> = { 1: '22', 4: '24', 7: '27' };

const pens = new Map<string, Pen>();

export function penOf(sgr: string): Pen {
  const known = pens.get(sgr);
  if (known) return known;
  const parts = sgr.match(/[34]8;5;\d+|\d+/g) ?? [];
  const flags = parts.filter((part) => part in FLAG_OFF);
  const foreground = parts.find((part) => /^3./.test(part)) ?? '39';
  const background = parts.find((part) => /^4./.test(part)) ?? '49';
  const isBare = flags.every((flag) => flag === '1');
  const pen = { flags, foreground, background, isBare, changes: new Map() };
  pens.set(sgr, pen);
  return pen;
}

export function changeOf(from: Pen, to: Pen): string {
  const known = from.changes.get(to);
  if (known !== undefined) return known;
  const parts = [
    ...from.flags.filter((flag) => !to.flags.includes(flag)).map((flag) => FLAG_OFF[flag]),
    ...to.flags.filter((flag) => !from.flags.includes(flag)),
    ...(from.foreground === to.foreground ? [] : [to.foreground]),
    ...(from.background === to.background ? [] : [to.background]),
  ];
  const change = parts.length === 0 ? '' : `\x1b[${parts.join(';')}m`;
  from.changes.set(to, change);
  return change;
}
