// The jump between lit lamps, and when it is the quicker way.

import { bearing, minBy, offset, ORIGIN, type Circle } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { setCourse } from '../autopilot';
import { accept, refuse, type Deal } from '../command';
import { recallDrones } from '../economy/mining-drones';
import { circleAround, type GuideStep } from '../guide/guide-step';
import { isBusy, type CampaignEvent, type CampaignState } from '../state';
import { enterWorld, worldPathTo } from '../world/gates';
import { launch } from '../world/station';
import { isAtLamp, isLampLit, LAMP_REACH_METRES, lampPlaceOf } from './queries';

/** A ship arrives this far from the lamp's middle, on the side toward the station. */
const ARRIVAL_METRES = 190;
/** A jump by lamp counts as this share of a crossing from gate to gate. */
const JUMP_LENGTH = 0.5;

/** Where the card and the autopilot bring a ship that has business at the lamp. */
export const lampBerthOf = (world: number): Circle => circleAround(lampPlaceOf(world), LAMP_REACH_METRES - 40);

function beamTo(campaign: CampaignState, world: number, events: CampaignEvent[]): void {
  const lamp = lampPlaceOf(world);
  const heading = bearing(lamp, ORIGIN);
  recallDrones(campaign);
  enterWorld(campaign, world, offset(lamp, heading, ARRIVAL_METRES));
  campaign.flight.player.heading = heading;
  events.push({ type: 'jumped', world }, { type: 'lamps', kind: 'beamed' });
}

export function jumpByLamp(campaign: CampaignState, world: number): Deal {
  if (!WORLD_NUMBERS.includes(world)) return refuse('noSuchWorld');
  if (world === campaign.world) return refuse({ topic: 'lamps', id: 'alreadyThere' });
  if (!isLampLit(campaign, campaign.world)) return refuse({ topic: 'lamps', id: 'darkHere' });
  if (!isLampLit(campaign, world)) return refuse({ topic: 'lamps', id: 'darkThere', world });
  if (isBusy(campaign)) return refuse({ topic: 'lamps', id: 'busy' });
  return accept(0, (events) => {
    if (isAtLamp(campaign)) return beamTo(campaign, world, events);
    if (campaign.visit.docked) launch(campaign, events);
    setCourse(campaign, lampBerthOf(campaign.world));
    campaign.visit.lamps.jumpTo = world;
    events.push({ type: 'underway' });
  });
}

/** Makes the jump that the autopilot has flown to the lamp for. Taking the helm, or any other course, calls it off. */
export function stepPendingJump(campaign: CampaignState, events: CampaignEvent[]): void {
  const { course, lamps } = campaign.visit;
  if (lamps.jumpTo === 0) return;
  const lamp = lampPlaceOf(campaign.world);
  const onCourse = course !== null && Math.abs(course.x - lamp.x) + Math.abs(course.y - lamp.y) < 1;
  if (onCourse && !isAtLamp(campaign)) return;
  const deal = onCourse && jumpByLamp(campaign, lamps.jumpTo);
  lamps.jumpTo = 0;
  if (!deal) return;
  if ('refusal' in deal) events.push({ type: 'refused', refusal: deal.refusal });
  else deal.apply(events);
}

const gatesBetween = (campaign: CampaignState, from: number, to: number): number =>
  worldPathTo({ ...campaign, world: from }, to).length;

/** The lit lamp to jump to on the way to a world, where that saves a gate. */
function lampOnTheWay(campaign: CampaignState, goal: number): number | undefined {
  if (goal === campaign.world || !isLampLit(campaign, campaign.world)) return undefined;
  if (isLampLit(campaign, goal)) return goal;
  const lit = WORLD_NUMBERS.filter((world) => isLampLit(campaign, world));
  const best = minBy(
    lit,
    (world) => gatesBetween(campaign, world, goal) + (world === campaign.world ? 0 : JUMP_LENGTH),
  );
  return best === campaign.world ? undefined : best;
}

/** How far off a world is by the card's way, in gates. It falls with every jump along that way. */
export function voyageLength(campaign: CampaignState, goal: number): number {
  const lamp = lampOnTheWay(campaign, goal);
  return gatesBetween(campaign, lamp ?? campaign.world, goal) + (lamp ? JUMP_LENGTH : 0);
}

/** The card's step toward a world by way of the lamps, or undefined where the gates are as quick. */
export function lampJumpStep(campaign: CampaignState, goal: number): GuideStep | undefined {
  const world = lampOnTheWay(campaign, goal);
  if (!world) return undefined;
  return {
    kind: 'travel',
    instruction: { id: 'jump', world },
    status: { topic: 'lamps', id: 'byLamp' },
    place: lampBerthOf(campaign.world),
    order: { type: 'lamps', action: 'jump', world },
  };
}
