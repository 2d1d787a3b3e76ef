/** A whole map file: the picture in its top left corner, under two rows of wall, with wall all round. */
export function mapText(...picture) {
  const rows = Array.from({ length: 24 }, (_, row) => `#${picture[row - 2] ?? ''}`.padEnd(80, '#'));
  return `${rows.join('\n')}\n`;
}

/** Cleared by going right: 3 ticks, 1097 points at normal. */
export const SHORT_MAP = mapText('obb+bbb');
