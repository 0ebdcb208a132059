// The player's autopilot: it goes round solids and hazards, waits out a flare in shade, and lets go at a touch.

import { bearing, distance, minBy, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { CRAFTS } from '@/space/content/crafts';
import { worldAt } from '@/space/content/worlds';
import { stickToward } from '@/space/sim/ai/autopilot';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '@/space/sim/command';
import { driftVelocityAt } from '@/space/sim/currents';
import { flareWarningSeconds, isPlayerCovered, isShaded, secondsToFlare } from '@/space/sim/features/flares';
import { hullOf } from '@/space/sim/flight-context';
import { obstaclesOf } from '@/space/sim/mines';
import { isAnchored } from '@/space/sim/body-kinds';
import type { FlightState } from '@/space/sim/state';
import { hasFeature } from '../content/rulesets';
import { accept, refuse, type Deal } from './command';
import { needsAttention } from './discovery/queries';
import { settingOf } from './flight-rules';
import { formationTargetOf } from './jobs/formation';
import { isOnLocalJob, type CampaignEvent, type CampaignState } from './state';
import { currentMap } from './world/current-map';
import { SHELTER } from './world/map';
import { stagedClimax, waitsForLines } from './assists/queries';
import { unheardLines } from './story/queries';

/** A course to open space ends this near its point, so that even a point inside the largest rock is reached. */
export const ARRIVAL_METRES = 140;
/** How many times faster the clock runs while the autopilot flies an empty leg. */
export const FAST_FORWARD_PACE = 3;
const STANDOFF_METRES = 60;
const STILL_WATER_SPEED = 30;
const SHADE_GAP_METRES = 35;
const MAX_SHADE_METRES = 1500;
/** With no raider or hostile shot this near, a leg is empty. */
const THREAT_FREE_METRES = 800;
/** At most this much of a leg is flown at the usual pace for the sake of lines, or a long one would drag. */
const UNHURRIED_METRES = 1100;

/** Turns the autopilot on. A course that would end in a hazard, in the station or past the edge stops short of it. */
export function setCourse(campaign: CampaignState, place: Circle): void {
  const { world, flight } = campaign;
  const reach = Math.min(distance(ORIGIN, place), worldAt(world).radius - STANDOFF_METRES);
  let end = offset(ORIGIN, bearing(ORIGIN, place), reach);
  const station = { ...ORIGIN, radius: CRAFTS.station.radius };
  const zones = [...currentMap(campaign).dangers, station];
  const zone = zones.find((other) => distance(other, end) < other.radius + STANDOFF_METRES);
  const reachable = zone === station && place.radius > station.radius + 2 * STANDOFF_METRES;
  if (zone && !reachable) end = offset(zone, bearing(zone, flight.player), zone.radius + STANDOFF_METRES);
  campaign.visit.formation = false;
  campaign.visit.course = { x: end.x, y: end.y, radius: place.radius };
}

/** Sets a course without launching. */
export function plotCourse(campaign: CampaignState, place: Circle): Deal {
  const { docked } = campaign.visit;
  if (docked && distance(place, ORIGIN) < CRAFTS.station.radius) return refuse('alreadyDocked');
  return accept(0, (events) => {
    setCourse(campaign, place);
    events.push(docked ? { type: 'notice', notice: 'courseWaits' } : { type: 'underway' });
  });
}

/** The nearest place out of a flare: just south of a rock, or in the shelter. */
export function nearestShade(campaign: CampaignState): Point {
  const { player, rocks } = campaign.flight;
  const { dangers } = currentMap(campaign);
  const inside = Math.min(distance(SHELTER, player), SHELTER.radius - 2 * STANDOFF_METRES);
  const shelter = offset(SHELTER, bearing(SHELTER, player), inside);
  const shadows = rocks
    .filter(isAnchored)
    .map((rock) => ({ x: rock.x, y: rock.y - rock.radius - player.radius - SHADE_GAP_METRES }));
  const safe = (place: Point): boolean => dangers.every((zone) => distance(zone, place) > zone.radius + player.radius);
  const cost = (place: Point): number =>
    distance(place, player) < MAX_SHADE_METRES && safe(place) ? distance(place, player) : Infinity;
  return minBy([shelter, ...shadows], cost) ?? shelter;
}

/** Whether the ship has a flare to hide from. */
export function flareIsNear(campaign: CampaignState): boolean {
  const { hazards } = currentMap(campaign);
  return secondsToFlare(hazards, campaign.flight) < flareWarningSeconds(hazards) && !isPlayerCovered(campaign.flight);
}

export function threatsIn({ raiders, warps, shots }: FlightState): Point[] {
  return [...raiders, ...warps, ...shots.filter(({ side }) => side !== 'player')];
}

/** Whether a hurried ship would reach the story's next stop before its lines are over. */
function wouldOutrunLines(campaign: CampaignState, course: Point): boolean {
  const { pilot, flight } = campaign;
  if (waitsForLines(campaign) || pilot.following !== 'story' || pilot.contractId !== 0) return false;
  const talkSeconds = unheardLines(campaign).reduce((sum, line) => sum + line.seconds, 0);
  const hurriedSpeed = hullOf(settingOf(campaign).rules, flight.player).cruise * FAST_FORWARD_PACE;
  return Math.min(talkSeconds * hurriedSpeed, UNHURRIED_METRES) > distance(flight.player, course);
}

export function canFastForward(campaign: CampaignState): boolean {
  const { player } = campaign.flight;
  if (!campaign.visit.course || campaign.visit.docked || campaign.visit.battle || isOnLocalJob(campaign)) return false;
  if (stagedClimax(campaign) || needsAttention(campaign)) return false;
  if (wouldOutrunLines(campaign, campaign.visit.course)) return false;
  if (flareIsNear(campaign) && !isShaded(currentMap(campaign).hazards, campaign.flight, player)) return false;
  return threatsIn(campaign.flight).every((threat) => distance(threat, player) > THREAT_FREE_METRES);
}

function autopilotStick(campaign: CampaignState, place: Point): Point {
  const { flight } = campaign;
  const { player } = flight;
  const { hazards, dangers } = currentMap(campaign);
  const { rules } = settingOf(campaign);
  const { x, y } = driftVelocityAt(hazards, player);
  const felt = 1 - rules.gear.anchor;
  const skirtsClusters = hasFeature(campaign, 'skirtsClusters');
  const passage = { solids: obstaclesOf(flight), zones: dangers, drift: { x: x * felt, y: y * felt }, skirtsClusters };
  return quantiseStick(stickToward(player, hullOf(rules, player), place, passage));
}

/** The command that the ship obeys: the player's own, the autopilot's, or none while docked or during a staged scene. */
export function helmCommand(campaign: CampaignState, command: FlightCommand, events: CampaignEvent[]): FlightCommand {
  const { visit, flight } = campaign;
  if (stagedClimax(campaign)) return NO_COMMAND;
  const touched = !visit.docked && (command.x !== 0 || command.y !== 0 || command.turbo || command.brake);
  if (touched || flight.player.hull <= 0) Object.assign(visit, { course: null, formation: false });
  flight.kit.handsOff = visit.docked || visit.course !== null;
  if (visit.docked) return { ...NO_COMMAND, brake: true };
  const slot = visit.formation && formationTargetOf(flight);
  if (slot) return { ...command, ...autopilotStick(campaign, slot) };
  if (!visit.course) return command;
  if (flareIsNear(campaign)) return { ...command, ...autopilotStick(campaign, nearestShade(campaign)) };
  if (distance(flight.player, visit.course) > visit.course.radius)
    return { ...command, ...autopilotStick(campaign, visit.course) };
  // The autopilot lets go only at rest, which matters where a ship would slide on. In a current, braking would lose the place again.
  const carried = distance(ORIGIN, driftVelocityAt(currentMap(campaign).hazards, flight.player)) > STILL_WATER_SPEED;
  if (carried || (flight.player.vx === 0 && flight.player.vy === 0)) {
    visit.course = null;
    events.push({ type: 'arrived' });
  }
  return { ...command, brake: true };
}
