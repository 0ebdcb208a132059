// Scan: the robot crawls from find to find, and works only while the pilot is in its ring and no raider is.

import { TICK_SECONDS } from '../../../core/time';
import { distance, nearest } from '../../../core/vector';
import { mendHull } from '../../../flight/damage';
import { markAt } from '../../../flight/scene';
import type { Craft } from '../../../flight/state';
import { flyCraft } from '../crews';
import {
  addCharge,
  along,
  chargeOf,
  nextStop,
  press,
  pursuing,
  scoreAt,
  setOn,
  tally,
  withCharge,
  type Post,
  type Work,
} from './work';

const RING_METRES = 240;
/** A raider jams it only from well inside the ring. */
const JAMMING_METRES = 190;
const FIND = { metres: 120, seconds: 11 };

function hindrance({ campaign: { flight } }: Post, robot: Craft): 'alone' | 'jammed' | undefined {
  if (distance(robot, flight.player) > RING_METRES) return 'alone';
  return flight.raiders.some((raider) => distance(raider, robot) < JAMMING_METRES) ? 'jammed' : undefined;
}

export const scan: Work = {
  route: along(600),

  begin: (shift) => void addCharge(shift, 'robot'),

  run(shift) {
    const { attempt, flight } = shift;
    const robot = chargeOf(shift);
    if (!robot) return { failed: 'The robot is down' };
    press(shift, robot);
    setOn(shift, ({ id }) => (id % 2 === 0 ? robot : flight.state.player));
    const find = nextStop(shift);
    const [there, hindered] = [distance(robot, find) < FIND.metres, hindrance(shift, robot)];
    flyCraft(shift, robot, hindered === 'alone' && !there ? robot : find);
    if (!there || hindered) return undefined;
    attempt.meter = Math.min(1, attempt.meter + TICK_SECONDS / FIND.seconds);
    if (attempt.meter < 1) return undefined;
    attempt.meter = 0;
    mendHull(robot, robot.maxHull / 3);
    return scoreAt(shift, find, 'Scanned');
  },

  show: withCharge((post, robot) => {
    const { attempt, campaign } = post;
    const find = nextStop(post);
    const hindered = hindrance(post, robot);
    const scanning = !hindered && distance(robot, find) < FIND.metres;
    const sweep = { direction: attempt.ticks * TICK_SECONDS * 1.3, metres: scanning ? RING_METRES : 0 };
    const ring = markAt('scan', robot, RING_METRES, { share: attempt.meter, ...sweep });
    const jammer = hindered === 'jammed' ? nearest(robot, campaign.flight.raiders) : undefined;
    const text = jammer ? 'Clear its ring' : hindered ? 'Get in its ring' : 'Guard the robot';
    const aim = jammer ? pursuing(jammer) : { place: ring };
    return { step: { text, word: tally(attempt), ...aim }, marks: [ring] };
  }),
};
