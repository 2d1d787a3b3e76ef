import { clamp } from './numbers';

/** A bar that fills a share of `width` columns. Anything above zero shows. */
export function bar(share: number, width: number, unicode = true): string {
  const halves = share > 0 ? clamp(Math.round(share * width * 2), 1, width * 2) : 0;
  return unicode ? '█'.repeat(halves >> 1) + '▌'.repeat(halves & 1) : '#'.repeat(Math.ceil(halves / 2));
}
