import type { App } from '../../app';

/** What a table with no friend in it says of getting some. */
export function clubAdvice({ files, home }: App): string {
  if (!files) return '';
  return home.club
    ? 'Your friends in the club appear here too, as they play.'
    : 'To see friends here, join a club: O on the menu, and then Club.';
}
