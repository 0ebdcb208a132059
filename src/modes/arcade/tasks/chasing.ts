// The tasks of Undertow, Stormglass and Eclipse, which are done by flying where the law is strongest.

import { pick, rollSign } from '../../../core/dice';
import { clamp, cos, sin, TURN } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/time';
import { bearing, distance, offset, ORIGIN, type Point } from '../../../core/vector';
import { chargeOf } from '../../../flight/features/pylons';
import { isSlung } from '../../../flight/gravity';
import { dropSalvage } from '../../../flight/pickups';
import { mapOf } from '../map';
import type { Turn } from '../state';
import { achieve, goalAt, markOf, type Task } from './task';

/** A pod outruns any ship that is not riding its current. */
export const POD = { speed: 325, reach: 55, haulSeconds: 1.4, slip: 0.25 };
const SPARK_RADIUS = 40;
const HOOP = { radius: 70, metres: 315, turn: 2.2 };

function launchPod({ run }: Turn, index: number): void {
  const gyre = mapOf(run.world).hazards.gyres[index];
  if (gyre) run.task.goals.push(goalAt(offset(gyre, bearing(run.flight.player, gyre), gyre.radius), index));
}

export const pods: Task = {
  name: 'Rescue',
  step: 'Catch the lifepods',
  advice: 'Ride the current beside one',
  count: 5,
  begin(turn) {
    mapOf(turn.run.world).hazards.gyres.forEach((_, index) => launchPod(turn, index));
  },
  tick(turn) {
    const { task, flight, world } = turn.run;
    for (const pod of task.goals) {
      const gyre = mapOf(world).hazards.gyres[pod.id];
      if (!gyre) continue;
      const way = Math.sign(gyre.speed);
      const angle = bearing(gyre, pod) + (way * POD.speed * TICK_SECONDS) / gyre.radius;
      Object.assign(pod, offset(gyre, angle, gyre.radius), { direction: angle + (way * TURN) / 4 });
      const beside = distance(pod, flight.player) < POD.reach + flight.player.radius;
      // The line slips while the pod is out of reach, so a ship that only waits for it to come round hauls slowly.
      pod.share = clamp(pod.share + ((beside ? 1 : -POD.slip) * TICK_SECONDS) / POD.haulSeconds, 0, 1);
      if (pod.share < 1) continue;
      achieve(turn, pod, this.count, 24);
      if (task.done + task.goals.length < this.count) launchPod(turn, pod.id);
    }
  },
  marks: ({ task }) => task.goals.map((pod) => markOf('pod', pod, POD.reach)),
};

/** On one of the three nearest fences that the last was not on. */
function placeSpark({ run }: Turn, except: number): void {
  const { fences } = mapOf(run.world).hazards;
  const { player, dice } = run.flight;
  const others = fences
    .filter((_, index) => index !== except)
    .toSorted((a, b) => distance(a, player) - distance(b, player));
  const fence = pick(dice, others.slice(0, 3));
  run.task.goals.push(goalAt(fence, fences.indexOf(fence), bearing(...fence.ends)));
}

export const sparks: Task = {
  name: 'Steal',
  step: 'Steal the sparks',
  advice: 'Cross a fence as it flickers',
  count: 8,
  begin: (turn) => placeSpark(turn, -1),
  tick(turn) {
    const { task, flight, world } = turn.run;
    const [spark] = task.goals;
    const fence = spark && mapOf(world).hazards.fences[spark.id];
    if (!spark || !fence) return;
    const { player } = flight;
    const side = (x: number, y: number): number =>
      (y - fence.y) * cos(spark.direction) - (x - fence.x) * sin(spark.direction);
    spark.share = chargeOf(fence, flight.tick);
    const crossed =
      side(player.x, player.y) * side(player.lastX, player.lastY) < 0 && distance(fence, player) < fence.radius;
    if (!crossed || spark.share === 0 || spark.share === 1) return;
    achieve(turn, spark, this.count, 18);
    placeSpark(turn, spark.id);
  },
  marks: ({ task }) => task.goals.map((spark) => markOf('spark', spark, SPARK_RADIUS)),
};

function placeHoop({ run }: Turn, from: Point): void {
  const [hole = ORIGIN] = mapOf(run.world).hazards.holes;
  const angle = bearing(hole, from) + HOOP.turn * rollSign(run.flight.dice);
  run.task.goals.push(goalAt(offset(hole, angle, HOOP.metres), 0, angle + TURN / 4));
}

export const hoops: Task = {
  name: 'Sling',
  step: 'Sling through hoops',
  advice: 'Skim the hole, and be slung',
  count: 8,
  begin: (turn) => placeHoop(turn, turn.run.flight.player),
  tick(turn) {
    const { task, flight } = turn.run;
    const [hoop] = task.goals;
    if (!hoop || !isSlung(flight.kit) || distance(hoop, flight.player) > HOOP.radius + flight.player.radius) return;
    achieve(turn, hoop, this.count);
    // Anything dropped here would go down the hole.
    dropSalvage(flight, flight.player, 18);
    placeHoop(turn, hoop);
  },
  marks: ({ task }) => task.goals.map((hoop) => markOf('hoop', hoop, HOOP.radius)),
};
