// Scan: the robot crawls from find to find, and works only while the pilot is in its ring and no raider is.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, nearest } from '@/engine/sim/vector';
import { repairHull } from '@/space/sim/damage';
import { createMarker } from '@/space/sim/scene';
import type { Craft } from '@/space/sim/state';
import { flyCraft } from '../../npc-crafts';
import {
  addJobCraft,
  routeWithLegs,
  jobCraftOf,
  nextStop,
  sendSquadIfDue,
  chaseTarget,
  countProgressAt,
  assignPrey,
  progressText,
  withJobCraft,
  type JobContext,
  type JobRules,
} from '../job-rules';

const RING_METRES = 240;
/** A raider jams it only from well inside the ring. */
const JAMMING_METRES = 190;
const SCAN_TARGET = { metres: 120, seconds: 11 };

function whyNotScanning({ campaign: { flight } }: JobContext, robot: Craft): 'alone' | 'jammed' | undefined {
  if (distance(robot, flight.player) > RING_METRES) return 'alone';
  return flight.raiders.some((raider) => distance(raider, robot) < JAMMING_METRES) ? 'jammed' : undefined;
}

export const scanJob: JobRules = {
  route: routeWithLegs(600),

  begin: (shift) => void addJobCraft(shift, 'robot'),

  run(shift) {
    const { attempt, flight } = shift;
    const robot = jobCraftOf(shift);
    if (!robot) return { failed: 'The robot is down' };
    sendSquadIfDue(shift, robot);
    assignPrey(shift, ({ id }) => (id % 2 === 0 ? robot : flight.state.player));
    const find = nextStop(shift);
    const [there, hindered] = [distance(robot, find) < SCAN_TARGET.metres, whyNotScanning(shift, robot)];
    flyCraft(shift, robot, hindered === 'alone' && !there ? robot : find);
    if (!there || hindered) return undefined;
    attempt.meter = Math.min(1, attempt.meter + TICK_SECONDS / SCAN_TARGET.seconds);
    if (attempt.meter < 1) return undefined;
    attempt.meter = 0;
    repairHull(robot, robot.maxHull / 3);
    return countProgressAt(shift, find, 'Scanned');
  },

  show: withJobCraft((post, robot) => {
    const { attempt, campaign } = post;
    const find = nextStop(post);
    const hindered = whyNotScanning(post, robot);
    const scanning = !hindered && distance(robot, find) < SCAN_TARGET.metres;
    const sweep = { direction: attempt.ticks * TICK_SECONDS * 1.3, metres: scanning ? RING_METRES : 0 };
    const ring = createMarker('scan', robot, RING_METRES, { share: attempt.meter, ...sweep });
    const jammer = hindered === 'jammed' ? nearest(robot, campaign.flight.raiders) : undefined;
    const text = jammer ? 'Clear its ring' : hindered ? 'Get in its ring' : 'Guard the robot';
    const aim = jammer ? chaseTarget(jammer) : { place: ring };
    return { step: { text, word: progressText(attempt), ...aim }, marks: [ring] };
  }),
};
