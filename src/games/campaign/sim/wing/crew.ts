// Pilots join the crew, grow, and have something to say.

import { seconds } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import { isRaider } from '@/space/sim/body-kinds';
import { EXPERIENCE, LOST_PILOTS, WING_PLACES, type WingmanId } from '../../content/wing/pilots';
import { isFound, isSecretFound } from '../discovery/queries';
import { findCraft } from '../npc-crafts';
import type { CampaignEvent, CampaignState, TickContext } from '../state';
import { fullHullOf, levelOf, startingExperience } from './queries';
import type { RemarkSubject } from './state';

/** A wingman learns from any kill this near, whoever makes it. */
const WITNESS_METRES = 900;
/** How long the wing has to have been quiet, for each kind of remark. */
const QUIET_TICKS: Record<RemarkSubject, number> = { world: 0, order: seconds(120), kill: seconds(300) };

export function join(campaign: CampaignState, id: WingmanId, events: CampaignEvent[]): void {
  const { wing, world } = campaign;
  wing.crew[id] = { experience: startingExperience(world), beaten: false, worlds: [world] };
  if (wing.chosen.length < WING_PLACES) wing.chosen.push(id);
  wing.remarkTick = campaign.flight.tick;
  events.push({ type: 'wing', kind: 'joined', id });
}

export function welcomeFoundPilots({ campaign, events }: TickContext): void {
  const { crew } = campaign.wing;
  LOST_PILOTS.forEach((id, index) => {
    if (!crew[id] && isFound(campaign, index + 1, 'pilot')) join(campaign, id, events);
  });
  if (!crew.glim && isSecretFound(campaign)) join(campaign, 'glim', events);
}

export function remark(campaign: CampaignState, id: WingmanId, subject: RemarkSubject, events: CampaignEvent[]): void {
  const { wing, flight } = campaign;
  if (flight.tick - wing.remarkTick < QUIET_TICKS[subject]) return;
  wing.remarkTick = flight.tick;
  events.push({ type: 'wing', kind: 'remark', id, subject });
}

function gainExperience({ campaign, events }: TickContext, id: WingmanId, experience: number): void {
  const member = campaign.wing.crew[id];
  if (!member) return;
  const before = levelOf(campaign, id);
  member.experience += experience;
  const level = levelOf(campaign, id);
  if (level === before) return;
  events.push({ type: 'wing', kind: 'grown', id, level });
  const craft = findCraft(campaign.flight, campaign.visit.wing.fliers.find((one) => one.id === id)?.craftId ?? 0);
  if (craft) craft.hull = craft.maxHull = fullHullOf(campaign, id);
}

export function learnFromWorld(context: TickContext, id: WingmanId): void {
  const { campaign, events } = context;
  const member = campaign.wing.crew[id];
  if (!member || member.worlds.includes(campaign.world)) return;
  member.worlds.push(campaign.world);
  remark(campaign, id, 'world', events);
  gainExperience(context, id, EXPERIENCE.newWorld);
}

export function learnFromKills(context: TickContext): void {
  const { campaign, flight, events } = context;
  for (const event of flight.events) {
    if (event.type !== 'kill' || !isRaider(event.target) || event.cause === 'ram') continue;
    const { target } = event;
    const worth = EXPERIENCE[target.trick ? 'elite' : target.kind];
    const blow = flight.events.findLast((one) => one.type === 'hit' && one.target === target);
    for (const { id, craftId } of campaign.visit.wing.fliers) {
      const craft = findCraft(flight.state, craftId);
      if (!craft || distance(craft, target) > WITNESS_METRES) continue;
      gainExperience(context, id, worth);
      if (blow?.type === 'hit' && blow.byId === craftId) remark(campaign, id, 'kill', events);
    }
  }
}
