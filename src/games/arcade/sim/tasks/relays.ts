// Obsidian's task: hold each relay while a rail battery fires on it, from behind rocks that the fire wears away.

import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, nearest, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { crushRock, isCrushable } from '@/space/sim/collision-response';
import type { Gun } from '@/space/sim/rules';
import { createMarker } from '@/space/sim/scene';
import { fireGun } from '@/space/sim/shots';
import { rulesetOf } from '../../content/rulesets';
import type { TaskGoal, TickContext } from '../state';
import { completeGoal, spawnTaskRock, goalAt, goalMark, pointsAroundCentre, type Task } from './task';

const RELAY = { radius: 190, fromCentre: 640, holdSeconds: 10 };
const COVER = { metres: 160, swings: [-0.95, 0.95], radius: 72, hardness: 5 };
const BATTERY = { metres: 265, lines: 7, apartMetres: 70, tellTicks: seconds(0.9), cycleTicks: seconds(2.1) };
const BATTERY_GUN: Omit<Gun, 'damage'> = {
  kind: 'lance',
  speed: 1300,
  range: 560,
  shotRadius: 6,
  reloadSeconds: 0,
  fan: 1,
  spread: 0,
  pierce: 99,
};

/** Where the shots of a volley at a place begin. They fly against the relay's `direction`. */
function muzzlesOf(relay: TaskGoal, at: Point): Point[] {
  const battery = offset(at, relay.direction, BATTERY.metres);
  return Array.from({ length: BATTERY.lines }, (_, index) =>
    offset(battery, relay.direction + TURN / 4, (index - (BATTERY.lines - 1) / 2) * BATTERY.apartMetres),
  );
}

function bombard({ run, flight }: TickContext, held: boolean): void {
  const { task } = run;
  const { player } = flight.state;
  if (!task.salvo) {
    if (!held) return;
    task.salvo = { x: player.x, y: player.y, ticks: 0 };
    flight.events.push({ type: 'signal', x: player.x, y: player.y });
  }
  const relay = nearest(task.salvo, task.goals);
  if (++task.salvo.ticks === BATTERY.tellTicks && relay) {
    const gun = { ...BATTERY_GUN, damage: rulesetOf(run).batteryDamage };
    for (const muzzle of muzzlesOf(relay, task.salvo)) {
      fireGun(flight, { id: 0, kind: 'raider' }, gun, { ...muzzle, direction: relay.direction + TURN / 2 });
    }
  }
  if (task.salvo.ticks >= BATTERY.cycleTicks) task.salvo = null;
}

export const relays: Task = {
  goalCount: 3,
  begin({ run, flight }) {
    for (const at of pointsAroundCentre(run, this.goalCount, RELAY.fromCentre)) {
      const relay = goalAt(at, 0, bearing(ORIGIN, at) + roll(run.flight.dice, -1, 1));
      run.task.goals.push(relay);
      // A relay clears its ground as it lands, so that its own two rocks are all the cover there is.
      const ground = { ...at, radius: BATTERY.metres };
      for (const rock of run.flight.rocks)
        if (isCrushable(rock) && gap(rock, ground) < 0) crushRock(flight, rock, rock);
      run.flight.rocks = run.flight.rocks.filter(({ hull }) => hull > 0);
      for (const swing of COVER.swings) {
        const { radius, hardness } = COVER;
        const place = offset(at, relay.direction + swing, COVER.metres);
        spawnTaskRock(flight, { ...place, kind: 'asteroid', radius, hardness });
      }
    }
  },
  tick(context) {
    const { task, flight } = context.run;
    const relay = task.goals.find((one) => distance(one, flight.player) < RELAY.radius);
    bombard(context, relay !== undefined);
    if (!relay) return;
    relay.share = Math.min(1, relay.share + TICK_SECONDS / RELAY.holdSeconds);
    if (relay.share < 1) return;
    task.salvo = null;
    completeGoal(context, relay, this.goalCount, 48);
  },
  marks({ task: { goals, salvo } }) {
    const zones = goals.map((relay) => goalMark('zone', relay, RELAY.radius));
    const relay = salvo && nearest(salvo, goals);
    if (!salvo || !relay || salvo.ticks >= BATTERY.tellTicks) return zones;
    const line = {
      share: salvo.ticks / BATTERY.tellTicks,
      direction: relay.direction + TURN / 2,
      metres: BATTERY_GUN.range,
    };
    return [...zones, ...muzzlesOf(relay, salvo).map((at) => createMarker('line', at, BATTERY_GUN.shotRadius, line))];
  },
};
