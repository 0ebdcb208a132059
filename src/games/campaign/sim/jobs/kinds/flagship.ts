// Flagship: beat the world's flagship in a duel.

import { worldAt } from '@/space/content/worlds';
import { flagshipOf } from '@/space/sim/flagship/core';
import { flagshipHint } from '@/space/sim/flagship/hints';
import { createMarker } from '@/space/sim/scene';
import { warpIn } from '@/space/sim/warps';
import { settingOf } from '../../flight-rules';
import { approachPoints } from '../../world/squads';
import { routeStopAt, chaseTarget } from '../job-helpers';
import type { JobRules } from '../job-rules';

/** Flagships are tougher than in the arcade, because a campaign's ship carries more guns. */
const FLAGSHIP_TOUGHNESS = 1.6;

export const flagshipJob: JobRules<'flagship'> = {
  begin(context) {
    const [side = routeStopAt(context, 0)] = approachPoints(context, routeStopAt(context, 0));
    warpIn(context.flight, worldAt(context.attempt.world).flagship, side);
    return { kind: 'flagship', flagshipId: 0 };
  },

  bodyId: (state) => state.flagshipId,

  run({ flight, leeway, state }) {
    const ship = flagshipOf(flight.state);
    if (ship && state.flagshipId === 0) {
      state.flagshipId = ship.id;
      ship.hull = ship.maxHull = Math.round((ship.maxHull * FLAGSHIP_TOUGHNESS) / leeway);
    }
    const beaten = flight.events.some((event) => event.type === 'kill' && event.target.id === state.flagshipId);
    return beaten ? 'won' : undefined;
  },

  show({ campaign }) {
    const hint = flagshipHint(campaign.flight, settingOf(campaign).rules);
    if (!hint?.target) return { instruction: 'inbound' };
    const message = { id: 'flagshipHint', hint: hint.id } as const;
    const marks = hint.spot && [createMarker('spot', hint.spot, 40)];
    return { instruction: message, status: message, ...chaseTarget(hint.target), marks };
  },
};
