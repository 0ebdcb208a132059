// Campaign states and short clips of play, for the probe's screens and for tests.

import type { Clip } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
import { nearest, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { SHIP_NAMES } from '@/space/content/ships';
import { worldAt } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { teleport } from '@/space/sim/placement';
import { addRaider } from '@/space/sim/spawn';
import { MAX_BUILDINGS } from '../content/economy';
import { GOOD_NAMES } from '../content/goods';
import type { Site } from '../content/map-layers';
import { CURRENT_RULESET } from '../content/rulesets';
import type { StoryBeat } from '../content/story';
import type { CampaignCommand } from '../sim/command';
import { plotNear } from '../sim/economy/construction';
import { flightWithRules } from '../sim/flight-rules';
import { campaignGame } from '../sim/game';
import { assignmentStart } from '../sim/jobs/assignments';
import { executeOrder } from '../sim/orders';
import { worldRecordOf, type CampaignState } from '../sim/state';
import { chaptersOf, linesSoFar, storyAssignment } from '../sim/story/queries';
import { currentMap, sitesOfKind } from '../sim/world/current-map';
import { liftFog } from '../sim/world/exploration';
import { wakeRocks } from '../sim/world/rock-streaming';
import { patrolsOf } from '../sim/world/squads';
import { resetShipInBerth } from '../sim/world/station';

export type CampaignClip = Clip<CampaignState, CampaignCommand>;

const LATE_GUNS = ['missile', 'beam', 'arc', 'rail'] as const;
const LATE_MODULES = ['evasive', 'lining', 'autoloader', 'racks', 'bank', 'guard', 'pods', 'keel'] as const;
const GUN_OF_WORLD = ['cannon', 'ion', 'scatter', 'missile', 'beam', 'arc', 'rail', 'mine'] as const;
export const CHAPTERS = chaptersOf(CURRENT_RULESET);
const SIX_DIGIT_SALVAGE = 128_850;

/** A clip that holds one command for some ticks. Its order is given only on the first. */
export function clipFrom(state: CampaignState, ticks: number, held: Partial<CampaignCommand> = {}): CampaignClip {
  const commandAt = (tick: number): CampaignCommand => ({
    ...NO_COMMAND,
    ...held,
    order: (tick === 0 && held.order) || null,
  });
  return { state, commands: Array.from({ length: ticks }, (_, tick) => commandAt(tick)) };
}

export const dockingClip = (state: CampaignState): CampaignClip => clipFrom(state, 2, { order: { type: 'dock' } });

export function teleportTo(campaign: CampaignState, place: Point): CampaignState {
  teleport(campaign.flight.player, place);
  wakeRocks(campaign, true);
  liftFog(campaign);
  return campaign;
}

export function siteNearestStation(campaign: CampaignState, kind: Site['kind']): Point {
  return nearest(ORIGIN, sitesOfKind(campaign, kind)) ?? ORIGIN;
}

export function hearAll(campaign: CampaignState): void {
  campaign.story.lastHeard = linesSoFar(campaign).at(-1)?.id ?? null;
}

/**
 * Moves the story to a beat, by its indexes, with the card following it and every line so far heard. Earlier questions
 * that have no answer get their first. Past the last chapter the story is told.
 */
export function jumpToBeat(campaign: CampaignState, chapter: number, beat = 0): CampaignState {
  const chapters = chaptersOf(campaign.ruleset);
  const target = chapters[chapter]?.beats[beat];
  for (const earlier of chapters.flatMap(({ beats }) => beats)) {
    if (earlier === target) break;
    if ('ask' in earlier) campaign.story.answers[earlier.ask] ??= 0;
  }
  campaign.story.beat = target?.id ?? null;
  campaign.pilot.following = 'story';
  hearAll(campaign);
  return campaign;
}

/** The world and indexes of the story's first beat that fits. */
export function findBeat(
  fits: (beat: StoryBeat, world: number) => boolean,
): [world: number, chapter: number, beat: number] {
  for (const [chapter, { world, beats }] of CHAPTERS.entries()) {
    const beat = beats.findIndex((one) => fits(one, world));
    if (beat >= 0) return [world, chapter, beat];
  }
  throw new Error('The story has no such beat.');
}

/** Where the story's current job begins. */
export function storyJobStart(campaign: CampaignState): Point | undefined {
  const assignment = storyAssignment(campaign);
  return assignment && assignmentStart(assignment);
}

/** A new campaign, past its arrival banner, with no patrol about, nobody speaking, and the card on the goal tracks. */
export function earlyCampaign(world = 1): CampaignState {
  const campaign = campaignGame.create({ seed: 1, world });
  campaign.flight.tick = seconds(5);
  campaign.pilot.following = null;
  campaign.discovery.eventTicks = seconds(3600);
  hearAll(campaign);
  worldRecordOf(campaign).posts = Object.fromEntries(currentMap(campaign).sites.map(({ id }) => [id, seconds(3600)]));
  return campaign;
}

/** A campaign with every ship, every slot filled, every good aboard, and every world seen. */
export function lateCampaign(world: number): CampaignState {
  const campaign = earlyCampaign(world);
  const { pilot, flight, worlds } = campaign;
  Object.assign(pilot, { ship: 'cruiser', ships: [...SHIP_NAMES], fitted: [...LATE_GUNS, ...LATE_MODULES] });
  Object.assign(pilot, { drones: 6, drill: 3, rewards: 4200, merit: 128, reached: { explorer: 10, prospector: 10 } });
  GOOD_NAMES.forEach((good, index) => (pilot.cargo[good] = index % 4 === 3 ? 12 : 2));
  for (const fitting of pilot.fitted) pilot.owned[fitting] = 2;
  worlds.forEach((record, index) => Object.assign(record, { visited: index < 7 || world === 8, docked: index < 7 }));
  flight.kit.salvage = SIX_DIGIT_SALVAGE;
  resetShipInBerth(campaign);
  return campaign;
}

/** Puts the ship in a radiation cloud with a full dose, no shield, and only so much hull. */
export function inRadiationCloud(campaign: CampaignState, hull: number): CampaignState {
  teleportTo(campaign, currentMap(campaign).hazards.clouds[0] ?? ORIGIN);
  Object.assign(campaign.flight.player, { hull, shield: 0 });
  campaign.flight.kit.dose = 1;
  return campaign;
}

/** Builds as many buildings as a world takes, and a line. The ship ends beside the last outpost. */
export function withAllBuildings(campaign: CampaignState): CampaignState {
  const fields = sitesOfKind(campaign, 'field').slice(0, MAX_BUILDINGS.outpost);
  for (const field of fields.toReversed()) {
    teleportTo(campaign, offset(field, -1.2, 110));
    for (const kind of ['outpost', 'platform', 'platform'] as const) {
      const plot = plotNear(campaign, kind, field);
      if (plot) executeOrder(campaign, { type: 'build', kind, ...plot }, []);
    }
  }
  executeOrder(campaign, { type: 'line' }, []);
  campaign.flight.kit.salvage = SIX_DIGIT_SALVAGE;
  return campaign;
}

function surroundWithRaiders(campaign: CampaignState, models: readonly string[]): void {
  models.forEach((model, index) => {
    const side = (index % 2 === 0 ? 1 : -1) * (Math.PI / 2) + Math.sin(index * 2.1) * 0.75;
    addRaider(flightWithRules(campaign), model, offset(campaign.flight.player, side, 260 + index * 22));
  });
}

function showcasePointOf(campaign: CampaignState): Point {
  const { hazards } = currentMap(campaign);
  const [gyre, fence, hole] = [nearest(ORIGIN, hazards.gyres), nearest(ORIGIN, hazards.fences), hazards.holes[0]];
  if (gyre) return offset(gyre, 0.9, gyre.radius - 90);
  if (fence) return offset(fence, -Math.PI / 2, 170);
  if (hole && worldAt(campaign.world).law.greatHole) return offset(hole, -0.3, 1000);
  return offset(siteNearestStation(campaign, 'field'), 0.5, 620);
}

/** A fight with one of a world's patrols, where its law is on show. */
export function fightClip(world: number): CampaignClip {
  const campaign = earlyCampaign(world);
  const { pilot, flight } = campaign;
  const ship = SHIP_NAMES[(world - 1) % SHIP_NAMES.length] ?? 'scout';
  const guns = GUN_OF_WORLD.slice(world - 1, world);
  Object.assign(pilot, { ship, ships: [ship], fitted: guns, owned: Object.fromEntries(guns.map((gun) => [gun, 1])) });
  resetShipInBerth(campaign);
  teleportTo(campaign, showcasePointOf(campaign));
  // The clock is set to just before a fence arcs or a flare comes.
  const fence = nearest(ORIGIN, currentMap(campaign).hazards.fences);
  flight.tick = fence ? seconds(9) - fence.phaseTicks : seconds(20);
  const models = patrolsOf(campaign)
    .slice(1, 3)
    .flatMap(({ raiders }) => raiders);
  surroundWithRaiders(campaign, models);
  return clipFrom(campaign, seconds(1.6), { y: 14 });
}

/** A crowded HUD: a dose, a raid and a full hold. */
export function raidClip(): CampaignClip {
  const campaign = withAllBuildings(lateCampaign(7));
  const outpost = worldRecordOf(campaign).buildings.findLast(({ kind }) => kind === 'outpost');
  campaign.visit.raid = { buildingId: outpost?.id ?? 0, ticks: 1 };
  Object.assign(campaign.flight.kit, { dose: 0.7, supplies: { repair: 12, emp: 10, stasis: 0 } });
  const models = ['carrier', 'bulwark', 'marksman', 'missileBoat', 'mender', 'mineLayer', 'lancer', 'dasher'];
  surroundWithRaiders(campaign, models);
  return clipFrom(campaign, seconds(1.5), { order: { type: 'drones' } });
}
