// Tries a fan of stick positions a second into the future, and takes the one that is safest and gets it on.

import { atan2, cos, length, sin, TURN, wrapAngle } from '../core/maths';
import { bearing, distance, gap, offset, ORIGIN, type Circle, type Point } from '../core/vector';
import { NO_COMMAND, quantise, type FlightCommand } from '../flight/command';
import type { Tell } from '../flight/pilots/tells';
import { fanOut } from '../flight/shots';
import { intentOf, type Intent } from './intent';
import type { Seen, Sight } from './sight';

const THINK_EVERY_TICKS = 4;
const STEP_SECONDS = 0.08;
const STEPS = 11;
const BERTH_METRES = 14;
const COSTS = { shot: 900, raider: 600, rock: 220, tell: 70, danger: 0.9, rim: 30, radianOffNose: 45, urgency: 4 };
const TURBO_BEYOND_METRES = 420;

const STICKS: readonly Point[] = [1, 0.2].flatMap((push) =>
  Array.from({ length: 20 }, (_, index) => offset(ORIGIN, (TURN * index) / 20, push)),
);

/** Where the ship will be at each step if the stick is held. */
function pathOf({ me }: Sight, stick: Point): Circle[] {
  let { x, y, vx, vy } = me;
  return Array.from({ length: STEPS }, () => {
    const [missingX, missingY] = [stick.x * me.hull.cruise - vx, stick.y * me.hull.cruise - vy];
    const share = Math.min(1, (me.hull.acceleration * 1.3 * STEP_SECONDS) / (length(missingX, missingY) || 1));
    vx += missingX * share;
    vy += missingY * share;
    x += vx * STEP_SECONDS;
    y += vy * STEP_SECONDS;
    return { x, y, radius: me.radius };
  });
}

/** Nearer in space and sooner in time is worse. */
function riskFrom(things: readonly Seen[], path: readonly Circle[]): number {
  let risk = 0;
  for (const thing of things) {
    let worst = 0;
    path.forEach((at, step) => {
      const ahead = (step + 1) * STEP_SECONDS;
      const apart = length(thing.x + thing.vx * ahead - at.x, thing.y + thing.vy * ahead - at.y);
      const intrusion = Math.min(1.5, 1 - (apart - at.radius - thing.radius) / BERTH_METRES);
      worst = Math.max(worst, intrusion * (1 - step / (1.5 * STEPS)));
    });
    risk += worst;
  }
  return risk;
}

function isInside(tell: Tell, at: Circle): boolean {
  const { plan } = tell;
  if (plan.kind !== 'lanes' && plan.kind !== 'sweep') return false;
  const margin = (at.radius + BERTH_METRES) / distance(tell, at) + (plan.kind === 'sweep' ? plan.halfAngle : 0);
  return fanOut(plan.gun, tell.direction).some((lane) => Math.abs(wrapAngle(bearing(tell, at) - lane)) < margin);
}

function isOnLine(line: Sight['lines'][number], at: Circle): boolean {
  return Math.abs(wrapAngle(bearing(line, at) - line.direction)) < (at.radius + 2 * BERTH_METRES) / distance(line, at);
}

/** How deep a path goes into the dangers, summed over its steps. */
function trespass(dangers: readonly Circle[], path: readonly Circle[]): number {
  return dangers.reduce((sum, zone) => path.reduce((deep, at) => deep + Math.max(0, -gap(zone, at)), sum), 0);
}

function costOf(sight: Sight, intent: Intent, stick: Point): number {
  const { me, tell } = sight;
  const path = pathOf(sight, stick);
  const soon = path[5] ?? me;
  const offNose = intent.face ? Math.abs(wrapAngle(bearing(me, intent.face) - atan2(stick.y, stick.x))) : 0;
  return (
    riskFrom(sight.shots, path) * COSTS.shot +
    riskFrom(sight.raiders, path) * COSTS.raider +
    riskFrom(sight.rocks, path) * COSTS.rock +
    (tell ? path.filter((at) => isInside(tell, at)).length * COSTS.tell : 0) +
    path.filter((at) => sight.lines.some((line) => isOnLine(line, at))).length * COSTS.tell +
    trespass(sight.dangers, path) * COSTS.danger +
    path.filter((at) => distance(at, ORIGIN) > sight.arenaRadius - 2 * me.radius).length * COSTS.rim +
    distance(soon, intent.place) * (intent.urgent ? COSTS.urgency : 1) +
    Math.min(offNose, TURN / 4) * COSTS.radianOffNose
  );
}

function gadgetsFor(sight: Sight, cornered: boolean): Partial<FlightCommand> {
  const { me, raiders } = sight;
  const within = (metres: number): number => raiders.filter((raider) => distance(me, raider) < metres).length;
  const pulse = sight.can('pulse') && (within(200) >= 3 || cornered);
  return {
    pulse,
    emp: !pulse && sight.can('emp') && (within(330) >= 6 || (cornered && me.health < 0.4)),
    stasis: sight.can('stasis') && within(260) >= 5 && me.health < 0.7,
    repair: sight.can('repair') && me.health < 0.5,
  };
}

/** Takes the guns off the goal while a raider is close enough to matter. */
function aimFor({ me, goal, raiders, aimedId }: Sight): number | null {
  const pressed = raiders.some((raider) => !raider.flagship && distance(me, raider) < 220);
  const visible = goal?.id !== undefined && distance(me, goal) < 300 + goal.radius;
  const wanted = visible && !pressed ? (goal.id ?? 0) : 0;
  return wanted === aimedId ? null : wanted;
}

function runIsClear({ me, rocks, raiders, shots, dangers }: Sight, stick: Point): boolean {
  const direction = atan2(stick.y, stick.x);
  const blocks = (rock: Seen): boolean => {
    const [x, y] = [rock.x - me.x, rock.y - me.y];
    const across = Math.abs(y * cos(direction) - x * sin(direction));
    return x * stick.x + y * stick.y > 0 && across < rock.radius + me.radius * 3;
  };
  return raiders.length + shots.length + dangers.length === 0 && !rocks.some(blocks);
}

function decide(sight: Sight): FlightCommand {
  const intent = intentOf(sight);
  const costs = STICKS.map((stick) => costOf(sight, intent, stick));
  const stick = STICKS[costs.indexOf(Math.min(...costs))] ?? ORIGIN;
  const cornered = riskFrom([...sight.shots, ...sight.raiders], pathOf(sight, stick).slice(0, 4)) > 0.9;
  const far = distance(sight.me, intent.place) > TURBO_BEYOND_METRES;
  const turbo = far && sight.can('turbo') && runIsClear(sight, stick);
  return { ...NO_COMMAND, ...quantise(stick), ...gadgetsFor(sight, cornered), turbo, aim: aimFor(sight) };
}

export function expert(): (look: () => Sight) => FlightCommand {
  let held: FlightCommand = NO_COMMAND;
  let ticks = 0;
  return (look) => {
    if (ticks++ % THINK_EVERY_TICKS > 0) return { ...NO_COMMAND, x: held.x, y: held.y, turbo: held.turbo };
    held = decide(look());
    return held;
  };
}
