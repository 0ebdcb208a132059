// The hazards that a battle brings to the field, for the flight and for the scene.

import type { DriftSources } from '@/space/sim/currents';
import type { Hazards } from '@/space/sim/hazards';
import type { FlightScene } from '@/space/sim/scene';
import { findCraft } from '../npc-crafts';
import type { CampaignState } from '../state';
import { currentMap } from '../world/current-map';
import { DARK, darkMapOf } from './dark-map';
import { planOf, type BattlePlan } from './plan';
import type { Battle } from './state';
import { TURNS, turnsInPlay } from './turns';

/** The view is wide enough to hold a lamp and the rush that is coming at it. */
const SPAN_METRES = { lamp: 800, other: 680 };
const VEILED_RADAR_METRES = 380;

/** The currents and holes of the battle's turns, if they have any. */
export function turnDriftOf({ flight }: CampaignState, battle: Battle, plan: BattlePlan): DriftSources | undefined {
  const lamp = findCraft(flight, battle.lampId);
  const drifts = lamp ? turnsInPlay(battle, plan).flatMap((turn) => TURNS[turn].drift?.(flight, lamp) ?? []) : [];
  if (drifts.length === 0) return undefined;
  return { gyres: drifts.flatMap(({ gyres = [] }) => gyres), holes: drifts.flatMap(({ holes = [] }) => holes) };
}

export function battleHazards(campaign: CampaignState, battle: Battle, plan: BattlePlan): Hazards {
  const { hazards } = plan.leg ? darkMapOf(plan.leg) : currentMap(campaign);
  const drift = turnDriftOf(campaign, battle, plan);
  if (!drift) return hazards;
  return { ...hazards, gyres: [...hazards.gyres, ...drift.gyres], holes: [...hazards.holes, ...drift.holes] };
}

/** What a battle changes in the scene: the hazards that it brings, the view's width, and in the dark the world's rim. */
export function battleScene(
  campaign: CampaignState,
): Partial<Pick<FlightScene, 'hazards' | 'arenaRadius' | 'radarMetres' | 'spanMetres'>> {
  const { battle } = campaign.visit;
  if (!battle) return {};
  const plan = planOf(campaign, battle);
  const hazards = battleHazards(campaign, battle, plan);
  const spanMetres = plan.goal === 'hold' ? SPAN_METRES.lamp : SPAN_METRES.other;
  if (!plan.leg) return { hazards, spanMetres };
  return {
    hazards,
    spanMetres,
    arenaRadius: 2 * DARK.x,
    ...(plan.leg.twist === 'veil' && { radarMetres: VEILED_RADAR_METRES }),
  };
}
