import { type CampaignMap, CHAPTERS, type Chapter } from './chapters';

export interface CampaignStep extends CampaignMap {
  /** From 1. */
  readonly number: number;
  readonly chapter: Chapter;
}

/** Every shipped map, in the order of play. */
export const CAMPAIGN: readonly CampaignStep[] = CHAPTERS.flatMap((chapter) =>
  chapter.maps.map((map) => ({ ...map, chapter })),
).map((step, index) => ({ ...step, number: index + 1 }));

/** Ask only about a shipped map: a player's own may have the same name. */
export const campaignStep = (name: string): CampaignStep | undefined => CAMPAIGN.find((step) => step.name === name);
