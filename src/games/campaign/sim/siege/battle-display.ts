// What the mission card and the marks show during a battle.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, minBy, nearest } from '@/engine/sim/vector';
import { flagshipOf } from '@/space/sim/flagship/core';
import { flagshipHint } from '@/space/sim/flagship/hints';
import { withoutSwarmers } from '@/space/sim/flight-context';
import { createMarker, type Marker } from '@/space/sim/scene';
import type { Body } from '@/space/sim/state';
import { WISPS } from '../../content/siege/legs';
import { settingOf } from '../flight-rules';
import { circleAround, type GuideStep } from '../guide/guide-step';
import type { Instruction, StepStatus } from '../messages';
import { findCraft } from '../npc-crafts';
import type { CampaignState } from '../state';
import { battleHazards } from './battle-scene';
import { darkMapOf, WAYS_ON } from './dark-map';
import { lanternsOf } from './lanterns';
import { lightShareOf, lightTicksLeft, planOf, type BattlePlan } from './plan';
import type { Battle } from './state';
import { TURNS, turnsInPlay } from './turns';
import { isWarning, waveClockOf } from './waves';

export interface BattleDisplay {
  step: GuideStep;
  marks: Marker[];
}

const topic = 'siege';
const GUARDING_METRES = 280;
/** The card leads after no raider beyond this, and calls back a ship that is, well before it has left the battle. */
const STRAYING_METRES = 950;
const SHOW_CLOCK_UNDER_SECONDS = 60;
const SPOT_METRES = 40;
/** Below this share of its hull, the card leads the ship home. */
const HOMEWARD_HULL_SHARE = 0.45;

const chasing = (body: Body): Pick<GuideStep, 'place' | 'targetId'> => ({
  place: circleAround(body, body.radius),
  targetId: body.id,
});

function holdDisplay(campaign: CampaignState, battle: Battle, plan: BattlePlan): BattleDisplay {
  const { flight } = campaign;
  const lamp = findCraft(flight, battle.lampId);
  const turns = turnsInPlay(battle, plan);
  const marks = turns.flatMap((turn) => TURNS[turn].marks?.(flight) ?? []);
  const status: StepStatus = isWarning(battle)
    ? { topic, id: 'wave', done: waveClockOf(battle).wave + 1, total: plan.waves.length }
    : { topic, id: 'lamp', count: lamp ? Math.ceil((100 * lamp.hull) / lamp.maxHull) : 0 };
  const show = (instruction: Instruction, target?: Body): BattleDisplay => {
    const where = target ? chasing(target) : { place: circleAround(plan.centre, GUARDING_METRES) };
    return { step: { kind: 'defend', instruction, status, ...where }, marks };
  };
  const hasStrayed = (body: Body): boolean => distance(body, plan.centre) > STRAYING_METRES;
  if (hasStrayed(flight.player))
    return {
      ...show({ topic, id: 'returnToLamp' }),
      marks: [...marks, createMarker('spot', plan.centre, SPOT_METRES)],
    };
  const remotenessOf = (body: Body): number => distance(body, plan.centre) + distance(body, flight.player) / 2;
  const threats = turns.flatMap((turn) => TURNS[turn].threats(flight).map((body) => ({ turn, body })));
  const threat = minBy(threats, ({ body }) => remotenessOf(body));
  if (threat) return show({ topic, id: 'stopEngine', turn: threat.turn }, threat.body);
  const raiders = withoutSwarmers(settingOf(campaign).rules, flight.raiders);
  const raider = minBy(raiders, (one) => (hasStrayed(one) ? Infinity : remotenessOf(one)));
  return show({ topic, id: isWarning(battle) && !raider ? 'watchLanes' : 'guardLamp' }, raider);
}

function duelDisplay(campaign: CampaignState, battle: Battle, plan: BattlePlan): BattleDisplay {
  const { flight } = campaign;
  const flagship = flagshipOf(flight);
  if (!flagship) return { step: { kind: 'flagship', instruction: 'inbound', status: null }, marks: [] };
  const hint = flagshipHint(flight, { ...settingOf(campaign).rules, hazards: battleHazards(campaign, battle, plan) });
  if (hint?.target) {
    const message = { id: 'flagshipHint', hint: hint.id } as const;
    const where = { place: circleAround(hint.target, hint.target.radius), targetId: hint.target.id };
    const marks = hint.spot ? [createMarker('spot', hint.spot, SPOT_METRES)] : [];
    const status: StepStatus = plan.leg
      ? message
      : { topic, id: 'light', count: Math.ceil(100 * lightShareOf(battle, plan)) };
    return { step: { kind: 'flagship', instruction: message, status, ...where }, marks };
  }
  const lanterns = lanternsOf(flight, battle);
  const dead = lanterns.filter(({ ticksLeft }) => ticksLeft === 0);
  const next = nearest(flight.player, dead);
  const status = { topic, id: 'lit', done: lanterns.length - dead.length, total: lanterns.length } as const;
  const step = { kind: 'flagship', instruction: { topic, id: 'lightLanterns' }, status } as const;
  return { step: { ...step, ...chasing(flagship) }, marks: next ? [createMarker('spot', next, next.radius)] : [] };
}

function choiceDisplay({ flight: { player }, siege }: CampaignState): BattleDisplay {
  const hurt = player.hull < player.maxHull * HOMEWARD_HULL_SHARE;
  const ways = Object.values(WAYS_ON);
  // The key takes whichever way the pilot has flown into.
  const chosen = ways.find((way) => distance(way, player) <= way.radius);
  const place = chosen ?? (hurt ? WAYS_ON.home : WAYS_ON.deeper);
  const id = chosen === WAYS_ON.home ? 'bankHaul' : hurt ? 'goHome' : 'goDeeper';
  const status = { topic, id: 'haul', count: siege.expedition?.haul ?? 0 } as const;
  const step: GuideStep = { kind: 'travel', instruction: { topic, id }, status, place, order: { type: 'dock' } };
  return { step: { ...step, advice: 'flyClose' }, marks: [createMarker('spot', place, SPOT_METRES)] };
}

function errandDisplay(campaign: CampaignState, battle: Battle, plan: BattlePlan): BattleDisplay {
  const { flight } = campaign;
  const wisp = plan.leg && darkMapOf(plan.leg).wisps[battle.caught];
  if (wisp) {
    const status = { id: 'progress', done: battle.caught, total: WISPS } as const;
    const step: GuideStep = { kind: 'explore', instruction: { topic, id: 'catchWisps' }, status, place: wisp };
    return { step, marks: [createMarker('spot', wisp, wisp.radius)] };
  }
  const squads = withoutSwarmers(settingOf(campaign).rules, flight.raiders);
  const raider = nearest(flight.player, squads) ?? nearest(flight.player, flight.raiders);
  const where = raider ? chasing(raider) : { place: circleAround(plan.centre, GUARDING_METRES) };
  const status = { topic, id: 'depth', count: plan.leg?.depth ?? 0 } as const;
  return { step: { kind: 'hunt', instruction: { topic, id: 'clearDark' }, status, ...where }, marks: [] };
}

const DISPLAYS = { hold: holdDisplay, flagship: duelDisplay, clear: errandDisplay, gather: errandDisplay };

export function displayOf(campaign: CampaignState, battle: Battle): BattleDisplay {
  if (battle.cleared) return choiceDisplay(campaign);
  const plan = planOf(campaign, battle);
  const { step, marks } = DISPLAYS[plan.goal](campaign, battle, plan);
  if (!plan.leg && plan.goal === 'hold') return { step, marks };
  // These are flown by hand.
  const advice = plan.goal === 'gather' ? 'flyClose' : 'aimAhead';
  const left = Math.max(0, Math.ceil(lightTicksLeft(battle, plan) / TICKS_PER_SECOND));
  return { step: { ...step, advice, secondsLeft: left < SHOW_CLOCK_UNDER_SECONDS ? left : undefined }, marks };
}
