// How a campaign is checked and stored. A save is ten records: a head, the flight, and one for each world.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import type { SaveLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { FITTING_NAMES, isGun } from '@/space/content/outfit';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { PlayerKitSchema } from '@/space/sim/state';
import { DRILL_LEVELS, TRANSPORT_LINE_LEVELS, BUILDING_LEVELS, fittingPrices } from '../content/economy';
import { tuningOf } from '../content/rulesets';
import { scriptOf } from '../sim/discovery/registry';
import { campaignGame, newWorldRecord } from '../sim/game';
import {
  CampaignShapeSchema,
  SystemsSchema,
  WorldRecordSchema,
  type CampaignState,
  type WorldRecord,
} from '../sim/state';
import { heardCount, storyPosition } from '../sim/story/queries';
import { enterWorld } from '../sim/world/gates';
import { BERTH, dock } from '../sim/world/station';
import { CampaignFromV1, FlightRecordFromV1, HeadRecordFromV1 } from './v1/migrate';
import { WorldRecordV1Schema } from './v1/schema';

/** The pilot is armed, and every level, beat and line that is named exists under the state's own ruleset. */
function isPlayable(campaign: Pick<CampaignState, 'ruleset' | 'pilot' | 'story'>): boolean {
  const { owned, fitted, drill } = campaign.pilot;
  const { beat, lastHeard } = campaign.story;
  return (
    fitted.some(isGun) &&
    fitted.every((fitting) => owned[fitting]) &&
    FITTING_NAMES.every((fitting) => (owned[fitting] ?? 0) <= fittingPrices(fitting, tuningOf(campaign)).length) &&
    drill <= DRILL_LEVELS.length &&
    (beat === null || storyPosition(campaign).beat !== undefined) &&
    (lastHeard === null || heardCount(campaign) > 0)
  );
}

function levelsExist({ buildings, line }: WorldRecord): boolean {
  const built = buildings.every(({ kind, level }) => level <= BUILDING_LEVELS[kind].length);
  return built && (line?.level ?? 0) <= TRANSPORT_LINE_LEVELS.length;
}

/** The job and the encounter that are under way each have their own kind of state. */
function stateFitsJob({ attempt, visit: { encounter } }: Pick<CampaignState, 'attempt' | 'visit'>): boolean {
  return attempt?.state.kind === attempt?.job.kind && (!encounter || scriptOf(encounter.id).accepts(encounter.state));
}

export const CampaignStateSchema = v.pipe(
  CampaignShapeSchema,
  v.check((campaign) => isPlayable(campaign) && stateFitsJob(campaign) && campaign.worlds.every(levelsExist)),
  v.check(({ pilot, flight }) => flight.player.model === pilot.ship),
);

/** A whole state, as a replay starts from. */
export const CAMPAIGN_STATE_FORMAT = versioned(CampaignStateSchema, { 1: CampaignFromV1 });

/** The head has a copy of the kit and the clock, so that losing the flight's record costs no salvage and no time. */
const HeadRecordSchema = v.pipe(
  v.object({
    ...v.pick(CampaignShapeSchema, ['ruleset', 'world', 'bound', 'pilot', 'story']).entries,
    ...SystemsSchema.entries,
    kit: PlayerKitSchema,
    tick: count,
    /** For the title, which describes a save without loading the story. Play never reads it. */
    chapterNumber: v.nullable(count),
  }),
  v.check((head) => isPlayable(head)),
);
const FlightRecordSchema = v.pipe(
  v.pick(CampaignShapeSchema, ['world', 'visit', 'attempt', 'flight']),
  v.check((record) => stateFitsJob(record)),
);
const worldRecordFormat = versioned(v.pipe(WorldRecordSchema, v.check(levelsExist)), { 1: WorldRecordV1Schema });

const worldPart = (world: number): string => `world${world}`;

export const CAMPAIGN_SAVE_LAYOUT: SaveLayout<CampaignState> = {
  head: versioned(HeadRecordSchema, { 1: HeadRecordFromV1 }),
  parts: {
    flight: versioned(FlightRecordSchema, { 1: FlightRecordFromV1 }),
    ...Object.fromEntries(WORLD_NUMBERS.map((world) => [worldPart(world), worldRecordFormat])),
  },

  split: ({ worlds, visit, attempt, flight, ...rest }) => ({
    head: {
      ...rest,
      kit: flight.kit,
      tick: flight.tick,
      chapterNumber: rest.story.beat && storyPosition(rest).chapterIndex + 1,
    },
    parts: {
      flight: { world: rest.world, visit, attempt, flight },
      ...Object.fromEntries(worlds.map((record, index) => [worldPart(index + 1), record])),
    },
  }),

  /** A world whose record is lost starts afresh. A flight that is lost, or was not saved with this head, starts from the dock. */
  join(head, parts) {
    const { kit, tick, chapterNumber: _chapterNumber, ...rest } = v.parse(HeadRecordSchema, head);
    const worlds = WORLD_NUMBERS.map((world) =>
      v.parse(v.optional(WorldRecordSchema, newWorldRecord), parts[worldPart(world)]),
    );
    const underway = v.parse(v.optional(FlightRecordSchema), parts['flight']);
    if (underway?.flight.tick === tick && underway.world === rest.world && parts[worldPart(rest.world)]) {
      return v.parse(CampaignStateSchema, { ...rest, worlds, ...underway });
    }
    const campaign = { ...campaignGame.create({ seed: tick }), ...rest, worlds };
    Object.assign(campaign.flight, { kit, tick });
    enterWorld(campaign, rest.world, BERTH);
    dock(campaign, []);
    return campaign;
  },
};
