// Pictures of the arcade's worlds in mid-action. Their names begin with "arena-", and the layout test passes them by.

import { ARENAS } from '../../content/arenas';
import { worldAt } from '../../content/worlds';
import { seconds } from '../../core/time';
import { distance, offset, type Point } from '../../core/vector';
import { STICK_STEPS } from '../../flight/command';
import { isPrimed } from '../../flight/damage';
import { cliffRock } from '../../flight/features/cliffs';
import { flagshipOf, VENT } from '../../flight/flagship/core';
import { tellOf } from '../../flight/flagship/tells';
import { raiderHull } from '../../flight/flight';
import { isSlung } from '../../flight/gravity';
import { setDown } from '../../flight/placing';
import type { AttackPlan } from '../../flight/rules';
import { addRaider, makeElite } from '../../flight/spawn';
import { TRICKS } from '../../flight/state';
import { depotOf } from '../../modes/arcade/depot';
import { arcade } from '../../modes/arcade/game';
import { settingOf } from '../../modes/arcade/rules';
import type { ArcadeState, WaveName } from '../../modes/arcade/state';
import { flownUntil, held, type Moment } from './moments';
import { playing, type Setter } from './staging';

type Reached = (run: ArcadeState) => boolean;

const ELITE_MODELS = ['tank', 'shooter', 'splitter', 'bulwark', 'lancer'];
const FLAGSHIP_METRES = 290;
const STURDY_HULL = 600;

/** The ship is made sturdy, so that no change of balance ends a picture before it is taken. */
function runIn(world: number): ArcadeState {
  const run = arcade.create({ seed: 1, world });
  Object.assign(run.flight.player, { hull: STURDY_HULL, maxHull: STURDY_HULL });
  return run;
}

function flown(world: number, wave: WaveName, reached: Reached): () => Moment {
  return () => flownUntil(wave, reached, runIn(world));
}

function isNear({ flight }: ArcadeState, thing: Point | undefined, metres: number): boolean {
  return thing !== undefined && distance(thing, flight.player) < metres;
}

/** The flagship is set down near the ship with the attack next in hand, so that no pilot's choices come between. */
function showing(world: number, kind: AttackPlan['kind']): Moment {
  const run: ArcadeState = { ...runIn(world), stage: 'fight' };
  const { flight } = run;
  const { rules } = settingOf(run);
  const { flagship } = worldAt(world);
  flight.tick = seconds(30);
  addRaider({ state: flight, rules }, flagship, offset(flight.player, 2, FLAGSHIP_METRES));
  const cursor = raiderHull(rules, flagship).phases?.[0]?.attacks.findIndex((attack) => attack.kind === kind);
  Object.assign(flight.duel ?? {}, { cursor, restTicks: seconds(0.3) });
  return flownUntil('flagship', (now) => (tellOf(now.flight, rules)?.readiness ?? 0) > 0.7, run);
}

const opened: Reached = ({ flight: { duel } }) => duel !== null && duel.openTicks > 0 && duel.openTicks < seconds(4);
const atGoal: Reached = (run) => run.task.done > 0 && run.task.goals.some((goal) => isNear(run, goal, 190));

/** In the order of the worlds. */
const DUELS: readonly (() => Moment)[] = [
  () => showing(1, 'ring'),
  flown(2, 'flagship', ({ flight }) => Math.abs(flight.duel?.meter ?? 0) > 1.3),
  () => showing(3, 'charge'),
  () => showing(4, 'shells'),
  () => showing(5, 'lanes'),
  () => showing(6, 'shells'),
  flown(7, 'flagship', ({ flight: { duel } }) => duel !== null && duel.meter > 0 && duel.meter < VENT.ticks - 20),
  () => showing(8, 'lanes'),
];

const TASKS: readonly Reached[] = [
  (run) => run.task.goals.some((goal) => isNear(run, goal, 280)),
  ({ task }) => task.goals.some(({ share }) => share > 0.6),
  (run) => run.flight.rocks.some((rock) => isPrimed(rock) && rock.hull < rock.maxHull * 0.2),
  (run) => atGoal(run) && run.task.goals.some(({ share }) => share > 0.3 && share < 1),
  ({ task }) => task.goals.some(({ share }) => share > 0.4) && task.salvo?.ticks === seconds(0.7),
  (run) => run.task.goals.some((goal) => Math.hypot(goal.x, goal.y) < 260 && isNear(run, goal, 200)),
  atGoal,
  (run) => atGoal(run) && isSlung(run.flight.kit),
];

/** One elite of each trick, beside the depot with its shield up. */
function elites(): Moment {
  const state: ArcadeState = { ...runIn(1), stage: 'fight' };
  const { flight } = state;
  const { rules } = settingOf(state);
  const depot = depotOf(state) ?? flight.player;
  setDown(flight.player, { x: depot.x, y: depot.y + 190 });
  flight.tick = seconds(30);
  TRICKS.forEach((trick, index) => {
    const at = offset(flight.player, index * 0.9 - 0.2, 210);
    makeElite(rules, addRaider({ state: flight, rules }, ELITE_MODELS[index] ?? 'tank', at), trick);
  });
  return { state, commands: held({}, 8) };
}

/** Seen from beside the zone, with a digger in it. */
function fall(): Moment {
  const state: ArcadeState = { ...runIn(3), stage: 'fight' };
  const { flight } = state;
  const { rules } = settingOf(state);
  for (const cliff of rules.hazards.cliffs.slice(0, 1)) {
    const middle = offset(cliff, cliff.direction, cliff.metres * 0.6);
    Object.assign(cliffRock(flight, cliff) ?? {}, { hull: 0 });
    setDown(flight.player, offset(middle, cliff.direction + Math.PI / 2, cliff.halfWidth + 30));
    addRaider({ state: flight, rules }, 'digger', offset(cliff, cliff.direction, cliff.metres - 60));
  }
  return { state, commands: held({}, seconds(0.72)) };
}

/** The last flagship, some ticks after the blow that ends it. */
function death(ticks: number): Moment {
  const { state } = showing(ARENAS.length, 'sweep');
  const flagship = flagshipOf(state.flight);
  if (flagship) Object.assign(flagship, { hull: 0, fuse: { ticks: seconds(1.1), cause: 'shot', depth: 0 } });
  return { state, commands: held({}, ticks) };
}

/** A burning trail, and a pulse that pulls. */
function cards(): Moment {
  const state: ArcadeState = { ...runIn(1), cards: ['afterburner', 'implosion', 'volley'] };
  state.flight.kit.pulseCharge = 1;
  state.flight.rocks = [];
  const course = { x: STICK_STEPS, turbo: true };
  return { state, commands: [...held(course, 70), ...held({ ...course, pulse: true }, 1), ...held(course, 18)] };
}

const MOMENTS: Record<string, () => Moment> = {
  ...Object.fromEntries(
    ARENAS.flatMap(({ task }, index) => [
      [worldAt(index + 1).flagship, DUELS[index] ?? flown(index + 1, 'flagship', opened)],
      [task, flown(index + 1, 'task', TASKS[index] ?? atGoal)],
    ]),
  ),
  comb: () => showing(5, 'comb'),
  sweep: () => showing(8, 'sweep'),
  stunned: flown(3, 'flagship', opened),
  fall,
  death: () => death(seconds(0.9)),
  wreck: () => death(seconds(1.6)),
  elites,
  cards,
};

export const ARENA_SCREENS: Readonly<Record<string, Setter>> = Object.fromEntries(
  Object.entries(MOMENTS).map(([name, moment]) => [`arena-${name}`, playing('arcade')(moment, 'play')]),
);
