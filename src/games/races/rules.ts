import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { raceBot } from '@/space/bot/race-pilot';
import { FlightCommandSchema } from '@/space/save/flight-schema';
import type { FlightCommand } from '@/space/sim/command';
import type { ModeEvent } from '@/space/sim/events';
import { COURSES } from './content/courses';
import { RACE_CHALLENGE } from './save/challenge-link';
import { RaceProgressSchema } from './save/progress';
import { RaceStateSchema } from './save/schema';
import { races } from './sim/game';
import type { RaceEvent, RaceState } from './sim/state';
import { RULES_VERSION } from './sim/version';

const state = versioned(RaceStateSchema);

export const rules: GameRules<RaceState, FlightCommand, ModeEvent<RaceEvent>> = {
  game: races,
  version: RULES_VERSION,
  formats: {
    state,
    command: versioned(FlightCommandSchema),
    layout: singleRecordLayout(state),
    progress: RaceProgressSchema,
    asVersion1: (same) => same,
  },
  challenge: RACE_CHALLENGE,
  bot: raceBot,
  trial: { courses: COURSES.length, levels: true },
};
