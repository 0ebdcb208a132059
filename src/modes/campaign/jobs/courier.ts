// Courier: carry a parcel from drop to drop, between searchlights that swing across the way.

import { cos, sin, TURN } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/time';
import { bearing, distance, offset } from '../../../core/vector';
import { markAt, type Mark } from '../../../flight/scene';
import { along, leewayOf, lengthOf, nextStop, scoreAt, stopOf, tally, type Post, type Work } from './work';

const DROP_METRES = 100;
const LIGHT = { radius: 100, apartMetres: 430, swingMetres: 150, seconds: 8, rowMetres: 330, marginMetres: 280 };
const ABREAST = [-2, -1, 0, 1, 2];
const ALARM_SECONDS = 1.8;

/** Those of the leg in hand. They follow from the clock alone. */
function searchlights(post: Post): Mark[] {
  const { attempt } = post;
  const [from, to] = [stopOf(post, attempt.done), nextStop(post)];
  const [way, span] = [bearing(from, to), distance(from, to) - 2 * LIGHT.marginMetres];
  const rows = Math.max(2, Math.round(span / LIGHT.rowMetres) + 1);
  const rate = TURN / LIGHT.seconds;
  return Array.from({ length: rows }, (_, row) => {
    const middle = offset(from, way, LIGHT.marginMetres + (span * row) / (rows - 1));
    const phase = attempt.ticks * TICK_SECONDS * rate + (row + attempt.done) * 2.4;
    const speed = cos(phase) * LIGHT.swingMetres * rate;
    const motion = { share: attempt.meter, direction: way + (Math.sign(speed) * TURN) / 4, metres: Math.abs(speed) };
    return ABREAST.map((place) => {
      const at = offset(middle, way + TURN / 4, place * LIGHT.apartMetres + sin(phase) * LIGHT.swingMetres);
      return markAt('searchlight', at, LIGHT.radius, motion);
    });
  }).flat();
}

function isSeen({ campaign }: Post, lights: readonly Mark[]): boolean {
  return lights.some((light) => distance(light, campaign.flight.player) < light.radius);
}

export const courier: Work = {
  route: along(1700),

  seconds: (post) => 15 + lengthOf(post) / 75,

  run(shift) {
    const { attempt, flight, events } = shift;
    const seen = isSeen(shift, searchlights(shift));
    if (seen && attempt.stage === 0) events.push({ type: 'job', stage: 'fault', text: 'In the light!' });
    attempt.stage = Number(seen);
    if (seen) attempt.meter = Math.min(1, attempt.meter + TICK_SECONDS / (ALARM_SECONDS * leewayOf(attempt)));
    if (attempt.meter === 1) return { failed: 'You were seen' };
    const drop = nextStop(shift);
    if (distance(drop, flight.state.player) > DROP_METRES) return undefined;
    attempt.meter /= 2;
    return scoreAt(shift, drop, 'Drops');
  },

  show(post) {
    const { attempt } = post;
    const drop = markAt('net', nextStop(post), DROP_METRES);
    const text = attempt.meter > 0 ? `Alarm at ${Math.ceil(attempt.meter * 100)}%` : 'Stay out of sight';
    return { step: { text, word: tally(attempt), place: drop }, marks: [drop, ...searchlights(post)] };
  },
};
