// Race: win the world's ring race.

import { circuitOf, isHeldOnGrid, startRace } from '../../world/ring-race';
import { sendSquadIfDue } from '../job-helpers';
import type { JobRules } from '../job-rules';

export const raceJob: JobRules<'race'> = {
  route: ({ world }) => circuitOf(world).slice(0, 1),

  begin({ campaign, attempt }) {
    startRace(campaign, attempt.failures === 0 ? campaign.assists.level : 'chill');
    return { kind: 'race' };
  },

  /** After two failures second place will do, and so on. With help, it is enough to finish. */
  run(context) {
    const { campaign, attempt, events } = context;
    const finish = events.find((event) => event.type === 'raced');
    if (finish) return context.aided || finish.place <= 1 + attempt.failures / 2 ? 'won' : 'lostRace';
    if (!campaign.visit.race) return 'leftRace';
    if (!isHeldOnGrid(campaign)) sendSquadIfDue(context, campaign.flight.player);
    return undefined;
  },
};
