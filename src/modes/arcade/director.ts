// Moves a run from stage to stage.

import { MOST_OF_A_SUPPLY } from '../../content/depot';
import { seconds } from '../../core/time';
import { gap, offset } from '../../core/vector';
import { GRACE_TICKS } from '../../flight/damage';
import { flagshipOf } from '../../flight/flagship/core';
import type { Flight } from '../../flight/flight';
import { dropItem, takeIn } from '../../flight/pickups';
import { bodiesOf } from '../../flight/state';
import { deal, isLastWorld, take, waysFrom } from './choices';
import { buy, DEPOT, depotOf, service, stockUp, watchForRaiders, whyShut } from './depot';
import { PERKS, workPerks } from './perks';
import { countNearMisses, keepScore, report } from './scoring';
import { muster } from './squads';
import { isStill, stepOf, type ArcadeCommand, type ArcadeState, type Order, type Stage, type Turn } from './state';
import { scuttle, WAVE_RULES } from './waves';
import { enterWorld, tour } from './worlds';

const FIRST_LULL_TICKS = seconds(1.5);
const LULL_TICKS = seconds(4);
const GATHER_TICKS = { assault: seconds(1.8), task: 0, flagship: seconds(3) };
/** A cleared wave's loot flies home from this soon after, once it has scattered. */
const RECALL_TICKS = seconds(0.6);
/** A repair kit falls this far ahead of the ship after each wave, to be seen flying in. */
const REWARD_METRES = 170;
/** The depot sends a tug for a ship that has not come by then. */
export const HOMING_TICKS = seconds(30);
/** Once the flagship is beaten the hull never falls below this share, so that nothing takes the win away. */
const SAFE_HULL = 0.3;

export function lullTicksLeft(run: ArcadeState): number {
  return (stepOf(run) === 0 && run.wave === 'assault' ? FIRST_LULL_TICKS : LULL_TICKS) - run.stageTicks;
}

/** When the flagship goes, its escorts and its fire go with it. */
function rout(flight: Flight): void {
  for (const raider of flight.state.raiders) scuttle(flight, raider);
  flight.state.warps = [];
  flight.state.shots = flight.state.shots.filter((shot) => shot.side === 'player');
}

function finishWave({ run, flight }: Turn): Stage {
  const { player, kit } = run.flight;
  if (run.wave === 'flagship') rout(flight);
  else if (kit.supplies.repair < MOST_OF_A_SUPPLY)
    dropItem(run.flight, offset(player, player.heading, REWARD_METRES), 'repair', 1);
  if (run.wave !== 'task') return 'gather';
  run.wave = 'flagship';
  return 'lull';
}

function beginWave(turn: Turn): Stage {
  const { run } = turn;
  Object.assign(run, { sorties: muster(run), sortiesSent: 0, sortieTicks: 0 });
  WAVE_RULES[run.wave].begin?.(turn);
  for (const card of run.cards) PERKS[card]?.wave?.(turn);
  return 'fight';
}

function afterCards(run: ArcadeState): Stage {
  if (run.wave === 'flagship') return 'homing';
  run.wave = 'task';
  return 'lull';
}

function closeWorld(run: ArcadeState): Stage {
  report(run);
  service(run);
  return 'tally';
}

function afterGathering(run: ArcadeState): Stage {
  if (run.wave === 'flagship' && isLastWorld(run)) return closeWorld(run);
  run.hand = deal(run);
  return run.hand.length > 0 ? 'cards' : afterCards(run);
}

function isSafe({ stage, wave, flight }: ArcadeState): boolean {
  if (wave !== 'flagship') return false;
  return stage === 'gather' || stage === 'homing' || (stage === 'fight' && Boolean(flagshipOf(flight)?.fuse));
}

function spare({ run, flight }: Turn): void {
  const { player } = run.flight;
  Object.assign(player, { hull: Math.max(player.hull, player.maxHull * SAFE_HULL), graceTicks: GRACE_TICKS });
  flight.events = flight.events.filter((event) => event.type !== 'kill' || event.target !== player);
  // A splitter that was dying as the flagship went hatches after the rout.
  if (run.stage !== 'fight') rout(flight);
}

function inFlight(turn: Turn, { next, order }: ArcadeCommand): Stage {
  const { run } = turn;
  const { player, pickups } = run.flight;
  if (isSafe(run)) spare(turn);
  if (player.hull <= 0) return 'lost';
  if (run.stage === 'fight') return WAVE_RULES[run.wave].direct(turn) ? finishWave(turn) : 'fight';
  if (run.stage === 'finale')
    return tour(run) || next || (order?.type === 'leave' && order.stage === 'finale') ? 'won' : 'finale';
  if (run.stageTicks >= RECALL_TICKS) for (const pickup of pickups) pickup.homing = true;
  if (run.stage === 'gather') return run.stageTicks < GATHER_TICKS[run.wave] ? 'gather' : afterGathering(run);
  if (run.stage === 'lull') return next || lullTicksLeft(run) <= 0 ? beginWave(turn) : 'lull';
  const depot = depotOf(run);
  const berthed = !depot || gap(depot, player) < DEPOT.berthMetres || run.stageTicks >= HOMING_TICKS;
  return berthed || (order?.type === 'dock' && !whyShut(run)) ? closeWorld(run) : 'homing';
}

function leave(run: ArcadeState): Stage {
  if (run.stage === 'depot') {
    run.ways = waysFrom(run);
    return 'route';
  }
  if (isLastWorld(run)) return 'finale';
  run.stock = stockUp(run);
  return 'depot';
}

function refuse({ run, flight }: Turn, reason: string): void {
  flight.events.push({ type: 'refused', x: run.flight.player.x, y: run.flight.player.y, reason });
}

/** An order that is not for the stage in hand, such as a second tap, does nothing. */
function inMenu(turn: Turn, order: Order | null): Stage {
  const { run, events } = turn;
  const { stage } = run;
  if (order?.type === 'card' && stage === 'cards' && run.hand.includes(order.card)) {
    take(run, order.card, events);
    return afterCards(run);
  }
  if (order?.type === 'world' && stage === 'route' && run.ways.includes(order.world)) {
    enterWorld(run, order.world);
    return 'lull';
  }
  if (order?.type === 'buy' && stage === 'depot') {
    const refusal = buy(run, order.index);
    if (refusal) refuse(turn, refusal);
    else events.push({ type: 'bought' });
  }
  return order?.type === 'leave' && order.stage === stage && (stage === 'tally' || stage === 'depot')
    ? leave(run)
    : stage;
}

/** Takes in the loot that is still on its way, and stops what would otherwise hang in the air behind a menu. */
function standStill({ flight }: ArcadeState): void {
  for (const pickup of flight.pickups) takeIn(flight.kit, pickup);
  Object.assign(flight, { pickups: [], shots: [], waves: [] });
  for (const body of bodiesOf(flight)) Object.assign(body, { lastX: body.x, lastY: body.y });
  Object.assign(flight.player, { vx: 0, vy: 0, thrust: 0, turn: 0 });
}

/** Reads a tick's events, and adds its own. */
export function direct(turn: Turn, command: ArcadeCommand): void {
  const { run, flight, events } = turn;
  if (run.stage === 'won' || run.stage === 'lost') return;
  run.stageTicks++;
  const flying = !isStill(run);
  if (flying) {
    run.sortieTicks++;
    if (run.stage !== 'homing') run.tally.ticks++;
    countNearMisses(turn);
    workPerks(turn, command);
    for (const event of flight.events) keepScore(turn, event);
    watchForRaiders(run);
    const refusal = command.order?.type === 'dock' && whyShut(run);
    if (refusal) refuse(turn, refusal);
  }
  const stage = flying ? inFlight(turn, command) : inMenu(turn, command.order);
  if (stage === run.stage) return;
  Object.assign(run, { stage, stageTicks: 0, autopilot: false });
  if (flying && isStill(run)) standStill(run);
  events.push({ type: 'stage', stage, wave: run.wave });
}
