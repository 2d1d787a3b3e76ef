/** Whether the terminal can be expected to show more than ASCII. */
export function supportsUnicode(environment: NodeJS.ProcessEnv = process.env): boolean {
  const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG || '';
  return process.platform === 'win32' || /utf-?8/i.test(locale);
}
