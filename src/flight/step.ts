import { Grid } from '../core/grid';
import { collide } from './collisions';
import { STICK_STEPS, type FlightCommand } from './command';
import { recover } from './damage';
import { sweepDead } from './deaths';
import { playTricks } from './elites';
import { carryParts } from './flagship/parts';
import { hullOf, type Flight, type Setting } from './flight';
import { slungHull } from './gravity';
import { aimAt, workGuns } from './guns';
import { steer } from './helm';
import { burnTurbo, useGadgets } from './kit';
import { tripMines } from './mines';
import { evade, fendOff, workModules } from './modules';
import { move, speedOf } from './motion';
import { movePickups } from './pickups';
import { flyRaider } from './pilots/raider';
import type { FlightRules } from './rules';
import { flyShots } from './shots';
import { bodiesOf, isAnchored, type Body, type FlightState, type Rock } from './state';
import { landWarps } from './warps';
import { spreadWaves } from './waves';

const DRIFT_SPEED = 30;
const DEBRIS_DRAG = 0.985;
const PUCK_DRAG = 0.992;

/** Refilled before each use, so one grid serves every flight. */
const grid = new Grid<Body>();

function obey(flight: Flight, command: FlightCommand): void {
  const { player } = flight.state;
  const turbo = burnTurbo(flight.state.kit, flight.rules.gear.turboSeconds, command.turbo && !command.brake);
  const helm = { x: command.x / STICK_STEPS, y: command.y / STICK_STEPS, turbo, brake: command.brake };
  steer(player, slungHull(hullOf(flight.rules, player), flight.state.kit), evade(flight, helm));
  fendOff(flight);
  if (command.aim !== null) aimAt(flight, command.aim);
  useGadgets(flight, command);
  recover(player);
}

/** Debris that has been thrown settles back to a drift, and anything else to rest. */
function settle(rock: Rock): void {
  if (isAnchored(rock) || (rock.kind === 'debris' && speedOf(rock) <= DRIFT_SPEED)) return;
  const drag = rock.kind === 'puck' ? PUCK_DRAG : DEBRIS_DRAG;
  rock.vx *= drag;
  rock.vy *= drag;
}

/** A tick in which nothing moves, for a mode that is showing a menu. */
export function stillFlight(state: FlightState, rules: FlightRules): Flight {
  return { state, rules, grid, events: [] };
}

/** One tick. Raiders decide after everything has moved, so the grid is filled once for them, the guns and the shots. */
export function stepFlight(state: FlightState, command: FlightCommand, { rules, features }: Setting): Flight {
  const flight: Flight = { state, rules, grid, events: [] };
  state.tick++;
  if (state.player.hull > 0) obey(flight, command);
  for (const feature of features) feature.push?.(flight);

  const bodies = bodiesOf(state);
  for (const rock of state.rocks) settle(rock);
  for (const body of bodies) move(body);
  for (const feature of features) feature.carry?.(flight);
  carryParts(state);
  collide(flight, bodies);

  if (state.player.hull > 0) {
    workGuns(flight);
    workModules(flight);
  }
  for (const raider of state.raiders) flyRaider(flight, raider);
  playTricks(flight);
  for (const feature of features) feature.act?.(flight);
  tripMines(flight);
  flyShots(flight);
  spreadWaves(flight);
  movePickups(flight);

  sweepDead(flight);
  landWarps(flight);
  return flight;
}
