// Flies a job from its card and its marks: where each mark says to be, and the skill's flight pilot to get there unhurt.

import { clamp, cos, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, gap, nearest, offset, ORIGIN, toward, type Point } from '@/engine/sim/vector';
import { plannedCommand } from '@/space/bot/planner';
import { createNovicePilot } from '@/space/bot/novice';
import { observe, SCREEN_METRES, type ObservedEntity, type Observation } from '@/space/bot/observation';
import { repeatHelm, type BotPilot } from '@/space/bot/pilot';
import { racePilot } from '@/space/bot/race-pilot';
import { stickToward } from '@/space/sim/ai/autopilot';
import { avoidObstacles } from '@/space/sim/ai/obstacle-avoidance';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '@/space/sim/command';
import { driftVelocityAt } from '@/space/sim/currents';
import { createMarker, type Marker } from '@/space/sim/scene';
import type { CampaignScene } from '../sim/scene';

const DECISION_INTERVAL_TICKS = 4;
const LODE_STANDOFF_METRES = 275;
const TOW = { metres: 275, lookMetres: 220, strideMetres: 70 };
const CHASE = { leadSeconds: 0.6, turboMetres: 200, lookMetres: 300 };
/** How far off a fence's line the bot stops, to tune a beacon that stands on it. */
const FENCE_STANDOFF_METRES = 70;
const PRESS_INTERVAL_TICKS = seconds(0.3);

type DestinationForMark = (mark: Marker, observation: Observation, scene: CampaignScene) => Point | undefined;

const DESTINATION_BY_MARK: Partial<Record<Marker['kind'], DestinationForMark>> = {
  tuning(ring, { me }, { hazards }) {
    const fence = hazards.fences.find((one) => distance(one, ring) < 1);
    const sides = fence
      ? [1, -1].map((side) => offset(ring, bearing(...fence.ends) + (side * TURN) / 4, FENCE_STANDOFF_METRES))
      : [ring];
    return nearest(me, sides);
  },
  lode: (lode, { me }) => offset(lode, bearing(lode, me), LODE_STANDOFF_METRES),
  scan(ring, { me, raiders }) {
    const raider = nearest(ring, raiders);
    return offset(ring, bearing(ring, raider ?? me), ring.radius * 0.55);
  },
  exit: (exit, _observation, { step: { place } }) =>
    place ? offset(place, bearing(place, exit), CHASE.leadSeconds * 100) : undefined,
  /** Tows on past the buoy, with room for the hulk round rocks, and slowly enough not to strain the line. */
  tether(line, { me, rocks, dangers }, { step: { place } }) {
    if (!place) return undefined;
    const solids = [...rocks.filter((rock) => distance(rock, line) > 1), ...dangers];
    const beyond = offset(place, bearing(line, place), TOW.metres);
    const way = avoidObstacles({ ...me, radius: line.radius }, toward(me, beyond), solids, TOW.lookMetres);
    return offset(me, bearing(ORIGIN, way), clamp(TOW.metres - line.metres, 0, TOW.strideMetres));
  },
  searchlight: (_light, _observation, { step }) => step.place,
  slot: (slot, _observation, { step }) => (step.targetId ? undefined : slot),
  spot: (spot) => spot,
};

function destinationIn(scene: CampaignScene, observation: Observation): Point | undefined {
  if (scene.step.kind === 'wait') return scene.step.place;
  const mark = scene.marks.find(({ kind }) => DESTINATION_BY_MARK[kind]);
  return mark && DESTINATION_BY_MARK[mark.kind]?.(mark, observation, scene);
}

function searchlightsIn({ marks }: CampaignScene, { me }: Observation): ObservedEntity[] {
  return marks
    .filter((mark) => mark.kind === 'searchlight' && gap(mark, me) < SCREEN_METRES)
    .map((light) => {
      const { x: vx, y: vy } = offset(ORIGIN, light.direction, light.metres);
      return { id: 0, x: light.x, y: light.y, radius: light.radius - me.radius / 2, vx, vy };
    });
}

/** Steers as the autopilot does. With nothing to dodge, that holds a place better than the fighting pilot's quick stick. */
function steerSteadily({ flight: { player } }: CampaignScene, observation: Observation, place: Point): FlightCommand {
  const zones = observation.dangers.filter((zone) => distance(zone, place) > zone.radius);
  const passage = { solids: observation.rocks, zones, drift: driftVelocityAt(observation.driftSources, player) };
  return { ...NO_COMMAND, ...quantiseStick(stickToward(player, observation.me.hull, place, passage)) };
}

function isWorthTurbo({ step: { place }, marks }: CampaignScene, { me, rocks }: Observation, stick: Point): boolean {
  if (!place || !marks.some(({ kind }) => kind === 'exit') || distance(me, place) < CHASE.turboMetres) return false;
  const clear = avoidObstacles(me, stick, rocks, CHASE.lookMetres) === stick;
  return clear && cos(bearing(ORIGIN, stick) - bearing(me, place)) > 0.8;
}

function jobCommand(scene: CampaignScene, flightPilot: BotPilot): FlightCommand {
  const seen = observe(scene);
  const { step, marks } = scene;
  const place = destinationIn(scene, seen);
  const spot = place && createMarker('spot', place, 40);
  const goal = step.targetId || step.kind === 'elite' ? seen.goal : (nearest(seen.me, seen.raiders) ?? seen.goal);
  const shots = [...seen.shots, ...searchlightsIn(scene, seen)];
  const observation = { ...seen, goal, marks: spot ? [spot] : [], shots };
  const command = flightPilot(() => observation);
  const calm =
    observation.raiders.length + observation.shots.length + observation.lanes.length === 0 &&
    !marks.some(({ kind }) => kind === 'exit');
  const formed = marks.some(({ kind, share }) => kind === 'slot' && share === 1) && !step.targetId;
  const tuning =
    marks.some((mark) => mark.kind === 'tuning' && distance(mark, seen.me) < mark.radius) && seen.me.health > 0.5;
  const helm = formed ? NO_COMMAND : place && (calm || tuning) ? steerSteadily(scene, observation, place) : command;
  const aim =
    step.targetId && step.kind !== 'flagship' ? (step.targetId === seen.aimedId ? null : step.targetId) : command.aim;
  const turbo =
    isWorthTurbo(scene, observation, helm) || (helm.turbo && !marks.some(({ kind }) => kind === 'searchlight'));
  return { ...command, x: helm.x, y: helm.y, brake: helm.brake, turbo, aim };
}

export function jobPilot(skill: 'novice' | 'expert', seed: number): (scene: () => CampaignScene) => FlightCommand {
  const racer = racePilot(skill, seed);
  const flightPilot: BotPilot =
    skill === 'expert' ? (observation) => plannedCommand(observation()) : createNovicePilot(seed);
  let held: FlightCommand = NO_COMMAND;
  let [ticks, pressedTick, racing] = [0, 0, false];
  return (sceneNow) => {
    // The expert thinks on one tick in four, and holds the stick between.
    if (ticks++ % DECISION_INTERVAL_TICKS > 0 && skill === 'expert' && !racing) return repeatHelm(held);
    const scene = sceneNow();
    const { step, flight, mission } = scene;
    racing = Boolean(scene.racing?.race);
    held = racing ? racer(scene) : jobCommand(scene, flightPilot);
    const next =
      step.order !== undefined && mission.nextAction !== 'aim' && flight.tick > pressedTick + PRESS_INTERVAL_TICKS;
    if (next) pressedTick = flight.tick;
    // Any steering would break the formation in the tick that joins it.
    if (next && step.order?.type === 'formation') held = NO_COMMAND;
    return { ...held, next };
  };
}
