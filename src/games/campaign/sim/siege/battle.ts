// Begins, runs and clears away a battle of any kind. What its end means is for the siege or the expedition to say.

import { bearing, gap, offset } from '@/engine/sim/vector';
import { flagshipOf } from '@/space/sim/flagship/core';
import { isSwarmer } from '@/space/sim/flight-context';
import { displaceOverlapping, teleport } from '@/space/sim/placement';
import { addCraft } from '@/space/sim/spawn';
import { isFlagshipPart, isRaider } from '@/space/sim/body-kinds';
import { warpIn } from '@/space/sim/warps';
import { WISPS } from '../../content/siege/legs';
import { flightWithRules } from '../flight-rules';
import { ensureLamp } from '../lamps/body';
import { LAMP_ID } from '../lamps/queries';
import { findCraft, removeCraft } from '../npc-crafts';
import type { CampaignEvent, CampaignState } from '../state';
import { darkMapOf } from './dark-map';
import { stepLanterns } from './lanterns';
import { lampHullOf, lightTicksLeft, planOf, type BattleContext } from './plan';
import type { Battle } from './state';
import { TURNS, turnsInPlay } from './turns';
import { slidingIce } from './turns/movers';
import { briefRaider, stepWaves } from './waves';

const FLAGSHIP_ARRIVAL_METRES = 560;

/** A lamp that is to be held gets a body that can be hurt, in place of the one that cannot and under its id. */
export function openBattle(campaign: CampaignState, kind: Battle['kind']): void {
  const battle: Battle = { kind, ticks: 0, lampId: 0, sides: [], lanterns: [], caught: 0, cleared: false };
  Object.assign(campaign.visit, { battle, course: null });
  const plan = planOf(campaign, battle);
  if (plan.goal !== 'hold') return;
  if (!plan.leg) removeCraft(campaign.flight, LAMP_ID);
  const lamp = addCraft(flightWithRules(campaign), plan.leg ? 'strayLamp' : 'besiegedLamp', plan.centre);
  teleport(lamp, plan.centre);
  displaceOverlapping(campaign.flight, lamp);
  lamp.hull = lamp.maxHull = lampHullOf(campaign, plan);
  if (!plan.leg) lamp.id = LAMP_ID;
  battle.lampId = lamp.id;
}

/** Sends away whatever of the enemy is left. */
export function dismissRaiders(campaign: CampaignState, events: CampaignEvent[]): void {
  const { state, rules } = flightWithRules(campaign);
  const leaving = [...state.raiders.filter((raider) => !isSwarmer(rules, raider)), ...slidingIce(state)];
  for (const { x, y } of leaving) events.push({ type: 'departed', x, y });
  state.rocks = state.rocks.filter((rock) => !isFlagshipPart(rock) && !leaving.includes(rock));
  state.shots = state.shots.filter(({ side }) => side === 'player');
  Object.assign(state, { raiders: [], warps: [], duel: null });
}

export function closeBattle(campaign: CampaignState, events: CampaignEvent[]): void {
  const { battle } = campaign.visit;
  if (!battle) return;
  dismissRaiders(campaign, events);
  removeCraft(campaign.flight, battle.lampId);
  campaign.visit.battle = null;
  ensureLamp(campaign);
}

function stepDuel(context: BattleContext): boolean {
  const { flight, plan, events } = context;
  const { state } = flight;
  if (flight.events.some((event) => event.type === 'kill' && event.target.kind === 'flagship')) return true;
  // It comes on the far side of the field from the ship, and comes again if it was left behind.
  if (!flagshipOf(state) && !state.warps.some(({ model }) => model === plan.flagship)) {
    const way = bearing(plan.centre, state.player) + (plan.leg ? Math.PI : 0.9);
    warpIn(flight, plan.flagship, offset(plan.centre, way, FLAGSHIP_ARRIVAL_METRES));
  }
  if (plan.flagship !== 'curfew') return false;
  stepLanterns(context);
  if (!plan.leg && flight.events.some(({ type }) => type === 'enraged'))
    events.push({ type: 'siege', kind: 'phase', part: state.duel?.phase ?? 0 });
  return false;
}

function catchWisps({ flight, battle, plan, events }: BattleContext): boolean {
  const wisp = plan.leg && darkMapOf(plan.leg).wisps[battle.caught];
  if (wisp && gap(wisp, flight.state.player) < 0) {
    battle.caught++;
    events.push({ type: 'siege', kind: 'wisp', x: wisp.x, y: wisp.y });
  }
  return battle.caught >= WISPS;
}

/** Returns how the battle has ended, if it has. */
export function stepBattle(context: BattleContext): 'won' | 'lampOut' | undefined {
  const { flight, battle, plan } = context;
  for (const event of flight.events)
    if (event.type === 'arrive' && isRaider(event.target) && !isSwarmer(flight.rules, event.target))
      briefRaider(context, event.target);
  const lamp = findCraft(flight.state, battle.lampId);
  // A great lamp that is destroyed has its fixture back within the tick.
  if (plan.goal === 'hold' && (!lamp || lamp.hull <= 0 || lamp.kind === 'fixture')) return 'lampOut';
  if (lamp) for (const turn of turnsInPlay(battle, plan)) TURNS[turn].step({ ...context, lamp });
  const beaten = plan.goal === 'flagship' ? stepDuel(context) : stepWaves(context);
  battle.ticks++;
  const won = plan.goal === 'gather' ? catchWisps(context) : beaten;
  if (won) return !lamp || lamp.hull > 0 ? 'won' : undefined;
  // A Curfew that is already burning drinks no more.
  return lightTicksLeft(battle, plan) <= 0 && !flagshipOf(flight.state)?.fuse ? 'lampOut' : undefined;
}
