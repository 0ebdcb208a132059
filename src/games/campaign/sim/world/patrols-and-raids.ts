// Raiders: the patrols that keep their posts, and the raids that come for outposts.

import { pick } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, minBy, type Point } from '@/engine/sim/vector';
import type { Site } from '../../content/map-layers';
import { outpostsIn } from '../economy/construction';
import { findBuilding, isOnLocalJob, worldRecordOf, type TickContext, type CampaignState, type Raid } from '../state';
import { hasFeature } from '../../content/rulesets';
import { findById } from '../discovery/queries';
import { endEncounter } from '../discovery/runner';
import { isPacified } from '../story/chapter-landmarks';
import { nextLine } from '../story/queries';
import { currentMap } from './current-map';
import { awakeWithin, SLEEP_METRES } from './rock-streaming';
import { approachPoints, patrolsOf, sendSquad } from './squads';
import { isSheltered } from './station';

/** A patrol warps in as the player comes within this of its post. */
const ALERT_METRES = 780;
const PATROL_RESPAWN_TICKS = seconds(100);
const HASTENED_TICKS = seconds(15);
/** No patrol is added to a fight of this many. */
const MAX_ENGAGED_RAIDERS = 7;
export const FIRST_RAID_TICKS = seconds(75);
const RAID = { everyTicks: seconds(300), warningTicks: seconds(18), longestTicks: seconds(80), fieldMetres: 1100 };

export function isPatrolPostActive(campaign: CampaignState, post: Site): boolean {
  return (worldRecordOf(campaign).posts[post.id] ?? 0) <= campaign.flight.tick && !isPacified(campaign, post);
}

/** A find that the ship has flown past and left does not count, or a pilot could wait near it for a patrol for ever. */
function isInEncounter({ visit: { encounter }, flight }: CampaignState): boolean {
  if (!encounter) return false;
  return (
    encounter.started || !findById(encounter.id) || distance(encounter.place, flight.player) <= encounter.place.radius
  );
}

/** Once every post is spent, the one that has rested longest is soon manned again, so that a hunter is not left waiting. */
function hastenNextPatrol(campaign: CampaignState): void {
  const [{ posts }, { tick }] = [worldRecordOf(campaign), campaign.flight];
  const manned = currentMap(campaign).sites.filter((site) => site.kind === 'post' && !isPacified(campaign, site));
  const next = minBy(manned, ({ id }) => posts[id] ?? 0);
  const waitTicks = next ? (posts[next.id] ?? 0) - tick : 0;
  if (next && waitTicks > HASTENED_TICKS && waitTicks < PATROL_RESPAWN_TICKS) posts[next.id] = tick + HASTENED_TICKS;
}

/** No patrol comes while the player is in the shelter. */
export function sendPatrols(context: TickContext): void {
  const { campaign } = context;
  const { flight } = campaign;
  const { player } = flight;
  flight.raiders = flight.raiders.filter(awakeWithin(campaign, SLEEP_METRES));
  const engaged =
    flight.warps.length + flight.raiders.filter((raider) => distance(raider, player) < ALERT_METRES).length;
  if (isSheltered(campaign) || player.hull <= 0 || engaged >= MAX_ENGAGED_RAIDERS) return;
  // A job, a battle and an encounter bring their own raiders, and no patrol interrupts dialogue.
  if (isOnLocalJob(campaign) || campaign.visit.battle || isInEncounter(campaign) || nextLine(campaign)) return;
  for (const site of currentMap(campaign).sites) {
    if (site.kind !== 'post' || distance(site, player) > ALERT_METRES || !isPatrolPostActive(campaign, site)) continue;
    worldRecordOf(campaign).posts[site.id] = flight.tick + PATROL_RESPAWN_TICKS;
    if (hasFeature(campaign, 'assists')) hastenNextPatrol(campaign);
    const squad = patrolsOf(campaign)[site.squad];
    const stillThere = flight.raiders.some(({ post }) => distance(post, site) < ALERT_METRES / 2);
    if (!squad || stillThere) continue;
    endEncounter(context);
    sendSquad(context, squad, site, bearing(site, player));
  }
}

/** A richer outpost draws more squads. */
function beginRaid(context: TickContext, outpost: Point & { level: number }): void {
  const { campaign } = context;
  for (const side of approachPoints(context, outpost).slice(0, outpost.level))
    sendSquad(context, pick(campaign.flight.dice, patrolsOf(campaign)), side, bearing(side, outpost));
}

/** Returns how the raid has ended, if it has. */
function stepActiveRaid(context: TickContext, raid: Raid): 'beaten' | 'over' | null {
  const { state } = context.flight;
  const outpost = findBuilding(context.campaign, raid.buildingId);
  if (!outpost) return 'over';
  if (++raid.ticks === 0) beginRaid(context, outpost);
  if (raid.ticks < 0) return null;
  const raiders = state.raiders.filter((raider) => distance(raider, outpost) < RAID.fieldMetres);
  if (outpost.hull > 0 && raid.ticks < RAID.longestTicks) {
    for (const raider of raiders) raider.post = { x: outpost.x, y: outpost.y };
    return raiders.length + state.warps.length === 0 ? 'beaten' : null;
  }
  for (const { x, y } of raiders) context.events.push({ type: 'departed', x, y });
  state.raiders = state.raiders.filter((raider) => !raiders.includes(raider));
  return 'over';
}

/** Raids come only to the world that the player is in, and none begins while the ship is docked or on a job. */
export function stepRaids(context: TickContext): void {
  const { campaign, events } = context;
  const { visit, flight, pilot } = campaign;
  if (visit.raid) {
    const stage = stepActiveRaid(context, visit.raid);
    if (!stage) return;
    visit.raid = null;
    if (stage === 'beaten') pilot.tally.raids++;
    events.push({ type: 'raid', stage });
    return;
  }
  const outposts = outpostsIn(campaign);
  if (visit.docked || isOnLocalJob(campaign) || visit.battle || outposts.length === 0 || --visit.raidTicks > 0) return;
  visit.raid = { buildingId: pick(flight.dice, outposts).id, ticks: -RAID.warningTicks };
  visit.raidTicks = RAID.everyTicks;
  events.push({ type: 'raid', stage: 'coming' });
}
