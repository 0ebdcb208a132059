import { Grid } from '../core/grid';
import { collide } from './collisions';
import { STICK_STEPS, type FlightCommand } from './command';
import { recover } from './damage';
import { sweepDead } from './deaths';
import { hullOf, type Feature, type Flight } from './flight';
import { aimAt, workGuns } from './guns';
import { steer } from './helm';
import { burnTurbo, useGadgets } from './kit';
import { move, speedOf } from './motion';
import { movePickups } from './pickups';
import { flyRaider } from './pilots/raider';
import type { FlightRules } from './rules';
import { flyShots } from './shots';
import { bodiesOf, type Body, type FlightState, type Rock } from './state';
import { landWarps } from './warps';
import { spreadWaves } from './waves';

const DRIFT_SPEED = 30;
const DEBRIS_DRAG = 0.985;

/** Refilled before each use, so one grid serves every flight. */
const grid = new Grid<Body>();

function obey(flight: Flight, command: FlightCommand): void {
  const { player, kit } = flight.state;
  const turbo = burnTurbo(kit, command.turbo && !command.brake);
  const helm = { x: command.x / STICK_STEPS, y: command.y / STICK_STEPS, turbo, brake: command.brake };
  steer(player, hullOf(flight.rules, player), helm);
  if (command.aim !== null) aimAt(flight, command.aim);
  useGadgets(flight, command);
  recover(player);
}

/** Debris that has been thrown settles back to a drift. */
function settle(rock: Rock): void {
  if (rock.kind !== 'debris' || speedOf(rock) <= DRIFT_SPEED) return;
  rock.vx *= DEBRIS_DRAG;
  rock.vy *= DEBRIS_DRAG;
}

/** One tick. Raiders decide after everything has moved, so the grid is filled once for them, the guns and the shots. */
export function stepFlight(
  state: FlightState,
  command: FlightCommand,
  { rules, features }: { rules: FlightRules; features: readonly Feature[] },
): Flight {
  const flight: Flight = { state, rules, grid, events: [] };
  state.tick++;
  if (state.player.hull > 0) obey(flight, command);
  for (const feature of features) feature.push(flight);

  const bodies = bodiesOf(state);
  for (const rock of state.rocks) settle(rock);
  for (const body of bodies) move(body);
  collide(flight, bodies);

  if (state.player.hull > 0) workGuns(flight);
  for (const raider of state.raiders) flyRaider(flight, raider);
  flyShots(flight);
  spreadWaves(flight);
  movePickups(flight);

  state.shots = state.shots.filter((shot) => shot.metresLeft > 0);
  sweepDead(flight);
  landWarps(flight);
  return flight;
}
