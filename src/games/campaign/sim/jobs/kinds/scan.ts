// Scan: the robot crawls from find to find, and works only while the pilot is in its ring and no raider is.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, nearest } from '@/engine/sim/vector';
import { repairHull } from '@/space/sim/damage';
import { createMarker } from '@/space/sim/scene';
import type { Craft } from '@/space/sim/state';
import { findCraft, flyCraft } from '../../npc-crafts';
import { addJobCraft, routeStopAt, sendSquadIfDue, chaseTarget, assignPrey, reportProgress } from '../job-helpers';
import type { JobContext, JobRules } from '../job-rules';

const RING_METRES = 240;
/** A raider jams the robot only from well inside the ring. */
const JAMMING_METRES = 190;
const SCAN_TARGET = { metres: 120, seconds: 11 };

function whyNotScanning({ campaign: { flight } }: JobContext<'scan'>, robot: Craft): 'alone' | 'jammed' | undefined {
  if (distance(robot, flight.player) > RING_METRES) return 'alone';
  return flight.raiders.some((raider) => distance(raider, robot) < JAMMING_METRES) ? 'jammed' : undefined;
}

export const scanJob: JobRules<'scan'> = {
  legMetres: 600,

  begin: (context) => ({ kind: 'scan', robotId: addJobCraft(context, 'robot').id, findsScanned: 0, scanning: 0 }),

  bodyId: (state) => state.robotId,

  run(context) {
    const { state, flight } = context;
    const robot = findCraft(flight.state, state.robotId);
    if (!robot) return 'robotLost';
    sendSquadIfDue(context, robot);
    assignPrey(context, ({ id }) => id % 2 === 0 && robot);
    const find = routeStopAt(context, state.findsScanned + 1);
    const [there, hindered] = [distance(robot, find) < SCAN_TARGET.metres, whyNotScanning(context, robot)];
    flyCraft(context, robot, hindered === 'alone' && !there ? robot : find);
    if (!there || hindered) return undefined;
    state.scanning = Math.min(1, state.scanning + TICK_SECONDS / SCAN_TARGET.seconds);
    if (state.scanning < 1) return undefined;
    state.scanning = 0;
    repairHull(robot, robot.maxHull / 3);
    return reportProgress(context, ++state.findsScanned, 'finds', find);
  },

  show(context) {
    const { attempt, state, campaign } = context;
    const robot = findCraft(campaign.flight, state.robotId);
    if (!robot) return undefined;
    const find = routeStopAt(context, state.findsScanned + 1);
    const hindered = whyNotScanning(context, robot);
    const scanning = !hindered && distance(robot, find) < SCAN_TARGET.metres;
    const sweep = { direction: attempt.ticks * TICK_SECONDS * 1.3, metres: scanning ? RING_METRES : 0 };
    const ring = createMarker('scan', robot, RING_METRES, { share: state.scanning, ...sweep });
    const jammer = hindered === 'jammed' ? nearest(robot, campaign.flight.raiders) : undefined;
    const instruction = jammer ? 'clearRobotRing' : hindered ? 'enterRobotRing' : 'guardRobot';
    const aim = jammer ? chaseTarget(jammer) : { place: ring };
    return { instruction, done: state.findsScanned, ...aim, marks: [ring] };
  },
};
