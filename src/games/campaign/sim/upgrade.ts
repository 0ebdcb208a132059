// Moves a saved campaign to the current ruleset, at the same moment. A replay is never upgraded, so it ends as it did.

import { gap } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { CURRENT_RULESET, type RulesetId } from '../content/rulesets';
import { footprintOf } from './economy/construction';
import { worldRecordOf, type CampaignState, type StoryProgress, type WorldRecord } from './state';
import { beatsInChapter, chaptersOf, finishedChapters, isOnPath, linesSoFar, storyPosition } from './story/queries';
import { currentMap } from './world/current-map';

/** The ids of the beats and lines that have come up so far. */
function storySoFar(campaign: CampaignState): StoryProgress['missed'] {
  const { chapters, chapterIndex } = storyPosition(campaign);
  const beats = chapters.slice(0, chapterIndex + 1).flatMap((_, index) => beatsInChapter(campaign, index));
  return [...beats, ...linesSoFar(campaign)].map(({ id }) => id);
}

/**
 * What was added behind the pilot is missed, so that the log and the next line stay as they were, and what was added
 * ahead is met in its turn. A finished story takes up again if chapters now follow its last.
 */
function upgradeStory(campaign: CampaignState, ruleset: RulesetId): StoryProgress {
  const { story } = campaign;
  const chapters = chaptersOf(ruleset);
  const lastId = finishedChapters(campaign).at(-1)?.id;
  const sequel = story.beat ? [] : chapters.slice(chapters.findIndex(({ id }) => id === lastId) + 1);
  const resumed = sequel.flatMap(({ beats }) => beats).find((beat) => isOnPath(campaign, beat));
  const beat = resumed?.id ?? story.beat;
  const kept = new Set([...storySoFar(campaign), beat, ...(resumed?.lines ?? []).map(({ id }) => id)]);
  const missed = storySoFar({ ...campaign, ruleset, story: { ...story, beat } }).filter((id) => !kept.has(id));
  return { ...story, beat, missed: [...story.missed, ...missed] };
}

/** A new rock that would stand on one of the player's buildings counts as destroyed. */
function upgradeWorld(campaign: CampaignState, world: number): WorldRecord {
  const record = worldRecordOf(campaign, world);
  const plots = record.buildings.map(footprintOf);
  const { rocks } = currentMap({ ruleset: campaign.ruleset, world }).added;
  const builtOver = rocks.filter((rock) => plots.some((plot) => gap(rock, plot) < 0));
  return { ...record, hulls: { ...record.hulls, ...Object.fromEntries(builtOver.map(({ id }) => [id, 0])) } };
}

export function upgradeCampaign(saved: CampaignState): CampaignState {
  if (saved.ruleset === CURRENT_RULESET) return saved;
  const campaign = { ...saved, ruleset: CURRENT_RULESET, story: upgradeStory(saved, CURRENT_RULESET) };
  return { ...campaign, worlds: WORLD_NUMBERS.map((world) => upgradeWorld(campaign, world)) };
}
