import type { Board } from '../../core/board';
import { type CampaignStep, campaignStep } from '../../mazer/campaign/chapters';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import { shippedMapNamed } from '../../store/library';

const known = new WeakMap<Board, boolean>();

const isShipped = ({ name, board }: Course): boolean => shippedMapNamed(name)?.board.equals(board) ?? false;

/** By content: a replay has no path, and a player's own map may have a shipped one's name. */
export function campaignStepOf(course: Course): CampaignStep | undefined {
  const step = campaignStep(course.name);
  if (step && !known.has(course.board)) known.set(course.board, isShipped(course));
  return known.get(course.board) ? step : undefined;
}

export const settingsText = ({ difficulty }: Course, speed: Speed): string =>
  `${difficulty} difficulty · ${speed} speed`;
