// The tasks of Undertow, Stormglass and Eclipse, which are done by flying where the law is strongest.

import { pick, rollSign } from '@/engine/sim/dice';
import { clamp, cos, sin, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { fenceChargeAt } from '@/space/sim/features/pylons';
import { isSlung } from '@/space/sim/gravity';
import { dropSalvage } from '@/space/sim/pickups';
import { arenaMapOf } from '../arena-map';
import type { TickContext } from '../state';
import { completeGoal, goalAt, goalMark, type Task } from './task';

/** A pod outruns any ship that is not riding its current. */
export const POD = { speed: 325, reach: 55, haulSeconds: 1.4, slip: 0.25 };
const SPARK_RADIUS = 40;
const HOOP = { radius: 70, metres: 315, turn: 2.2 };

function launchPod({ run }: TickContext, index: number): void {
  const gyre = arenaMapOf(run.world).hazards.gyres[index];
  if (gyre) run.task.goals.push(goalAt(offset(gyre, bearing(run.flight.player, gyre), gyre.radius), index));
}

export const pods: Task = {
  goalCount: 5,
  begin(context) {
    arenaMapOf(context.run.world).hazards.gyres.forEach((_, index) => launchPod(context, index));
  },
  tick(context) {
    const { task, flight, world } = context.run;
    for (const pod of task.goals) {
      const gyre = arenaMapOf(world).hazards.gyres[pod.id];
      if (!gyre) continue;
      const way = Math.sign(gyre.speed);
      const angle = bearing(gyre, pod) + (way * POD.speed * TICK_SECONDS) / gyre.radius;
      Object.assign(pod, offset(gyre, angle, gyre.radius), { direction: angle + (way * TURN) / 4 });
      const beside = distance(pod, flight.player) < POD.reach + flight.player.radius;
      // Progress slips while the pod is out of reach, so that waiting for it to come round is slow.
      pod.share = clamp(pod.share + ((beside ? 1 : -POD.slip) * TICK_SECONDS) / POD.haulSeconds, 0, 1);
      if (pod.share < 1) continue;
      completeGoal(context, pod, this.goalCount, 24);
      if (task.done + task.goals.length < this.goalCount) launchPod(context, pod.id);
    }
  },
  marks: ({ task }) => task.goals.map((pod) => goalMark('pod', pod, POD.reach)),
};

/** Puts a spark on one of the three nearest fences, other than the last one used. */
function placeSpark({ run }: TickContext, except: number): void {
  const { fences } = arenaMapOf(run.world).hazards;
  const { player, dice } = run.flight;
  const others = fences
    .filter((_, index) => index !== except)
    .toSorted((a, b) => distance(a, player) - distance(b, player));
  const fence = pick(dice, others.slice(0, 3));
  run.task.goals.push(goalAt(fence, fences.indexOf(fence), bearing(...fence.ends)));
}

export const sparks: Task = {
  goalCount: 8,
  begin: (context) => placeSpark(context, -1),
  tick(context) {
    const { task, flight, world } = context.run;
    const [spark] = task.goals;
    const fence = spark && arenaMapOf(world).hazards.fences[spark.id];
    if (!spark || !fence) return;
    const { player } = flight;
    const side = (x: number, y: number): number =>
      (y - fence.y) * cos(spark.direction) - (x - fence.x) * sin(spark.direction);
    spark.share = fenceChargeAt(fence, flight.tick);
    const crossed =
      side(player.x, player.y) * side(player.lastX, player.lastY) < 0 && distance(fence, player) < fence.radius;
    if (!crossed || spark.share === 0 || spark.share === 1) return;
    completeGoal(context, spark, this.goalCount, 18);
    placeSpark(context, spark.id);
  },
  marks: ({ task }) => task.goals.map((spark) => goalMark('spark', spark, SPARK_RADIUS)),
};

function placeHoop({ run }: TickContext, from: Point): void {
  const [hole = ORIGIN] = arenaMapOf(run.world).hazards.holes;
  const angle = bearing(hole, from) + HOOP.turn * rollSign(run.flight.dice);
  run.task.goals.push(goalAt(offset(hole, angle, HOOP.metres), 0, angle + TURN / 4));
}

export const hoops: Task = {
  goalCount: 8,
  begin: (context) => placeHoop(context, context.run.flight.player),
  tick(context) {
    const { task, flight } = context.run;
    const [hoop] = task.goals;
    if (!hoop || !isSlung(flight.kit) || distance(hoop, flight.player) > HOOP.radius + flight.player.radius) return;
    completeGoal(context, hoop, this.goalCount);
    // Anything dropped here would go down the hole.
    dropSalvage(flight, flight.player, 18);
    placeHoop(context, hoop);
  },
  marks: ({ task }) => task.goals.map((hoop) => goalMark('hoop', hoop, HOOP.radius)),
};
