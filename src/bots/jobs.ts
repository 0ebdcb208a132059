// Flies a job from its card and its marks: where each mark says to be, and the skill's own hands to get there unhurt.

import { clamp, cos, TURN } from '../core/maths';
import { seconds } from '../core/time';
import { bearing, distance, gap, nearest, offset, ORIGIN, toward, type Point } from '../core/vector';
import { NO_COMMAND, quantise, type FlightCommand } from '../flight/command';
import { driftAt } from '../flight/currents';
import { stickToward } from '../flight/pilots/autopilot';
import { swerve } from '../flight/pilots/avoid';
import { markAt, type Mark } from '../flight/scene';
import type { CampaignScene } from '../modes/campaign/mission';
import { expertCommand } from './expert';
import { holding, type Hands } from './hands';
import { novice } from './novice';
import { racePilot } from './races';
import { look, SCREEN_METRES, type Seen, type Sight } from './sight';

const GLANCE_TICKS = 4;
const LODE_METRES = 275;
const TOW = { metres: 275, lookMetres: 220, strideMetres: 70 };
const CHASE = { leadSeconds: 0.6, turboMetres: 200, lookMetres: 300 };
/** How far off a fence's line it stops, to tune a beacon that stands on it. */
const FENCE_METRES = 70;
const PRESS_TICKS = seconds(0.3);

type Placer = (mark: Mark, sight: Sight, scene: CampaignScene) => Point | undefined;

const PLACES: Partial<Record<Mark['kind'], Placer>> = {
  tuning(ring, { me }, { hazards }) {
    const fence = hazards.fences.find((one) => distance(one, ring) < 1);
    const sides = fence
      ? [1, -1].map((side) => offset(ring, bearing(...fence.ends) + (side * TURN) / 4, FENCE_METRES))
      : [ring];
    return nearest(me, sides);
  },
  lode: (lode, { me }) => offset(lode, bearing(lode, me), LODE_METRES),
  scan(ring, { me, raiders }) {
    const raider = nearest(ring, raiders);
    return offset(ring, bearing(ring, raider ?? me), ring.radius * 0.55);
  },
  exit: (exit, _sight, { step: { place } }) =>
    place ? offset(place, bearing(place, exit), CHASE.leadSeconds * 100) : undefined,
  /** It leads on past the buoy, giving rocks room enough for the hulk, and no faster than keeps the line easy. */
  tether(line, { me, rocks, dangers }, { step: { place } }) {
    if (!place) return undefined;
    const solids = [...rocks.filter((rock) => distance(rock, line) > 1), ...dangers];
    const beyond = offset(place, bearing(line, place), TOW.metres);
    const way = swerve({ ...me, radius: line.radius }, toward(me, beyond), solids, TOW.lookMetres);
    return offset(me, bearing(ORIGIN, way), clamp(TOW.metres - line.metres, 0, TOW.strideMetres));
  },
  searchlight: (_light, _sight, { step }) => step.place ?? undefined,
  slot: (slot, _sight, { step }) => (step.targetId ? undefined : slot),
  spot: (spot) => spot,
};

function placeIn(scene: CampaignScene, sight: Sight): Point | undefined {
  if (scene.step.kind === 'Wait') return scene.step.place ?? undefined;
  const mark = scene.marks.find(({ kind }) => PLACES[kind]);
  return mark && PLACES[mark.kind]?.(mark, sight, scene);
}

function searchlightsIn({ marks }: CampaignScene, { me }: Sight): Seen[] {
  return marks
    .filter((mark) => mark.kind === 'searchlight' && gap(mark, me) < SCREEN_METRES)
    .map((light) => {
      const { x: vx, y: vy } = offset(ORIGIN, light.direction, light.metres);
      return { id: 0, x: light.x, y: light.y, radius: light.radius - me.radius / 2, vx, vy };
    });
}

/** With nothing to dodge, an even stick is better than the quick one that it fights with. */
function steady({ flight: { player } }: CampaignScene, sight: Sight, place: Point): FlightCommand {
  const zones = sight.dangers.filter((zone) => distance(zone, place) > zone.radius);
  const passage = { solids: sight.rocks, zones, drift: driftAt(sight.waters, player) };
  return { ...NO_COMMAND, ...quantise(stickToward(player, sight.me.hull, place, passage)) };
}

function isWorthTurbo({ step: { place }, marks }: CampaignScene, { me, rocks }: Sight, stick: Point): boolean {
  if (!place || !marks.some(({ kind }) => kind === 'exit') || distance(me, place) < CHASE.turboMetres) return false;
  return swerve(me, stick, rocks, CHASE.lookMetres) === stick && cos(bearing(ORIGIN, stick) - bearing(me, place)) > 0.8;
}

function decide(scene: CampaignScene, hands: Hands): FlightCommand {
  const seen = look(scene);
  const { step, marks } = scene;
  const place = placeIn(scene, seen);
  const spot = place && markAt('spot', place, 40);
  const goal = step.targetId || step.kind === 'Elite' ? seen.goal : (nearest(seen.me, seen.raiders) ?? seen.goal);
  const sight = { ...seen, goal, marks: spot ? [spot] : [], shots: [...seen.shots, ...searchlightsIn(scene, seen)] };
  const command = hands(() => sight);
  const calm =
    sight.raiders.length + sight.shots.length + sight.lanes.length === 0 && !marks.some(({ kind }) => kind === 'exit');
  const formed = marks.some(({ kind, share }) => kind === 'slot' && share === 1) && !step.targetId;
  const tuning =
    marks.some((mark) => mark.kind === 'tuning' && distance(mark, seen.me) < mark.radius) && seen.me.health > 0.5;
  const helm = formed ? NO_COMMAND : place && (calm || tuning) ? steady(scene, sight, place) : command;
  const aim =
    step.targetId && step.kind !== 'Flagship' ? (step.targetId === seen.aimedId ? null : step.targetId) : command.aim;
  const turbo = isWorthTurbo(scene, sight, helm) || (helm.turbo && !marks.some(({ kind }) => kind === 'searchlight'));
  return { ...command, x: helm.x, y: helm.y, brake: helm.brake, turbo, aim };
}

export function jobPilot(skill: 'novice' | 'expert', seed: number): (scene: () => CampaignScene) => FlightCommand {
  const racer = racePilot(skill, seed);
  const hands: Hands = skill === 'expert' ? (sight) => expertCommand(sight()) : novice(seed);
  let held: FlightCommand = NO_COMMAND;
  let [ticks, pressedTick, racing] = [0, 0, false];
  return (sceneNow) => {
    // The expert thinks on one tick in four, and holds the stick between.
    if (ticks++ % GLANCE_TICKS > 0 && skill === 'expert' && !racing) return holding(held);
    const scene = sceneNow();
    const { step, flight, mission } = scene;
    racing = Boolean(scene.racing?.race);
    held = racing ? racer(scene) : decide(scene, hands);
    const next = step.order !== null && mission.deed !== 'aim' && flight.tick > pressedTick + PRESS_TICKS;
    if (next) pressedTick = flight.tick;
    // A hand on the stick would break the formation as it was made.
    if (next && step.order?.type === 'formation') held = NO_COMMAND;
    return { ...held, next };
  };
}
