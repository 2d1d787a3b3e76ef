import type { Board } from '../../core/board';
import { attempt, InputError } from '../../core/input-error';
import { type CampaignStep, campaignStep } from '../../mazer/campaign/chapters';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import { listShippedMaps, loadShippedMap } from '../../store/library';

const known = new WeakMap<Board, boolean>();

function isShipped({ name, board }: Course): boolean {
  const path = listShippedMaps().find((map) => map.name === name)?.path;
  const shipped = path === undefined ? undefined : attempt(() => loadShippedMap(path));
  return shipped !== undefined && !(shipped instanceof InputError) && shipped.board.equals(board);
}

/** By content: a replay has no path, and a player's own map may have a shipped one's name. */
export function campaignStepOf(course: Course): CampaignStep | undefined {
  const step = campaignStep(course.name);
  if (step && !known.has(course.board)) known.set(course.board, isShipped(course));
  return known.get(course.board) ? step : undefined;
}

export const settingsText = ({ difficulty }: Course, speed: Speed): string =>
  `${difficulty} difficulty · ${speed} speed`;
