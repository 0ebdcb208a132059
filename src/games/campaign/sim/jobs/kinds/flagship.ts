// Flagship: beat the world's flagship in a duel.

import { worldAt } from '@/space/content/worlds';
import { flagshipHint } from '@/space/sim/flagship/hints';
import { flagshipOf } from '@/space/sim/flagship/core';
import { createMarker } from '@/space/sim/scene';
import { warpIn } from '@/space/sim/warps';
import { settingOf } from '../../flight-rules';
import { approachPointsAround } from '../../world/squads';
import { circleAround } from '../../guide/guide-step';
import { INBOUND_DISPLAY, singleStopRoute, leewayOf, routeStopAt, type JobRules } from '../job-rules';
import type { FlagshipState } from '../job-states';

/** Flagships are tougher than in the arcade, because a campaign's ship carries more guns. */
const FLAGSHIP_TOUGHNESS = 1.6;

export const flagshipJob: JobRules<FlagshipState> = {
  route: singleStopRoute,

  begin(context) {
    const [side = routeStopAt(context, 0)] = approachPointsAround(context, routeStopAt(context, 0));
    warpIn(context.flight, worldAt(context.attempt.world).flagship, side);
    return { kind: 'flagship', flagshipId: 0 };
  },

  bodyId: (state) => state.flagshipId,

  run({ flight, attempt, state }) {
    const ship = flagshipOf(flight.state);
    if (ship && state.flagshipId === 0) {
      state.flagshipId = ship.id;
      ship.hull = ship.maxHull = Math.round((ship.maxHull * FLAGSHIP_TOUGHNESS) / leewayOf(attempt));
    }
    return flight.events.some((event) => event.type === 'kill' && event.target.id === state.flagshipId)
      ? 'won'
      : undefined;
  },

  show({ campaign }) {
    const advice = flagshipHint(campaign.flight, settingOf(campaign).rules);
    if (!advice?.target) return INBOUND_DISPLAY;
    const { step: text, word, target, spot } = advice;
    const step = { text, word, place: circleAround(target, target.radius), targetId: target.id };
    return { step, marks: spot ? [createMarker('spot', spot, 40)] : [] };
  },
};
