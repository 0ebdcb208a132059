import { isCraft, isRaider } from '@/space/sim/body-kinds';
import { RIGS } from '@/space/view/flagship/rigs';
import { findCraft } from '../../sim/npc-crafts';
import { burnTicksOf } from '../../sim/siege/lanterns';
import { hasHoop } from '../../sim/siege/orders';
import { lightShareOf, planOf } from '../../sim/siege/plan';
import { CURFEW_WORLD } from '../../sim/siege/queries';
import type { SiegeEvent } from '../../sim/siege/state';
import { SIEGE_RAIDER_TEXT } from '../../text/siege/names';
import type { SystemPresentation } from '../system-presentation';
import { curfewRig, drawDraught, drawLanterns } from './curfew';
import { CURFEW_DRAWINGS } from './flagship/drawings';
import { ENGINE_DRAWINGS, strayLamp } from './craft/drawings';
import { drawEngine, drawSlidingIce } from './engines';
import { presentSiegeEvent } from './events';
import { drawGround, drawLampHoop, drawLampHull, drawWaysOn, drawWisps } from './field';

const MILESTONES: ReadonlySet<SiegeEvent['kind']> = new Set(['won', 'lost', 'cleared', 'banked', 'boon']);

RIGS['curfew'] = curfewRig;

export const SIEGE_PRESENTATION: SystemPresentation = {
  drawingsIn: (world) => ({
    ...ENGINE_DRAWINGS,
    ...(world === CURFEW_WORLD && CURFEW_DRAWINGS),
    strayLamp,
  }),
  raiderNames: SIEGE_RAIDER_TEXT,

  paintUnder(frame, campaign) {
    const { battle } = campaign.visit;
    if (battle) drawGround(frame, battle, planOf(campaign, battle));
  },

  paint(frame, campaign) {
    const { battle } = campaign.visit;
    const { expedition } = campaign.siege;
    if (hasHoop(campaign)) drawLampHoop(frame, campaign);
    if (battle?.cleared && expedition) drawWaysOn(frame, expedition);
    if (!battle || battle.cleared) return;
    const plan = planOf(campaign, battle);
    const lamp = findCraft(campaign.flight, battle.lampId);
    if (lamp && !plan.leg) drawLampHull(frame, lamp);
    drawSlidingIce(frame);
    drawWisps(frame, battle, plan);
    if (battle.kind === 'curfew') drawDraught(frame, plan.centre, lightShareOf(battle, plan));
    if (plan.flagship === 'curfew') drawLanterns(frame, battle, burnTicksOf(campaign, plan));
  },

  paintShip(frame, ship, campaign) {
    const { battle } = campaign.visit;
    if (!battle) return false;
    if (isRaider(ship)) return drawEngine(frame, ship, planOf(campaign, battle).centre);
    if (!isCraft(ship) || ship.model !== 'strayLamp') return false;
    drawLampHull(frame, ship);
    return true;
  },

  presentEvent(event, outputs, campaign) {
    if (event.type === 'siege') presentSiegeEvent(event, outputs, campaign);
  },
  isMilestone: (event) => event.type === 'siege' && MILESTONES.has(event.kind),
};
