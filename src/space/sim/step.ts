import { Grid } from '@/engine/sim/spatial-grid';
import { spendWork } from '@/engine/sim/work-meter';
import { resolveCollisions } from './collisions';
import { STICK_STEPS, type FlightCommand } from './command';
import { rechargeShield } from './damage';
import { removeDestroyed } from './deaths';
import { updateEliteAbilities } from './elites';
import { moveFlagshipParts } from './flagship/parts';
import { hullOf, type FlightContext, type FlightConfig } from './flight-context';
import { withSlingBoost } from './gravity';
import { aimAt, updatePlayerGuns } from './guns';
import { steer } from './helm';
import { burnTurbo, useGadgets } from './gadgets';
import { triggerMines } from './mines';
import { applyEvasiveSteering, brakeBeforeCollision, updateModules } from './modules';
import { advancePosition, speedOf } from './motion';
import { updatePickups } from './pickups';
import { flyRaider } from './ai/raider';
import type { FlightRules } from './rules';
import { updateShots } from './shots';
import { isAnchored } from './body-kinds';
import { bodiesOf, type Body, type FlightState, type Rock } from './state';
import { updateWarps } from './warps';
import { updateShockwaves } from './shockwaves';

const DRIFT_SPEED = 30;
const DEBRIS_DRAG = 0.985;
const PUCK_DRAG = 0.992;
/** A flight that grows past this many things is past the work meter's limit, however cheap each of them is. */
const MAX_THINGS = 100_000;

/** Refilled before each use, so one grid serves every flight. */
const grid = new Grid<Body>();

function applyCommand(flight: FlightContext, command: FlightCommand): void {
  const { player } = flight.state;
  const turbo = burnTurbo(flight.state.kit, flight.rules.gear.turboSeconds, command.turbo && !command.brake);
  const helm = { x: command.x / STICK_STEPS, y: command.y / STICK_STEPS, turbo, brake: command.brake };
  steer(player, withSlingBoost(hullOf(flight.rules, player), flight.state.kit), applyEvasiveSteering(flight, helm));
  brakeBeforeCollision(flight);
  if (command.aim !== null) aimAt(flight, command.aim);
  useGadgets(flight, command);
  rechargeShield(player);
}

/** Slows a loose rock: debris to a drift, and anything else to rest. */
function applyRockDrag(rock: Rock): void {
  if (isAnchored(rock) || (rock.kind === 'debris' && speedOf(rock) <= DRIFT_SPEED)) return;
  const drag = rock.kind === 'puck' ? PUCK_DRAG : DEBRIS_DRAG;
  rock.vx *= drag;
  rock.vy *= drag;
}

/** The context of a tick in which nothing moves, for a game that is showing a menu. */
export function pausedFlight(state: FlightState, rules: FlightRules): FlightContext {
  return { state, rules, grid, events: [] };
}

/** One tick. Raiders decide after everything has moved, so the grid is filled once for them, the guns and the shots. */
export function stepFlight(state: FlightState, command: FlightCommand, config: FlightConfig): FlightContext {
  const { rules, features } = config;
  const flight: FlightContext = { state, rules, grid, events: [] };
  state.tick++;
  if (state.player.hull > 0) applyCommand(flight, command);
  for (const feature of features) feature.beforeMove?.(flight);

  const bodies = bodiesOf(state);
  for (const rock of state.rocks) applyRockDrag(rock);
  for (const body of bodies) advancePosition(body);
  for (const feature of features) feature.afterMove?.(flight);
  moveFlagshipParts(state);
  resolveCollisions(flight, bodies);

  if (state.player.hull > 0) {
    updatePlayerGuns(flight);
    updateModules(flight);
  }
  for (const raider of state.raiders) flyRaider(flight, raider);
  updateEliteAbilities(flight);
  for (const feature of features) feature.afterCollisions?.(flight);
  triggerMines(flight);
  updateShots(flight);
  updateShockwaves(flight);
  updatePickups(flight);

  removeDestroyed(flight);
  updateWarps(flight);
  if (bodies.length + state.shots.length + state.pickups.length > MAX_THINGS) spendWork(Infinity);
  return flight;
}
