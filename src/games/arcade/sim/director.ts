// Moves a run from stage to stage.

import { rulesetOf } from '../content/rulesets';
import { seconds } from '@/engine/sim/ticks';
import { gap, offset } from '@/engine/sim/vector';
import { GRACE_TICKS } from '@/space/sim/damage';
import { flagshipOf } from '@/space/sim/flagship/core';
import type { FlightContext } from '@/space/sim/flight-context';
import { dropItem, addPickupToKit } from '@/space/sim/pickups';
import { bodiesOf } from '@/space/sim/state';
import { updateCrowd } from './crowd';
import { dealHand } from './dealing';
import { cashInBar, obeyHandOrder } from './hand-orders';
import { obeyMenuOrder } from './menu-orders';
import { isLastWorld } from './route';
import { applyRunRules } from './run-rules';
import { fillBar, isHandDue, spendBar, updateBar } from './salvage-bar';
import { countUnsteeredTicks } from './unsteered';
import { DEPOT_RANGES, depotOf, repairAndRefuel, updateDepotShield, whyCannotDock } from './depot';
import { applyCardEffects, applyWaveEffects } from './card-effects';
import { countNearMisses, scoreEvent, gradeWorld } from './scoring';
import { finishAmbush, withAmbush } from './sortie/ambush';
import { planWaveSquads } from './squads';
import {
  isFlightFrozen,
  worldsFreedBefore,
  type ArcadeCommand,
  type ArcadeState,
  type ArcadeOrder,
  type RunStage,
  type TickContext,
} from './state';
import { destroyWithoutReward, WAVE_RULES } from './waves';
import { stepFinaleTour } from './world-travel';

const FIRST_LULL_TICKS = seconds(1.5);
const LULL_TICKS = seconds(4);
const GATHER_TICKS_BY_WAVE = { assault: seconds(1.8), task: 0, flagship: seconds(3) };
/** This long after a wave is cleared, its loot starts flying to the ship. */
const LOOT_RECALL_TICKS = seconds(0.6);
/** A repair kit falls this far ahead of the ship after each wave, to be seen flying in. */
const REPAIR_KIT_DROP_METRES = 170;
/** A ship that has not reached the depot by this time is towed in. */
export const AUTO_DOCK_TICKS = seconds(30);
/** Once the flagship is beaten the hull never falls below this share, so that nothing takes the win away. */
const MIN_HULL_SHARE_AFTER_WIN = 0.3;
/** No shot or ram hurts the ship for this long after a hand that broke into the flight. */
export const RESUME_GRACE_TICKS = seconds(1.2);

export function lullTicksLeft(run: ArcadeState): number {
  return (worldsFreedBefore(run) === 0 && run.wave === 'assault' ? FIRST_LULL_TICKS : LULL_TICKS) - run.stageTicks;
}

/** When the flagship goes, its escorts and its fire go with it. */
function clearHostiles(flight: FlightContext): void {
  for (const raider of flight.state.raiders) destroyWithoutReward(flight, raider);
  flight.state.warps = [];
  flight.state.shots = flight.state.shots.filter((shot) => shot.side === 'player');
}

function finishWave({ run, flight }: TickContext): RunStage {
  const { player, kit } = run.flight;
  if (run.wave === 'flagship') clearHostiles(flight);
  else if (kit.supplies.repair < rulesetOf(run).maxPerSupply)
    dropItem(run.flight, offset(player, player.heading, REPAIR_KIT_DROP_METRES), 'repair', 1);
  if (run.wave !== 'task') return 'gather';
  run.wave = 'flagship';
  return 'lull';
}

function beginWave(context: TickContext): RunStage {
  const { run } = context;
  Object.assign(run, { squads: withAmbush(run, planWaveSquads(run)), squadsSent: 0, squadTicks: 0 });
  WAVE_RULES[run.wave].begin?.(context);
  applyWaveEffects(context);
  return 'fight';
}

function advanceAfterCards(run: ArcadeState): RunStage {
  if (run.wave === 'flagship') return 'homing';
  run.wave = 'task';
  return 'lull';
}

function finishWorld(run: ArcadeState): RunStage {
  gradeWorld(run);
  repairAndRefuel(run);
  return 'tally';
}

function advanceAfterGathering(context: TickContext): RunStage {
  const { run } = context;
  if (finishAmbush(context)) return 'lull';
  if (run.wave === 'flagship' && isLastWorld(run)) return finishWorld(run);
  if (run.bar) return advanceAfterCards(run);
  run.hand = dealHand(run);
  return run.hand.length > 0 ? 'cards' : advanceAfterCards(run);
}

function isFlagshipBeaten({ stage, wave, flight }: ArcadeState): boolean {
  if (wave !== 'flagship') return false;
  return stage === 'gather' || stage === 'homing' || (stage === 'fight' && Boolean(flagshipOf(flight)?.fuse));
}

function protectPlayer({ run, flight }: TickContext): void {
  const { player } = run.flight;
  Object.assign(player, {
    hull: Math.max(player.hull, player.maxHull * MIN_HULL_SHARE_AFTER_WIN),
    graceTicks: GRACE_TICKS,
  });
  flight.events = flight.events.filter((event) => event.type !== 'kill' || event.target !== player);
  // A splitter that was dying along with the flagship splits afterwards.
  if (run.stage !== 'fight') clearHostiles(flight);
}

function stepFlightStage(context: TickContext, { next, order }: ArcadeCommand): RunStage {
  const { run } = context;
  const { player, pickups } = run.flight;
  if (isFlagshipBeaten(run)) protectPlayer(context);
  if (player.hull <= 0) return 'lost';
  if (run.stage === 'fight') return WAVE_RULES[run.wave].tick(context) ? finishWave(context) : 'fight';
  if (run.stage === 'finale')
    return stepFinaleTour(run) || next || (order?.type === 'leave' && order.stage === 'finale') ? 'won' : 'finale';
  if (run.stageTicks >= LOOT_RECALL_TICKS) for (const pickup of pickups) pickup.homing = true;
  if (run.stage === 'gather')
    return run.stageTicks < GATHER_TICKS_BY_WAVE[run.wave] ? 'gather' : advanceAfterGathering(context);
  if (run.stage === 'lull') return next || lullTicksLeft(run) <= 0 ? beginWave(context) : 'lull';
  const depot = depotOf(run);
  const docked = !depot || gap(depot, player) < DEPOT_RANGES.berthMetres || run.stageTicks >= AUTO_DOCK_TICKS;
  return docked || (order?.type === 'dock' && !whyCannotDock(run)) ? finishWorld(run) : 'homing';
}

function stepMenuStage(context: TickContext, order: ArcadeOrder | null): RunStage {
  if (context.run.stage !== 'cards') return obeyMenuOrder(context, order);
  return obeyHandOrder(context, order) ? advanceAfterCards(context.run) : 'cards';
}

/** Collects the remaining loot, and removes or stops what would otherwise hang in the air behind a menu. */
function freezeFlight(run: ArcadeState): void {
  const { flight } = run;
  for (const pickup of flight.pickups) {
    addPickupToKit(flight.kit, pickup);
    if (pickup.item === 'salvage') fillBar(run, pickup.amount);
  }
  run.devices = run.devices.map((device) => ({ ...device, lastX: device.x, lastY: device.y }));
  Object.assign(flight, { pickups: [], shots: [], waves: [] });
  for (const body of bodiesOf(flight)) Object.assign(body, { lastX: body.x, lastY: body.y });
  Object.assign(flight.player, { vx: 0, vy: 0, thrust: 0, turn: 0 });
}

/** Breaks into the flight with a hand, if the bar is full. Everything in the air waits where it is. */
function interruptWithHand(context: TickContext): void {
  const { run, events } = context;
  const { stage, stageTicks, wave } = run;
  if (stage === 'finale' || (isFlagshipBeaten(run) && isLastWorld(run)) || !isHandDue(run)) return;
  run.hand = dealHand(run);
  if (run.hand.length === 0) return cashInBar(context);
  Object.assign(run, { stage: 'cards', stageTicks: 0, interrupted: { stage, stageTicks } });
  events.push({ type: 'stage', stage: 'cards', wave });
}

function resumeAfterHand({ run, events }: TickContext): void {
  spendBar(run);
  Object.assign(run, run.interrupted, { interrupted: null, hand: [] });
  run.flight.player.graceTicks = RESUME_GRACE_TICKS;
  events.push({ type: 'resumed' });
}

/** Advances the run by one tick, from the events of the flight's tick. */
export function directRun(context: TickContext, command: ArcadeCommand): void {
  const { run, flight, events } = context;
  if (run.stage === 'won' || run.stage === 'lost') return;
  run.stageTicks++;
  if (run.interrupted) {
    if (obeyHandOrder(context, command.order)) resumeAfterHand(context);
    return;
  }
  const flying = !isFlightFrozen(run);
  if (flying) {
    run.squadTicks++;
    if (run.stage !== 'homing') run.tally.ticks++;
    countNearMisses(context);
    applyCardEffects(context, command);
    applyRunRules(context);
    updateCrowd(context);
    updateBar(context);
    countUnsteeredTicks(run, command);
    for (const event of flight.events) scoreEvent(context, event);
    updateDepotShield(run);
    const refusal = command.order?.type === 'dock' && whyCannotDock(run);
    if (refusal) events.push({ type: 'refused', refusal });
  }
  const stage = flying ? stepFlightStage(context, command) : stepMenuStage(context, command.order);
  if (stage === run.stage) {
    if (flying) interruptWithHand(context);
    return;
  }
  Object.assign(run, { stage, stageTicks: 0, autopilot: false });
  if (flying && isFlightFrozen(run)) freezeFlight(run);
  events.push({ type: 'stage', stage, wave: run.wave });
}
