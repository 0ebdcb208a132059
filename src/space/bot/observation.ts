// All that a bot is told: what the screen, the minimap and the HUD show a player. No dice, timers or plans.

import { NO_HAZARDS } from '../content/base-rules';
import { worldAt } from '../content/worlds';
import { cos, sin } from '@/engine/sim/maths';
import { bearing, distance, gap, offset, ORIGIN, sweep, type Circle, type Point } from '@/engine/sim/vector';
import { distanceForPullSpeed, type DriftSources } from '../sim/currents';
import { isCliffPrimed } from '../sim/damage';
import { findCliffRock } from '../sim/features/cliffs';
import { flareWarningSeconds, secondsToFlare } from '../sim/features/flares';
import { fenceChargeAt } from '../sim/features/pylons';
import { combLaneOrigins } from '../sim/flagship/attacks';
import { flagshipOf } from '../sim/flagship/core';
import { telegraphOf, type Telegraph } from '../sim/flagship/telegraph';
import { hullOf, isParked, isSwarmer, raiderHull } from '../sim/flight-context';
import type { Hazards } from '../sim/hazards';
import { whyGadgetUnavailable, type Gadget } from '../sim/gadgets';
import { MINE_TRIGGER_METRES } from '../sim/mines';
import { timeScaleOf } from '../sim/motion';
import type { HullStats } from '../sim/rules';
import type { Marker, Mission, FlightScene } from '../sim/scene';
import { fanDirections } from '../sim/shots';
import { findTarget, type Arc, type BodyKind, type FlightState, type MovingEntity, type Body } from '../sim/state';

/** The shortest distance that the screen shows in any direction during a fight. */
export const SCREEN_METRES = 330;
/** A bot keeps out of any pull stronger than this share of its cruising speed. */
const AVOIDED_PULL_SHARE = 0.8;
/** A bot keeps off a fence that has flickered for this share of its warning. */
const AVOIDED_FENCE_CHARGE = 0.4;
const LINE_METRES = 16;
/** These get out of the ship's way, so no pilot steers round them. */
const SMALL_FRIENDS: readonly BodyKind[] = ['drone', 'wingman', 'sentry'];

export interface ObservedEntity extends Circle {
  id: number;
  vx: number;
  vy: number;
}

/** A strip along which an attack is telegraphed. It widens by `flare` for each metre. */
export interface DangerLane extends Point {
  way: Point;
  halfWidth: number;
  flare: number;
  metres: number;
}

/** How a bot plays one kind of marker. */
export interface Tactic {
  /** Where to fly, and any body to fly into. Undefined leaves the bot to fight. */
  goal(observation: Observation, mark: Marker): { place: Point; touching?: number } | undefined;
  /** The point that stands for the marker in choosing the nearest one. */
  anchor?(observation: Observation, mark: Marker): Point | undefined;
  facesRaiders?: boolean;
}

/** A game gives its bots a tactic for each marker of its own. */
export type Tactics = Partial<Record<Marker['kind'], Tactic>>;

export interface Observation {
  me: ObservedEntity & { heading: number; health: number; hull: HullStats; range: number };
  /** The raiders of squads, and the flagship. `shield` is the way that a front shield faces. */
  raiders: (ObservedEntity & { flagship: boolean; shield: number | null; parked: boolean })[];
  swarmers: ObservedEntity[];
  /** Everything solid that is not hostile. A mine is as large as the ring in which it trips. */
  rocks: (ObservedEntity & { kind: BodyKind })[];
  /** Black holes, radiation, and where shells are about to land. */
  dangers: Circle[];
  /** What raiders, flagships, flickering pylons and primed cliffs are showing. */
  lanes: DangerLane[];
  /** Currents and holes, which are drawn in the world and on the minimap. */
  driftSources: DriftSources;
  /** The HUD is warning of a flare. */
  flareComing: boolean;
  shots: ObservedEntity[];
  pickups: Point[];
  /** The gaps in the flagship's rings of bolts. */
  gaps: (Circle & Arc)[];
  telegraph: Telegraph | undefined;
  goal: Mission['target'];
  goalKind: BodyKind | undefined;
  marks: readonly Marker[];
  /** False for a bot from which the world's law is withheld. */
  knowsWorldLaw: boolean;
  tactics: Tactics;
  aimedId: number;
  arenaRadius: number;
  can(gadget: Gadget | 'turbo'): boolean;
}

/** What a bot can be made not to know, to measure what knowing it is worth. */
export type WithheldKnowledge = 'law' | 'method' | 'builds';

function observeEntity(mover: MovingEntity): ObservedEntity {
  const timeScale = timeScaleOf(mover);
  const { id, x, y, radius, vx, vy } = mover;
  return { id, x, y, radius, vx: vx * timeScale, vy: vy * timeScale };
}

function observeSolid(body: Body): Observation['rocks'][number] {
  const radius = body.kind === 'mine' ? MINE_TRIGGER_METRES + 20 : body.radius;
  return Object.assign(observeEntity(body), { kind: body.kind, radius });
}

function createLane({ x, y }: Point, direction: number, halfWidth: number, metres: number): DangerLane {
  return { x, y, way: offset(ORIGIN, direction, 1), halfWidth, flare: 0, metres };
}

function telegraphLanes(telegraph: Telegraph): DangerLane[] {
  const { plan, direction, radius } = telegraph;
  if (plan.kind === 'charge')
    return telegraph.spots.map((end) => createLane(telegraph, direction, radius, distance(telegraph, end) + radius));
  if (!('seconds' in plan)) return [];
  const flare = plan.kind === 'sweep' ? sin(plan.halfAngle) / cos(plan.halfAngle) : 0;
  const { gun } = plan;
  return (plan.kind === 'comb' ? combLaneOrigins(plan, telegraph) : [telegraph]).flatMap((from) =>
    fanDirections(gun, direction).map((way) => ({
      ...createLane(from, way, gun.shotRadius, gun.range + radius),
      flare,
    })),
  );
}

/** The lane of a rail shot, which ends at the first piece of `cover` on its line. */
function railLane(mark: Marker, cover: readonly Circle[]): DangerLane {
  const path = offset(ORIGIN, mark.direction, mark.metres);
  const reached = Math.min(1, ...cover.map((rock) => sweep(mark, path, rock)));
  return createLane(mark, mark.direction, mark.radius, mark.metres * reached);
}

function raiderAndMarkerLanes({ flight, rules, marks }: FlightScene, knowsCover: boolean): DangerLane[] {
  const lines = flight.raiders.flatMap((raider) => {
    const line = raider.move === 'attack' ? raiderHull(rules, raider.model).line : undefined;
    return line ? createLane(raider, raider.aim, LINE_METRES, line.metres) : [];
  });
  const lunges = marks.filter(({ kind }) => kind === 'lunge').map((mark) => railLane(mark, []));
  const rails = marks.filter(({ kind }) => kind === 'line');
  return [...lines, ...lunges, ...rails.map((mark) => railLane(mark, knowsCover ? flight.rocks : []))];
}

function hazardLanes({ fences, cliffs }: Hazards, flight: FlightState): DangerLane[] {
  const live = fences.filter(
    (fence) => fenceChargeAt(fence, flight.tick) > AVOIDED_FENCE_CHARGE && gap(fence, flight.player) < SCREEN_METRES,
  );
  const primed = cliffs.filter((cliff) => {
    const rock = findCliffRock(flight, cliff);
    return rock && isCliffPrimed(rock) && (rock.id === flight.kit.aimedId || rock.hull === 0);
  });
  return [
    ...live.map(({ ends, radius }) => createLane(ends[0], bearing(...ends), LINE_METRES, 2 * radius)),
    ...primed.map((cliff) => createLane(cliff, cliff.direction, cliff.halfWidth, cliff.metres)),
  ];
}

export function observe(scene: FlightScene, withheld?: WithheldKnowledge, tactics: Tactics = {}): Observation {
  const { flight, rules, arenaRadius } = scene;
  const { player, kit } = flight;
  const knowsWorldLaw = withheld !== 'law';
  const hazards = knowsWorldLaw ? scene.hazards : NO_HAZARDS;
  const onScreen = (thing: Point & { radius?: number }): boolean =>
    distance(player, thing) - (thing.radius ?? 0) <= SCREEN_METRES;
  const telegraph = telegraphOf(flight, rules);
  const reach = telegraph?.plan.kind === 'shells' ? telegraph.plan.reach : 0;
  const blasts = (reach > 0 ? (telegraph?.spots ?? []) : []).map(({ x, y }) => ({ x, y, radius: reach }));
  const actualHull = hullOf(rules, player);
  const hull = knowsWorldLaw
    ? actualHull
    : { ...actualHull, acceleration: actualHull.acceleration / (worldAt(scene.world).law.handling?.thrust ?? 1) };
  const avoidedPull = AVOIDED_PULL_SHARE * actualHull.cruise;
  const pulls = hazards.holes.map((hole) => ({
    x: hole.x,
    y: hole.y,
    radius: distanceForPullSpeed(hole, avoidedPull),
  }));
  const range = Math.min(...rules.gear.guns.map((gun) => gun.range));
  const goal = (withheld === 'method' && flagshipOf(flight)) || scene.mission.target;
  const knowsWeakness = withheld !== 'method';
  const hostiles = flight.raiders.filter(onScreen);
  return {
    me: Object.assign(observeEntity(player), {
      heading: player.heading,
      health: player.hull / player.maxHull,
      hull,
      range,
    }),
    swarmers: hostiles.filter((ship) => isSwarmer(rules, ship)).map(observeEntity),
    raiders: hostiles
      .filter((ship) => !isSwarmer(rules, ship))
      .map((ship) =>
        Object.assign(observeEntity(ship), {
          flagship: ship.kind === 'flagship',
          shield: raiderHull(rules, ship.model).frontShield ? ship.heading : null,
          parked: isParked(rules, ship),
        }),
      ),
    rocks: [...flight.rocks, ...flight.crafts]
      .filter((body) => onScreen(body) && !SMALL_FRIENDS.includes(body.kind))
      .map(observeSolid),
    dangers: [...pulls, ...hazards.clouds, ...blasts].filter(onScreen),
    lanes: [
      ...raiderAndMarkerLanes(scene, knowsWorldLaw),
      ...hazardLanes(hazards, flight),
      ...(telegraph ? telegraphLanes(telegraph) : []),
    ],
    driftSources: hazards,
    flareComing: secondsToFlare(hazards, flight) < flareWarningSeconds(hazards),
    shots: flight.shots
      .filter((shot) => (shot.side === 'raider' || (shot.side === 'wild' && knowsWorldLaw)) && onScreen(shot))
      .map(observeEntity),
    pickups: flight.pickups.filter(onScreen).map(({ x, y }) => ({ x, y })),
    gaps: flight.waves.flatMap(({ kind, x, y, radius, arc }) =>
      kind === 'gap' && arc && knowsWeakness ? [{ x, y, radius, ...arc }] : [],
    ),
    telegraph: knowsWeakness || telegraph?.plan.kind !== 'ring' ? telegraph : undefined,
    goal,
    goalKind: findTarget(flight, goal?.id ?? 0)?.kind,
    marks: scene.marks.filter(({ kind }) => knowsWeakness || kind !== 'spot'),
    knowsWorldLaw,
    tactics,
    aimedId: kit.aimedId,
    arenaRadius,
    can: (gadget) => whyGadgetUnavailable(flight, gadget) === null,
  };
}

/** How far into a lane a ship of some radius is; less than zero if it is outside. */
export function depthInLane({ x, y, way, halfWidth, flare, metres }: DangerLane, at: Point, radius: number): number {
  const along = (at.x - x) * way.x + (at.y - y) * way.y;
  if (along < -radius || along > metres + radius) return -1;
  return halfWidth + flare * along + radius - Math.abs((at.y - y) * way.x - (at.x - x) * way.y);
}
