// A battle's waves. Each shows its lanes, and then sends rushes down them: a crowd, squads, and the turn's siege craft.

import { pick, roll } from '@/engine/sim/dice';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import { addRaider } from '@/space/sim/spawn';
import { ELITE_ABILITIES, type Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { WAVE } from '../../content/siege/battles';
import { ENGINE_HULLS } from '../../content/siege/hulls';
import { sendSquad } from '../world/squads';
import type { BattleContext, BattlePlan } from './plan';
import type { Battle } from './state';
import { TURNS, turnsInPlay } from './turns';

const WAVE_TICKS = seconds(WAVE.seconds);
/** No rush adds to these, which keeps a losing battle within a phone's means. */
const MAX_RAIDERS = { all: 90, squads: 18 };
const CROWD = { abreast: 3, apartMetres: 34, rankMetres: 46 };
const ZONE_MARGIN_METRES = 120;
const SWING_RADIANS = 0.3;
/** Raiders give up this long after the last wave, so that one which is stuck holds nothing up. */
const MOPPING_UP_TICKS = seconds(25);
/** One raider in this many goes for the ship or a platform, and leaves the lamp to the rest. */
const SKIRMISHER_EVERY = 3;

/** The wave, from 0, and the ticks since its lanes were shown. */
export const waveClockOf = ({ ticks }: Battle): { wave: number; age: number } => ({
  wave: Math.floor(ticks / WAVE_TICKS),
  age: ticks % WAVE_TICKS,
});

export const isWarning = (battle: Battle): boolean =>
  battle.sides.length > 0 && waveClockOf(battle).age < seconds(WAVE.warningSeconds);

export const laneStart = ({ centre }: BattlePlan, side: number): Point => offset(centre, side, WAVE.metres);

/** Evenly round the field, each swung until it starts clear of the shelter and of holes. */
function chooseSides({ flight: { state, rules }, plan }: BattleContext, count: number): number[] {
  const first = roll(state.dice, 0, TURN);
  const isOpen = (side: number): boolean =>
    rules.noGo.every((zone) => distance(zone, laneStart(plan, side)) > zone.radius + ZONE_MARGIN_METRES);
  return Array.from({ length: count }, (_, index) => {
    const even = first + (TURN * (index + roll(state.dice, -0.15, 0.15))) / count;
    const swung = Array.from({ length: 20 }, (_unused, step) => wrapAngle(even + step * SWING_RADIANS));
    return swung.find(isOpen) ?? wrapAngle(even);
  });
}

function sendCrowd({ flight, battle, plan }: BattleContext, side: number): void {
  const count = Math.min(Math.round(plan.crowd), MAX_RAIDERS.all - flight.state.raiders.length);
  for (let index = 0; index < count; index++) {
    const rank = offset(laneStart(plan, side), side, Math.floor(index / CROWD.abreast) * CROWD.rankMetres);
    const at = offset(rank, side + TURN / 4, ((index % CROWD.abreast) - 1) * CROWD.apartMetres);
    addRaider(flight, plan.swarmer, at).preyId = battle.lampId;
  }
}

function sendRush(context: BattleContext, rush: number): void {
  const { flight, battle, plan } = context;
  const { state, rules } = flight;
  const { wave } = waveClockOf(battle);
  battle.sides.forEach((side, lane) => {
    const start = laneStart(plan, side);
    sendCrowd(context, side);
    const out = state.warps.length + state.raiders.filter((raider) => !isSwarmer(rules, raider)).length;
    // Each lane has a squad in two rushes of three.
    if ((lane + rush) % WAVE.rushSeconds.length !== 1 && out < MAX_RAIDERS.squads)
      sendSquad(context, pick(state.dice, plan.squads), start, bearing(start, plan.centre));
    if (lane === rush && plan.leg?.twist === 'champions')
      warpIn(flight, pick(state.dice, pick(state.dice, plan.squads).raiders), start, pick(state.dice, ELITE_ABILITIES));
  });
  // The first wave brings one of the turn's craft, so that it can be learnt, and later waves one in every rush.
  if (rush > wave) return;
  turnsInPlay(battle, plan).forEach((turn, index) => {
    const side = battle.sides[(wave + rush + 2 * index) % battle.sides.length];
    if (side !== undefined && index + rush < WAVE.rushSeconds.length)
      TURNS[turn].send(context, offset(plan.centre, side, WAVE.metres - 60));
  });
}

/** Gives a raider that has just come its strength and its prey. */
export function briefRaider({ battle, plan }: BattleContext, raider: Raider): void {
  raider.hull = raider.maxHull = Math.ceil(raider.maxHull * plan.toughness);
  raider.shield = raider.maxShield = Math.ceil(raider.maxShield * plan.toughness);
  raider.post = { x: plan.centre.x, y: plan.centre.y };
  if (raider.model in ENGINE_HULLS || raider.id % SKIRMISHER_EVERY > 0) raider.preyId = battle.lampId;
}

/** Returns whether the last wave has been beaten. */
export function stepWaves(context: BattleContext): boolean {
  const { flight, battle, plan, events } = context;
  const { wave, age } = waveClockOf(battle);
  const waves = plan.waves.length;
  const sides = plan.waves[plan.goal === 'gather' ? wave % waves : wave];
  if (age === 0) battle.sides = sides ? chooseSides(context, sides) : [];
  if (age === 0 && sides) events.push({ type: 'siege', kind: 'wave', wave, waves });
  if (age === 0 && wave === waves - 1 && plan.encore) events.push({ type: 'siege', kind: 'encore', turn: plan.encore });
  const rush = WAVE.rushSeconds.findIndex((due) => seconds(due) === age);
  if (rush >= 0 && sides) sendRush(context, rush);
  const sinceLastRush = battle.ticks - (waves - 1) * WAVE_TICKS - seconds(Math.max(...WAVE.rushSeconds));
  if (plan.goal === 'gather' || sinceLastRush <= 0) return false;
  const { raiders, warps } = flight.state;
  return raiders.length + warps.length === 0 || (plan.goal === 'hold' && sinceLastRush > MOPPING_UP_TICKS);
}
