// The jobs that are flown by rules which the campaign has already: a flagship's duel, the ring race, and the market.

import { worldAt } from '@/space/content/worlds';
import { flagshipHint } from '@/space/sim/flagship/hints';
import { flagshipOf } from '@/space/sim/flagship/core';
import { createMarker } from '@/space/sim/scene';
import { warpIn } from '@/space/sim/warps';
import { circuitOf, isHeldOnGrid, startRace } from '../../world/ring-race';
import { settingOf } from '../../flight-rules';
import { approachPointsAround } from '../../world/squads';
import { circleAround } from '../../guide/guide-step';
import { INBOUND_DISPLAY, singleStopRoute, leewayOf, sendSquadIfDue, routeStopAt, type JobRules } from '../job-rules';

/** A campaign's ship carries more guns than a run's does in the same world. */
const FLAGSHIP_TOUGHNESS = 1.6;

export const flagshipJob: JobRules = {
  route: singleStopRoute,

  begin(shift) {
    const [side = routeStopAt(shift, 0)] = approachPointsAround(shift, routeStopAt(shift, 0));
    warpIn(shift.flight, worldAt(shift.attempt.world).flagship, side);
  },

  run({ flight: { state, events }, attempt }) {
    const ship = flagshipOf(state);
    if (ship && attempt.bodyId === 0) {
      attempt.bodyId = ship.id;
      ship.hull = ship.maxHull = Math.round((ship.maxHull * FLAGSHIP_TOUGHNESS) / leewayOf(attempt));
    }
    return events.some((event) => event.type === 'kill' && event.target.id === attempt.bodyId) ? 'won' : undefined;
  },

  show({ campaign }) {
    const advice = flagshipHint(campaign.flight, settingOf(campaign).rules);
    if (!advice?.target) return INBOUND_DISPLAY;
    const { step: text, word, target, spot } = advice;
    const step = { text, word, place: circleAround(target, target.radius), targetId: target.id };
    return { step, marks: spot ? [createMarker('spot', spot, 40)] : [] };
  },
};

export const raceJob: JobRules = {
  route: (world) => circuitOf(world).slice(0, 1),

  begin: ({ campaign, attempt }) => startRace(campaign, attempt.failures === 0 ? 'normal' : 'chill'),

  /** After two failures second place will do, and so on. */
  run(shift) {
    const { campaign, attempt, events } = shift;
    const finish = events.find((event) => event.type === 'raced');
    if (finish) return finish.place <= 1 + attempt.failures / 2 ? 'won' : { failed: 'Beaten to the line' };
    if (!campaign.visit.race) return { failed: 'You left the race' };
    if (!isHeldOnGrid(campaign)) sendSquadIfDue(shift, campaign.flight.player);
    return undefined;
  },

  show: () => undefined,
};

/** The market counts what is sold. It begins wherever the ship is. */
export const tradeJob: JobRules = {
  route: () => [],
  timeLimitSeconds: () => 480,
  run: ({ attempt }) => (attempt.done >= attempt.job.count ? 'won' : undefined),
  show: () => undefined,
};
