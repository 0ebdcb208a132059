// The campaign's `Game`: how one starts, and the order of things in a tick.

import * as v from 'valibot';
import { LEVEL_NAMES, type Game } from '@/engine/sim/game';
import { TURN } from '@/engine/sim/maths';
import { baseRulesOf } from '@/space/content/base-rules';
import { worldAt, WORLDS } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { mergeModeEvents, type ModeEvent } from '@/space/sim/events';
import { createFlight } from '@/space/sim/spawn';
import { stepFlight } from '@/space/sim/step';
import { tuningOf, CURRENT_RULESET } from '../content/rulesets';
import { helmCommand } from './autopilot';
import type { CampaignCommand } from './command';
import { FIRST_BUILDING_ID } from './economy/construction';
import { settingOf } from './flight-rules';
import { newSystems } from './fresh-systems';
import { followGuideStep } from './guide/guide';
import { withJobFeature } from './jobs/runner';
import { executeOrder } from './orders';
import type { CampaignEvent, CampaignState, Pilot, WorldRecord } from './state';
import { newStoryProgress } from './story/progress';
import { stepCampaignSystems } from './tick';
import { enterWorld, newVisit } from './world/gates';
import { isHeldOnGrid, withRaceFeature } from './world/ring-race';
import { BERTH } from './world/station';
import { withEncounterConfig } from './discovery/runner';
import { withWingConfig } from './wing/step';
import { withStationsConfig } from './stations/step';
import { withLampsConfig } from './lamps/step';
import { withSiegeConfig } from './siege/step';
import { withAssistsConfig } from './assists/step';

/** Each adds to the flight's rules or features for one tick. */
const CONFIG_LAYERS = [
  withRaceFeature,
  withJobFeature,
  withEncounterConfig,
  withWingConfig,
  withStationsConfig,
  withLampsConfig,
  withSiegeConfig,
  withAssistsConfig,
];

const STARTING_LOADOUT = { model: 'scout', supplies: { repair: 1, emp: 1, stasis: 1 }, pulseCharge: 0.5 };
const STARTING_SALVAGE = 20;
/** Lower ids are kept for a map's rocks and for buildings, which outlast a flight. */
const FIRST_FLIGHT_ID = FIRST_BUILDING_ID + 1000;

export function newWorldRecord(): WorldRecord {
  return {
    visited: false,
    raceWon: false,
    docked: false,
    charted: [],
    hulls: {},
    mined: {},
    caches: {},
    beacons: [],
    posts: {},
    demand: {},
    bought: {},
    buildings: [],
    line: null,
    notices: [0, 1, 2],
  };
}

function newPilot(): Pilot {
  return {
    ship: 'scout',
    ships: ['scout'],
    owned: { cannon: 1 },
    fitted: ['cannon'],
    cargo: {},
    drones: 2,
    drill: 1,
    tally: { caches: 0, kills: 0, wrecks: 0, mined: 0, sold: 0, traded: 0, raids: 0 },
    reached: { explorer: 0, prospector: 0 },
    following: 'story',
    merit: 0,
    contracts: [],
    contractId: 0,
    rewards: 0,
  };
}

/** A campaign has no end: a death is a tow, and play goes on after the last goal. */
export const campaignGame: Game<CampaignState, CampaignCommand, ModeEvent<CampaignEvent>> = {
  create({ seed, world = 1, level = 'normal' }) {
    // `worldAt` throws if there is no such world.
    worldAt(world);
    const flight = createFlight(baseRulesOf(tuningOf({ ruleset: CURRENT_RULESET })), seed, STARTING_LOADOUT);
    flight.nextId = FIRST_FLIGHT_ID;
    flight.kit.salvage = STARTING_SALVAGE;
    flight.player.heading = -TURN / 4;
    const campaign: CampaignState = {
      ruleset: CURRENT_RULESET,
      world,
      bound: 0,
      pilot: newPilot(),
      story: newStoryProgress(),
      ...newSystems(),
      attempt: null,
      worlds: WORLDS.map(newWorldRecord),
      visit: newVisit(),
      flight,
    };
    campaign.assists.level = v.parse(v.picklist(LEVEL_NAMES), level);
    enterWorld(campaign, world, BERTH);
    return campaign;
  },

  step(campaign, command) {
    const events: CampaignEvent[] = [];
    const aim = command.next ? followGuideStep(campaign, events) : undefined;
    if (command.order) executeOrder(campaign, command.order, events);
    const helm = helmCommand(campaign, { ...command, aim: aim ?? command.aim }, events);
    const config = CONFIG_LAYERS.reduce((under, layer) => layer(campaign, under), settingOf(campaign));
    const flight = stepFlight(campaign.flight, isHeldOnGrid(campaign) ? NO_COMMAND : helm, config);
    stepCampaignSystems({ campaign, flight, events });
    return mergeModeEvents(flight.events, events);
  },

  status: ({ flight: { tick, kit, player } }) => ({
    outcome: 'playing',
    tick,
    score: kit.salvage,
    player: { x: player.x, y: player.y },
  }),
};
