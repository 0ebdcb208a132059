// Pictures of the arcade's worlds in mid-action. Their names begin with "arena-", and the layout test skips them.

import { ARENAS } from '../content/arenas';
import { worldAt } from '@/space/content/worlds';
import { seconds } from '@/engine/sim/ticks';
import { distance, offset, type Point } from '@/engine/sim/vector';
import { STICK_STEPS } from '@/space/sim/command';
import { isCliffPrimed } from '@/space/sim/damage';
import { findCliffRock } from '@/space/sim/features/cliffs';
import { flagshipOf, VENT } from '@/space/sim/flagship/core';
import { telegraphOf } from '@/space/sim/flagship/telegraph';
import { raiderHull } from '@/space/sim/flight-context';
import { isSlung } from '@/space/sim/gravity';
import { teleport } from '@/space/sim/placement';
import type { AttackPlan } from '@/space/sim/rules';
import { addRaider, makeElite } from '@/space/sim/spawn';
import { ELITE_ABILITIES } from '@/space/sim/state';
import { depotOf } from '../sim/depot';
import { arcade } from '../sim/game';
import { arcadeFlightSetup } from '../sim/flight-setup';
import type { ArcadeState, WaveName } from '../sim/state';
import { flyUntil, holding, pulsingOn, type ArcadeClip, type RunCondition } from './fight-scenes';
import { inPlay, type ScreenSetup } from '@/engine/game/probe-screens';

const ELITE_MODELS = ['tank', 'shooter', 'splitter', 'bulwark', 'lancer'];
const FLAGSHIP_METRES = 290;
const STURDY_HULL = 600;

/** The ship is made sturdy, so that no change of balance ends a picture before it is taken. */
function sturdyRunIn(world: number): ArcadeState {
  const run = arcade.create({ seed: 1, world });
  Object.assign(run.flight.player, { hull: STURDY_HULL, maxHull: STURDY_HULL });
  return run;
}

function flownFixture(world: number, wave: WaveName, reached: RunCondition): () => ArcadeClip {
  return () => flyUntil(wave, reached, sturdyRunIn(world));
}

function isNear({ flight }: ArcadeState, thing: Point | undefined, metres: number): boolean {
  return thing !== undefined && distance(thing, flight.player) < metres;
}

/** The flagship is placed near the ship with that attack next, so that the picture depends on no bot. */
function flagshipAttackFixture(world: number, kind: AttackPlan['kind']): ArcadeClip {
  const run: ArcadeState = { ...sturdyRunIn(world), stage: 'fight' };
  const { flight } = run;
  const { rules } = arcadeFlightSetup(run);
  const { flagship } = worldAt(world);
  flight.tick = seconds(30);
  addRaider({ state: flight, rules }, flagship, offset(flight.player, 2, FLAGSHIP_METRES));
  const cursor = raiderHull(rules, flagship).phases?.[0]?.attacks.findIndex((attack) => attack.kind === kind);
  Object.assign(flight.duel ?? {}, { cursor, restTicks: seconds(0.3) });
  return flyUntil('flagship', (now) => (telegraphOf(now.flight, rules)?.readiness ?? 0) > 0.7, run);
}

const isCoreOpen: RunCondition = ({ flight: { duel } }) =>
  duel !== null && duel.openTicks > 0 && duel.openTicks < seconds(4);
const isVenting: RunCondition = ({ flight: { duel } }) => !!duel && duel.meter > 0 && duel.meter < VENT.ticks - 20;
const isAtGoal: RunCondition = (run) => run.task.done > 0 && run.task.goals.some((goal) => isNear(run, goal, 190));

/** This table and the next are in the order of the worlds. */
const FLAGSHIP_FIXTURES: readonly (() => ArcadeClip)[] = [
  () => flagshipAttackFixture(1, 'ring'),
  flownFixture(2, 'flagship', ({ flight }) => Math.abs(flight.duel?.meter ?? 0) > 1.3),
  () => flagshipAttackFixture(3, 'charge'),
  () => flagshipAttackFixture(4, 'shells'),
  () => flagshipAttackFixture(5, 'lanes'),
  () => flagshipAttackFixture(6, 'shells'),
  flownFixture(7, 'flagship', isVenting),
  () => flagshipAttackFixture(8, 'lanes'),
];

const TASK_CONDITIONS: readonly RunCondition[] = [
  (run) => run.task.goals.some((goal) => isNear(run, goal, 280)),
  ({ task }) => task.goals.some(({ share }) => share > 0.6),
  (run) => run.flight.rocks.some((rock) => isCliffPrimed(rock) && rock.hull < rock.maxHull * 0.2),
  (run) => isAtGoal(run) && run.task.goals.some(({ share }) => share > 0.3 && share < 1),
  ({ task }) => task.goals.some(({ share }) => share > 0.4) && task.salvo?.ticks === seconds(0.7),
  (run) => run.task.goals.some((goal) => Math.hypot(goal.x, goal.y) < 260 && isNear(run, goal, 200)),
  isAtGoal,
  (run) => isAtGoal(run) && isSlung(run.flight.kit),
];

/** One elite of each ability, beside the depot with its shield up. */
function elitesFixture(): ArcadeClip {
  const state: ArcadeState = { ...sturdyRunIn(1), stage: 'fight' };
  const { flight } = state;
  const { rules } = arcadeFlightSetup(state);
  const depot = depotOf(state) ?? flight.player;
  teleport(flight.player, { x: depot.x, y: depot.y + 190 });
  flight.tick = seconds(30);
  ELITE_ABILITIES.forEach((ability, index) => {
    const at = offset(flight.player, index * 0.9 - 0.2, 210);
    makeElite(rules, addRaider({ state: flight, rules }, ELITE_MODELS[index] ?? 'tank', at), ability);
  });
  return { state, commands: holding({}, 8) };
}

/** A rockfall, seen from beside its zone, with a digger in it. */
function rockfallFixture(): ArcadeClip {
  const state: ArcadeState = { ...sturdyRunIn(3), stage: 'fight' };
  const { flight } = state;
  const { rules } = arcadeFlightSetup(state);
  for (const cliff of rules.hazards.cliffs.slice(0, 1)) {
    const middle = offset(cliff, cliff.direction, cliff.metres * 0.6);
    Object.assign(findCliffRock(flight, cliff) ?? {}, { hull: 0 });
    teleport(flight.player, offset(middle, cliff.direction + Math.PI / 2, cliff.halfWidth + 30));
    addRaider({ state: flight, rules }, 'digger', offset(cliff, cliff.direction, cliff.metres - 60));
  }
  return { state, commands: holding({}, seconds(0.72)) };
}

/** The last flagship, some ticks after the blow that ends it. */
function flagshipDeathFixture(ticks: number): ArcadeClip {
  const { state } = flagshipAttackFixture(ARENAS.length, 'sweep');
  const flagship = flagshipOf(state.flight);
  if (flagship) Object.assign(flagship, { hull: 0, fuse: { ticks: seconds(1.1), cause: 'shot', depth: 0 } });
  return { state, commands: holding({}, ticks) };
}

/** The cards with visible effects: a burning trail, and a pulse that pulls and fires missiles. */
function cardEffectsFixture(): ArcadeClip {
  const state: ArcadeState = { ...sturdyRunIn(1), cards: ['afterburner', 'implosion', 'volley'] };
  state.flight.kit.pulseCharge = 1;
  state.flight.rocks = [];
  return { state, commands: pulsingOn({ x: STICK_STEPS, turbo: true }, 70, 18) };
}

const FIXTURES: Record<string, () => ArcadeClip> = {
  ...Object.fromEntries(
    ARENAS.flatMap(({ task }, index) => [
      [worldAt(index + 1).flagship, FLAGSHIP_FIXTURES[index] ?? flownFixture(index + 1, 'flagship', isCoreOpen)],
      [task, flownFixture(index + 1, 'task', TASK_CONDITIONS[index] ?? isAtGoal)],
    ]),
  ),
  comb: () => flagshipAttackFixture(5, 'comb'),
  sweep: () => flagshipAttackFixture(8, 'sweep'),
  stunned: flownFixture(3, 'flagship', isCoreOpen),
  fall: rockfallFixture,
  entrance: flownFixture(4, 'flagship', ({ flight }) => flight.warps.some(({ ticksLeft }) => ticksLeft < 16)),
  death: () => flagshipDeathFixture(seconds(0.9)),
  wreck: () => flagshipDeathFixture(seconds(1.6)),
  sinking: () => flagshipDeathFixture(seconds(2.3)),
  elites: elitesFixture,
  cards: cardEffectsFixture,
};

export const ARENA_SCREENS: Readonly<Record<string, ScreenSetup>> = Object.fromEntries(
  Object.entries(FIXTURES).map(([name, fixture]) => [`arena-${name}`, inPlay(fixture)]),
);
