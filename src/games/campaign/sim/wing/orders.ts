// Hiring pilots, choosing who flies, and telling them how.

import { distance, minBy } from '@/engine/sim/vector';
import type { Craft, CraftKind } from '@/space/sim/state';
import { hasFeature } from '../../content/rulesets';
import { HIRES, WING_PLACES, type Stance, type WingmanId } from '../../content/wing/pilots';
import { accept, refuse, type Deal } from '../command';
import { jobBodyId } from '../jobs/runner';
import { findCraft } from '../npc-crafts';
import type { CampaignState } from '../state';
import { join, remark } from './crew';
import { forHireHere } from './queries';
import type { WingOrder } from './state';

const WARD_KINDS: ReadonlySet<CraftKind> = new Set(['outpost', 'transport', 'freighter', 'robot', 'civilian']);
const WARD_METRES = { own: 1200, other: 350 };

/** What the pilot is protecting: a job's craft or a raided outpost, or else any such thing that is close by. */
function chooseWard({ attempt, visit, flight }: CampaignState): Craft | undefined {
  const own = findCraft(
    flight,
    (attempt && jobBodyId(attempt)) || visit.battle?.lampId || (visit.raid?.buildingId ?? 0),
  );
  if (own && distance(own, flight.player) < WARD_METRES.own) return own;
  return minBy(flight.crafts, (craft) => {
    const metres = distance(craft, flight.player);
    const passing = visit.traffic.some(({ id }) => id === craft.id);
    return WARD_KINDS.has(craft.kind) && !passing && metres < WARD_METRES.other ? metres : Infinity;
  });
}

function takeStance(campaign: CampaignState, stance: Stance): Deal {
  const { wing, docked } = campaign.visit;
  const speaker = wing.fliers[campaign.flight.tick % wing.fliers.length];
  if (!speaker) return refuse({ topic: 'wing', id: 'noWing' });
  if (docked) return refuse('launchFirst');
  return accept(0, (events) => {
    const ward = chooseWard(campaign);
    const { x, y } = ward ?? campaign.flight.player;
    Object.assign(wing, { stance, post: { x, y, wardId: ward?.id ?? 0 } });
    events.push({ type: 'wing', kind: 'stance', stance });
    remark(campaign, speaker.id, 'order', events);
  });
}

function givePlace({ wing }: CampaignState, id: WingmanId): void {
  wing.chosen = [...wing.chosen.filter((other) => other !== id), id].slice(-WING_PLACES);
}

function hire(campaign: CampaignState, id: WingmanId): Deal {
  const terms = HIRES[id];
  if (!terms || !forHireHere(campaign).includes(id)) return refuse({ topic: 'wing', id: 'notForHire' });
  return accept(terms.price, (events) => {
    join(campaign, id, events);
    givePlace(campaign, id);
  });
}

function reassign(campaign: CampaignState, id: WingmanId, flies: boolean): Deal {
  const { wing } = campaign;
  if (!wing.crew[id]) return refuse({ topic: 'wing', id: 'notInCrew' });
  if (wing.chosen.includes(id) === flies) return refuse({ topic: 'wing', id: 'alreadySo' });
  return accept(0, (events) => {
    if (flies) givePlace(campaign, id);
    else wing.chosen = wing.chosen.filter((other) => other !== id);
    events.push({ type: 'wing', kind: 'chosen', id });
  });
}

export function quoteWingOrder(campaign: CampaignState, order: WingOrder): Deal {
  if (!hasFeature(campaign, 'wingmen')) return refuse('notHere');
  if (order.action === 'stance') return takeStance(campaign, order.stance);
  if (!campaign.visit.docked) return refuse('dockFirst');
  return order.action === 'hire' ? hire(campaign, order.id) : reassign(campaign, order.id, order.action === 'choose');
}
