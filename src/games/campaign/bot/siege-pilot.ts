// What the siege asks of a bot beyond following the card: an order for the wing, the way home from the dark, and boons.

import type { Controller } from '@/engine/sim/game';
import { distance, minBy, toward } from '@/engine/sim/vector';
import { NO_COMMAND, quantiseStick } from '@/space/sim/command';
import { CURFEW_OUTFIT } from '../content/siege/battles';
import { BOON_NAMES, boonPrice } from '../content/siege/boons';
import type { CampaignCommand, Order } from '../sim/command';
import { whyRefused } from '../sim/orders';
import { WAYS_ON } from '../sim/siege/dark-map';
import type { CampaignState } from '../sim/state';

type CampaignBot = Controller<CampaignState, CampaignCommand>;

const PRESS_INTERVAL_TICKS = 30;
const HOMEWARD_THROTTLE = 0.7;

function wingOrder({ visit: { battle, wing } }: CampaignState): Order | undefined {
  const stance = battle?.lampId ? 'guard' : 'attack';
  return battle && wing.stance !== stance ? { type: 'wing', action: 'stance', stance } : undefined;
}

function boonOrder({ siege, visit }: CampaignState): Order | undefined {
  const boon = visit.docked && minBy(BOON_NAMES, (one) => boonPrice(one, siege.boons[one]));
  return boon ? { type: 'siege', action: 'boon', boon } : undefined;
}

function homewardCommand({ flight: { player } }: CampaignState): CampaignCommand {
  if (distance(player, WAYS_ON.home) < WAYS_ON.home.radius) return { ...NO_COMMAND, order: { type: 'dock' } };
  return { ...NO_COMMAND, ...quantiseStick(toward(player, WAYS_ON.home, HOMEWARD_THROTTLE)), order: null };
}

/** `bot` follows the card. It banks its haul once it has cleared `lastDepth`, or sooner if the card says to. */
export function withSiegePilot(bot: CampaignBot, lastDepth = Infinity): CampaignBot {
  return (campaign) => {
    const { siege, visit, flight, pilot } = campaign;
    if (visit.battle?.cleared && (siege.expedition?.depth ?? 0) >= lastDepth) return homewardCommand(campaign);
    const command = bot(campaign);
    // A bot that shops for itself must not give up the ship that the card had it buy.
    if (command.order?.type === 'ship' && pilot.ship === CURFEW_OUTFIT.ship)
      return { ...command, order: null, next: true };
    const order = flight.tick % PRESS_INTERVAL_TICKS === 0 && (wingOrder(campaign) ?? boonOrder(campaign));
    return order && !command.order && !whyRefused(campaign, order) ? { ...command, order } : command;
  };
}
