// Removes destroyed bodies and spawns what they leave. It runs at the end of a tick, so nothing vanishes partway through
// one.

import { pick, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { distance, offset } from '@/engine/sim/vector';
import { scatterMines } from './elites';
import { destroyFlagshipParts } from './flagship/parts';
import { raiderHull, type FlightContext } from './flight-context';
import { chargePulse, dropItem, dropSalvage } from './pickups';
import type { Gun, RaiderHull } from './rules';
import { addShot, fanDirections } from './shots';
import { launchRaider } from './spawn';
import type { Body, DeathFuse, Raider, Rock } from './state';
import { startShockwave } from './shockwaves';

const DROP_CHANCE = 0.6;
const BROOD_SPEED = 150;
export const MINE_BLAST = { reach: 120, speed: 330, damage: 30, side: 'raider' } as const;
/** The `look` of a swarmer's pop and chain ring. */
export const SWARMER_LOOK = 'swarmer';
/** A swarmer's blast. One that is killed this deep in a run of pops has none. */
const POP = { blast: { reach: 24, speed: 200, damage: 1, look: SWARMER_LOOK }, maxDepth: 2 };
/** The shares of a chain ring's reach and damage that a swarmer's has. */
const SWARMER_CHAIN = { reach: 0.55, damage: 0.2 };
const ICE_SHARDS: Gun = {
  kind: 'shard',
  damage: 22,
  speed: 340,
  range: 230,
  shotRadius: 7,
  reloadSeconds: 0,
  fan: 16,
  spread: TURN / 16,
};

function spawnBrood(flight: FlightContext, parent: Raider, brood: NonNullable<RaiderHull['brood']>): void {
  for (let index = 0; index < brood.count; index++) {
    const direction = parent.heading + (TURN * (index + 0.5)) / brood.count;
    const child = launchRaider(flight, brood.model, parent, { direction, speed: BROOD_SPEED });
    child.move = 'withdraw';
  }
}

/** A swarmer's death is a raider's in small: one pickup, a short chain ring, and a pop that runs on only so far. */
function popSwarmer(flight: FlightContext, raider: Raider, hull: RaiderHull, { cause, depth }: DeathFuse): void {
  const { state, rules } = flight;
  const salvage = Math.floor(hull.salvage + roll(state.dice));
  if (salvage > 0) dropItem(state, raider, 'salvage', salvage);
  if (cause !== 'pulse' && cause !== 'chain') {
    chargePulse(flight, hull.charge);
    if (rules.deathBlast && depth < POP.maxDepth)
      startShockwave(flight, 'blast', raider, { ...POP.blast, depth: depth + 1 });
  } else if (depth < rules.gear.chainDepth) {
    const { reach, speed, damage } = rules.waves.chain;
    const ring = { reach: reach * SWARMER_CHAIN.reach, speed, damage: damage * SWARMER_CHAIN.damage };
    // Neighbours share one ring, or a pulse through a flock would start dozens.
    if (state.waves.some((wave) => wave.kind === 'chain' && distance(wave, raider) < ring.reach)) return;
    startShockwave(flight, 'chain', raider, { ...ring, depth: depth + 1, look: SWARMER_LOOK });
  }
}

function explodeRaider(flight: FlightContext, raider: Raider, fuse: DeathFuse): void {
  const { state, rules } = flight;
  const { cause, depth } = fuse;
  const hull = raiderHull(rules, raider.model);
  flight.events.push({ type: 'kill', x: raider.x, y: raider.y, target: raider, cause, depth });
  if (raider.id === state.duel?.flagshipId) {
    destroyFlagshipParts(flight);
    state.duel = null;
  }
  // A raider that died by ramming was not shot down, and drops nothing.
  if (cause === 'ram') return;
  if (hull.swarm) {
    popSwarmer(flight, raider, hull, fuse);
    return;
  }
  dropSalvage(state, raider, Math.round(hull.salvage * (raider.trick ? rules.elites.worth : 1)));
  if (raider.trick === 'mines') scatterMines(state, raider);
  if (hull.drops && roll(state.dice) < DROP_CHANCE) dropItem(state, raider, pick(state.dice, hull.drops), 1);
  const chained = cause === 'pulse' || cause === 'chain';
  // The pulse's own kills do not charge it, or a crowd would keep it firing.
  if (!chained) chargePulse(flight, hull.charge);
  if (chained && depth < rules.gear.chainDepth)
    startShockwave(flight, 'chain', raider, { ...rules.waves.chain, depth: depth + 1 });
  if (hull.brood) spawnBrood(flight, raider, hull.brood);
  else if (rules.deathBlast && raider.kind === 'raider') {
    const { reach, speed, damage } = rules.deathBlast;
    startShockwave(flight, 'blast', raider, { reach: reach * raider.radius, speed, damage: damage * raider.radius });
  }
}

function breakRock(flight: FlightContext, rock: Rock): void {
  dropSalvage(flight.state, rock, rock.salvage);
  if (rock.kind === 'mine') startShockwave(flight, 'burst', rock, MINE_BLAST);
  if (rock.kind !== 'ice') return;
  for (const direction of fanDirections(ICE_SHARDS, rock.id)) {
    addShot(flight, rock, ICE_SHARDS, { ...offset(rock, direction, rock.radius / 2), direction });
  }
}

function isDestroyed({ hull }: Body): boolean {
  return hull <= 0;
}

export function removeDestroyed(flight: FlightContext): void {
  const { state } = flight;
  // In most ticks nothing has died, and no list need be made again.
  if (!state.raiders.some(isDestroyed) && !state.rocks.some(isDestroyed) && !state.crafts.some(isDestroyed)) return;
  const exploding = state.raiders.filter(({ fuse }) => fuse !== null && fuse.ticks-- <= 0);
  if (exploding.length > 0) state.raiders = state.raiders.filter((raider) => !exploding.includes(raider));
  for (const raider of exploding) if (raider.fuse) explodeRaider(flight, raider, raider.fuse);

  // A broken cliff stands until it has rumbled, and its fall takes it away.
  const broken = state.rocks.filter((rock) => rock.hull <= 0 && rock.kind !== 'cliff');
  if (broken.length > 0) state.rocks = state.rocks.filter((rock) => !broken.includes(rock));
  for (const rock of broken) breakRock(flight, rock);
  state.crafts = state.crafts.filter((craft) => craft.hull > 0);
}
