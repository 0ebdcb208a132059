// The course of the siege: which lamp is next, and what winning or losing its battle brings.

import { memoised } from '@/engine/sim/memoise';
import { bearing, distance, gap, offset, ORIGIN, type Circle } from '@/engine/sim/vector';
import { CURRENT_RULESET } from '../../content/rulesets';
import { BATTLE_MERIT, battlePay, RELIGHT_PRICE } from '../../content/siege/battles';
import { accept, type Deal } from '../command';
import { awardMerit } from '../goals';
import { circleAround } from '../guide/guide-step';
import { isLampLit, lampPlaceOf } from '../lamps/queries';
import type { CampaignEvent, CampaignState, TickContext } from '../state';
import { nextLine } from '../story/queries';
import { currentRocks } from '../world/current-map';
import { closeBattle, dismissRaiders, openBattle, stepBattle } from './battle';
import type { BattleContext } from './plan';
import { besiegedWorld, isCurfewDue, isSiegeOver } from './queries';
import type { BattleLoss } from './state';

/** Lamps that are lit at once are taken along the gates, from where the story ends. */
const WORLDS_BY_GATES = [8, 6, 4, 2, 1, 3, 5, 7];
/** The hoop stands beyond the reach of the lamp's own key. */
const HOOP = { metres: 385, radius: 90 };
/** A ship this far from the lamp has left the battle. */
const FIELD_METRES = { lamp: 1700, curfew: 2600 };
/** When each part of the ending is said. */
const ENDING_SECONDS = [3, 38, 74];

/** Where a battle or an expedition is begun: beside the lamp, toward the station, and clear of rocks. */
export const hoopOf = memoised((world: number): Circle => {
  const lamp = lampPlaceOf(world);
  const at = (step: number): Circle =>
    circleAround(offset(lamp, bearing(lamp, ORIGIN) + step * 0.2, HOOP.metres), HOOP.radius);
  const rocks = currentRocks({ ruleset: CURRENT_RULESET, world }).filter(({ kind }) => kind !== 'debris');
  const places = Array.from({ length: 31 }, (_, step) => at(step));
  return places.find((place) => rocks.every((rock) => gap(rock, place) > -20)) ?? at(0);
});

export function relightLamp(campaign: CampaignState): Deal {
  return accept(Math.min(RELIGHT_PRICE, campaign.flight.kit.salvage), (events) => {
    const { x, y } = lampPlaceOf(campaign.world);
    campaign.siege.doused = false;
    events.push({ type: 'siege', kind: 'relit', x, y });
  });
}

export function beginBattle(campaign: CampaignState): Deal {
  return accept(0, (events) => {
    const { siege, world } = campaign;
    dismissRaiders(campaign, events);
    openBattle(campaign, isCurfewDue(campaign) ? 'curfew' : 'lamp');
    Object.assign(siege, { engaged: true, announced: siege.won + 1 });
    events.push({ type: 'siege', kind: 'begun', battle: siege.won, world });
  });
}

export function loseBattle(campaign: CampaignState, loss: BattleLoss, events: CampaignEvent[]): void {
  closeBattle(campaign, events);
  Object.assign(campaign.siege, { engaged: false, doused: true, failures: campaign.siege.failures + 1 });
  events.push({ type: 'siege', kind: 'lost', loss });
}

/** The pay waits at the station, which gives the pilot a rest and a shop between battles. */
function winBattle({ campaign, events, plan }: BattleContext): void {
  const { siege, pilot } = campaign;
  const salvage = battlePay(siege.won);
  closeBattle(campaign, events);
  pilot.rewards += salvage;
  events.push({ type: 'siege', kind: 'won', battle: siege.won, salvage, x: plan.centre.x, y: plan.centre.y });
  events.push({ type: 'helped', favour: 3 });
  Object.assign(siege, { engaged: false, failures: 0, won: siege.won + 1 });
  awardMerit(campaign, BATTLE_MERIT, events);
}

function whyLeft({ campaign: { flight, visit }, battle, plan }: BattleContext): BattleLoss | undefined {
  if (flight.player.hull <= 0) return 'shipLost';
  const metres = battle.kind === 'curfew' ? FIELD_METRES.curfew : FIELD_METRES.lamp;
  return visit.docked || distance(flight.player, plan.centre) > metres ? 'left' : undefined;
}

export function stepSiegeBattle(context: BattleContext): void {
  const outcome = whyLeft(context) ?? stepBattle(context);
  if (outcome === 'won') winBattle(context);
  else if (outcome) loseBattle(context.campaign, outcome, context.events);
}

function announce(campaign: CampaignState, events: CampaignEvent[]): void {
  const { siege } = campaign;
  const world = besiegedWorld(campaign);
  if (!siege.warned) events.push({ type: 'siege', kind: 'warning' });
  siege.warned = true;
  if (!world || siege.announced > siege.won) return;
  siege.announced = siege.won + 1;
  events.push({ type: 'siege', kind: 'threat', battle: siege.won, world });
}

/** Notes each lamp as it is lit, announces the next battle, and paces the ending. */
export function advanceSiegeOneSecond({ campaign, events }: TickContext): void {
  const { siege } = campaign;
  for (const world of WORLDS_BY_GATES)
    if (isLampLit(campaign, world) && !siege.targets.includes(world)) siege.targets.push(world);
  if (campaign.story.beat === null && campaign.story.closed && !nextLine(campaign)) announce(campaign, events);
  if (!isSiegeOver(campaign) || siege.endingSeconds >= Math.max(...ENDING_SECONDS)) return;
  const part = ENDING_SECONDS.indexOf(++siege.endingSeconds);
  if (part >= 0) events.push({ type: 'siege', kind: 'ending', part });
}
