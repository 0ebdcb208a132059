// Remix's bots. Each acts on a glance that is a reaction time old, heeds only so many threats, and has a loose thumb.

import { REACTION_TICKS } from '@/engine/sim/bot-skill';
import { createDice, roll } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { clamp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { minBy } from '@/engine/sim/vector';
import { FIELD, MIDDLE } from '../content/dimensions';
import { SHIP_SPEED } from '../content/remix/power-ups';
import type { RemixState } from '../sim/remix/state';
import { insideField, NO_COMMAND, type AttackersCommand } from '../sim/ship';
import { glanceAt, type Glance, type Threat } from './remix-sight';

interface Skill {
  delayTicks: number;
  /** Ticks from one glance to the next. */
  glanceTicks: number;
  /** How many threats it heeds, soonest first, among those this near to either side. */
  heeds: number;
  heedsWithin: number;
  /** The most that its thumb misses by. */
  slip: number;
  /** Whether it leads a moving target, and holds its fire under a mirror. */
  canny: boolean;
}

const SKILLS = {
  novice: { delayTicks: REACTION_TICKS, glanceTicks: 20, heeds: 2, heedsWithin: 24, slip: 8, canny: false },
  average: { delayTicks: seconds(0.25), glanceTicks: 12, heeds: 5, heedsWithin: 50, slip: 4, canny: true },
  expert: { delayTicks: seconds(0.15), glanceTicks: 4, heeds: 30, heedsWithin: FIELD.width, slip: 1.5, canny: true },
} as const satisfies Record<string, Skill>;

const PLACES = Array.from({ length: 53 }, (_, index) => insideField(8 + index * 4));
const HORIZON_TICKS = seconds(1.3);
const CLEARANCE = 6;
const MIRROR_BERTH = 24;
const COSTS = { hit: 1500, nearMiss: 150, perUnitMoved: 0.018, perUnitOffCentre: 0.004 };

/** What it risks from a threat by going from `x` to `goal` and staying there. */
function riskOf(threat: Threat, x: number, goal: number, age: number): number {
  const [from, until] = [Math.max(0, threat.from - age), threat.until - age];
  if (until < 0 || from > HORIZON_TICKS) return 0;
  const after = (ticks: number): number => x + clamp(goal - x, -SHIP_SPEED * ticks, SHIP_SPEED * ticks);
  const [first, last] = [after(from), after(until)];
  const room = Math.abs(threat.x - clamp(threat.x, Math.min(first, last), Math.max(first, last))) - threat.halfWidth;
  // If it is caught anyway, it would still rather end up outside.
  const stays = Math.abs(threat.x - goal) < threat.halfWidth ? 1.5 : 1;
  return (room < 0 ? COSTS.hit * stays : COSTS.nearMiss * Math.max(0, 1 - room / CLEARANCE)) / (10 + from);
}

function isUnderMirror(mirrors: readonly number[], x: number): boolean {
  return mirrors.some((mirror) => Math.abs(mirror - x) < MIRROR_BERTH);
}

function choosePlace({ threats, prizes, mirrors }: Glance, x: number, skill: Skill): number {
  const { delayTicks, heeds, heedsWithin, canny } = skill;
  const heeded = threats
    .filter((threat) => threat.until > delayTicks && Math.abs(threat.x - x) - threat.halfWidth < heedsWithin)
    .slice(0, heeds);
  const costOf = (goal: number): number => {
    let [risk, gain] = [0, 0];
    for (const threat of heeded) risk += riskOf(threat, x, goal, delayTicks);
    for (const prize of prizes) {
      const miss = Math.abs(prize.x + (canny ? prize.drift * delayTicks : 0) - goal) / prize.halfWidth;
      gain = Math.max(gain, prize.worth * (miss < 1 ? 4 - miss : 1 / miss));
    }
    if (canny && isUnderMirror(mirrors, goal)) gain = 0;
    return risk - gain + Math.abs(goal - x) * COSTS.perUnitMoved + Math.abs(goal - MIDDLE.x) * COSTS.perUnitOffCentre;
  };
  return minBy(PLACES, costOf) ?? x;
}

export function remixBot(skillName: keyof typeof SKILLS, seed: number): Controller<RemixState, AttackersCommand> {
  const skill: Skill = SKILLS[skillName];
  const dice = createDice(seed);
  const glances: { due: number; glance: Glance }[] = [];
  let [ticks, command] = [0, NO_COMMAND];
  return (state) => {
    if (ticks++ % skill.glanceTicks === 0) glances.push({ due: ticks + skill.delayTicks, glance: glanceAt(state) });
    const seen = glances[0]?.due === ticks ? glances.shift()?.glance : undefined;
    if (!seen) return command;
    const { x } = state.player;
    const to = Math.round(choosePlace(seen, x, skill) + roll(dice, -skill.slip, skill.slip)) + 0;
    command = { move: 0, to, shoot: !skill.canny || !isUnderMirror(seen.mirrors, x) };
    return command;
  };
}
