// All that a bot is told: what the screen, the minimap and the HUD show a player. No dice, timers or plans.

import { distance, type Circle, type Point } from '../core/vector';
import { pullingDistance } from '../flight/features/drift';
import { hullOf, raiderHull } from '../flight/flight';
import { whyNot, type Gadget } from '../flight/kit';
import { TRIP_METRES } from '../flight/mines';
import { paceOf } from '../flight/motion';
import { tellOf, type Tell } from '../flight/pilots/tells';
import type { Hull } from '../flight/rules';
import type { Mission, Scene } from '../flight/scene';
import type { Arc, Mover } from '../flight/state';

/** The least that the screen shows in any direction, with the view widened for a fight. */
const SCREEN_METRES = 330;
/** It keeps out of any pull stronger than this. */
const WARY_PULL = 90;

export interface Seen extends Circle {
  id: number;
  vx: number;
  vy: number;
}

export interface Sight {
  me: Seen & { heading: number; health: number; hull: Hull };
  /** `shield` is the way that a front shield faces. */
  raiders: (Seen & { flagship: boolean; shield: number | null })[];
  /** Everything solid that is not hostile. A mine is as large as the ring in which it trips. */
  rocks: Seen[];
  /** Black holes, radiation and the gaps between pylons. */
  dangers: Circle[];
  /** The lines that raiders are showing. */
  lines: (Point & { direction: number })[];
  shots: Seen[];
  pickups: Point[];
  /** The gaps of rings in flight. */
  gaps: (Circle & Arc)[];
  tell: Tell | undefined;
  goal: Mission['target'];
  aimedId: number;
  arenaRadius: number;
  turboFuel: number;
  can(gadget: Gadget | 'turbo'): boolean;
}

function seen(mover: Mover): Seen {
  const pace = paceOf(mover);
  return { id: mover.id, x: mover.x, y: mover.y, radius: mover.radius, vx: mover.vx * pace, vy: mover.vy * pace };
}

export function look({ flight, rules, arenaRadius, mission, hazards }: Scene): Sight {
  const { player, kit } = flight;
  const onScreen = (thing: Point & { radius?: number }): boolean =>
    distance(player, thing) - (thing.radius ?? 0) <= SCREEN_METRES;
  return {
    me: { ...seen(player), heading: player.heading, health: player.hull / player.maxHull, hull: hullOf(rules, player) },
    raiders: flight.raiders.filter(onScreen).map((ship) => ({
      ...seen(ship),
      flagship: ship.kind === 'flagship',
      shield: raiderHull(rules, ship.model).frontShield ? ship.heading : null,
    })),
    rocks: [...flight.rocks, ...flight.crafts]
      .filter((body) => body.kind !== 'drone' && onScreen(body))
      .map((body) => (body.kind === 'mine' ? { ...seen(body), radius: TRIP_METRES + 20 } : seen(body))),
    dangers: [
      ...hazards.holes.map((hole) => ({ x: hole.x, y: hole.y, radius: pullingDistance(hole, WARY_PULL) })),
      ...hazards.fences,
      ...hazards.clouds,
    ].filter(onScreen),
    lines: flight.raiders
      .filter(
        (raider) =>
          raider.move === 'attack' && distance(raider, player) < (raiderHull(rules, raider.model).line?.metres ?? 0),
      )
      .map(({ x, y, aim }) => ({ x, y, direction: aim })),
    shots: flight.shots.filter((shot) => shot.side !== 'player' && onScreen(shot)).map(seen),
    pickups: flight.pickups.filter(onScreen).map(({ x, y }) => ({ x, y })),
    gaps: flight.waves.flatMap(({ x, y, radius, arc }) => (arc ? [{ x, y, radius, ...arc }] : [])),
    tell: tellOf(flight, rules),
    goal: mission.target,
    aimedId: kit.aimedId,
    arenaRadius,
    turboFuel: kit.turboFuel,
    can: (gadget) => whyNot(flight, gadget) === null,
  };
}
