/** Whether the terminal can be expected to show more than ASCII. */
export function supportsUnicode(
  environment: NodeJS.ProcessEnv = process.env,
  isWindows = process.platform === 'win32',
): boolean {
  const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG || '';
  return isWindows || /utf-?8/i.test(locale);
}
