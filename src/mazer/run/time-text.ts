/** The time that some ticks take, as `0:34.4`. */
export function timeText(ticks: number, tickMilliseconds: number): string {
  const tenths = Math.round((ticks * tickMilliseconds) / 100);
  const seconds = Math.floor(tenths / 10);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}.${tenths % 10}`;
}

/** Ticks behind another run as `+3`, and ahead of it as `-3`. */
export const gapText = (gap: number): string => (gap === 0 ? '=0' : gap > 0 ? `+${gap}` : String(gap));
