// Keeps the chosen wingmen in the flight: launches them, stands them down, and has the beaten towed home.

import { seconds } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import type { FlightConfig } from '@/space/sim/flight-context';
import { addCraft } from '@/space/sim/spawn';
import { turnFormation } from '@/space/sim/wingmen';
import { hasFeature } from '../../content/rulesets';
import { shipOf, type WingmanId } from '../../content/wing/pilots';
import { findCraft, removeCraft } from '../npc-crafts';
import type { CampaignState, TickContext } from '../state';
import { learnFromKills, learnFromWorld, welcomeFoundPilots } from './crew';
import { releaseRaiders } from './fighting-habits';
import { flyFlier, formationPlaceOf } from './flying';
import { fullHullOf, isFlownAlone } from './queries';
import type { Flier } from './state';

export const TOW_TICKS = seconds(3);
/** Guards rejoin a pilot who goes this far off, since the world sleeps not much farther. */
const GUARD_LEASH_METRES = 1600;
/** Raiders mostly go for the pilot, who could otherwise sit out a fight behind the wing. */
const QUARRY_DISTANCE_FACTOR = 2.2;

function launch(context: TickContext, id: WingmanId): void {
  const { campaign, flight, events } = context;
  const { wing } = campaign.visit;
  const { heading, vx, vy } = flight.state.player;
  if (wing.fliers.length === 0) wing.heading = heading;
  const craft = addCraft(flight, shipOf(id), formationPlaceOf(campaign, wing.fliers.length));
  const hull = fullHullOf(campaign, id);
  Object.assign(craft, { heading, vx, vy, hull, maxHull: hull, quarryDistanceFactor: QUARRY_DISTANCE_FACTOR });
  wing.fliers.push({ id, craftId: craft.id, restTicks: 0, workTicks: 0, subjectId: 0, shotsStopped: 0 });
  events.push({ type: 'wing', kind: 'arrived', id, x: craft.x, y: craft.y });
  learnFromWorld(context, id);
}

function withdraw({ campaign, flight }: TickContext, flier: Flier): void {
  const { wing } = campaign.visit;
  removeCraft(flight.state, flier.craftId);
  releaseRaiders(flight, flier.craftId);
  wing.fliers = wing.fliers.filter((other) => other !== flier);
}

/** A wingman's ship is never destroyed, so the flight's report of a kill gives way to a tow. */
function towIfBeaten({ campaign, flight, events }: TickContext, { id, craftId }: Flier): void {
  const kill = flight.events.find((event) => event.type === 'kill' && event.target.id === craftId);
  const member = campaign.wing.crew[id];
  if (!kill || !member) return;
  const { x, y } = kill;
  const { wing } = campaign.visit;
  flight.events.splice(flight.events.indexOf(kill), 1);
  member.beaten = true;
  wing.tows = [...wing.tows.filter((tow) => tow.id !== id), { id, x, y, ticks: 0 }];
  events.push({ type: 'wing', kind: 'beaten', id, x, y });
}

function muster(context: TickContext): void {
  const { campaign, flight, events } = context;
  const { wing, visit } = campaign;
  const alone = isFlownAlone(campaign);
  if (alone && visit.wing.fliers.length > 0) events.push({ type: 'wing', kind: 'stoodDown' });
  for (const flier of visit.wing.fliers) {
    const craft = findCraft(flight.state, flier.craftId);
    if (craft && !alone && wing.chosen.includes(flier.id)) continue;
    if (craft) events.push({ type: 'wing', kind: 'left', id: flier.id, x: craft.x, y: craft.y });
    else towIfBeaten(context, flier);
    withdraw(context, flier);
  }
  if (alone || flight.state.player.hull <= 0) return;
  for (const id of wing.chosen)
    if (wing.crew[id]?.beaten === false && !visit.wing.fliers.some((flier) => flier.id === id)) launch(context, id);
}

function refit({ wing, visit, flight }: CampaignState): void {
  for (const member of Object.values(wing.crew)) member.beaten = false;
  visit.wing.stance = 'follow';
  for (const { craftId } of visit.wing.fliers) {
    const craft = findCraft(flight, craftId);
    if (craft) craft.hull = craft.maxHull;
  }
}

function updatePost({ campaign: { visit, flight }, events }: TickContext): void {
  const { post } = visit.wing;
  const ward = findCraft(flight, post.wardId);
  if (ward) Object.assign(post, { x: ward.x, y: ward.y });
  const wardGone = post.wardId !== 0 && !ward;
  if (!wardGone && distance(post, flight.player) < GUARD_LEASH_METRES) return;
  visit.wing.stance = 'follow';
  events.push({ type: 'wing', kind: 'stance', stance: 'follow' });
}

export function stepWing(context: TickContext): void {
  const { campaign, flight, events } = context;
  const { wing, docked } = campaign.visit;
  if (!hasFeature(campaign, 'wingmen')) return;
  if (events.length > 0 || flight.state.tick % seconds(1) === 0) welcomeFoundPilots(context);
  if (wing.tows.length > 0) wing.tows = wing.tows.filter((tow) => ++tow.ticks < TOW_TICKS);
  if (docked) refit(campaign);
  muster(context);
  if (wing.fliers.length === 0) {
    wing.stance = 'follow';
    return;
  }
  if (wing.stance === 'guard') updatePost(context);
  wing.heading = turnFormation(wing.heading, flight.state.player);
  learnFromKills(context);
  wing.fliers.forEach((flier, index) => {
    const craft = findCraft(flight.state, flier.craftId);
    if (craft) flyFlier(context, flier, craft, index);
  });
}

export function withWingConfig(_campaign: CampaignState, config: FlightConfig): FlightConfig {
  return config;
}
