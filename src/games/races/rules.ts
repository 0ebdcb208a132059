import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { RIVAL_CLASSES } from '@/space/content/rivals';
import { FlightCommandSchema, type FlightCommand } from '@/space/sim/command';
import type { ModeEvent } from '@/space/sim/events';
import { raceBot } from './bot/race-bot';
import { CourseDesignSchema } from './content/course-design';
import { COURSES } from './content/courses';
import { RULESETS } from './content/rulesets';
import { RACE_CHALLENGE } from './save/challenge-link';
import { RACE_PROGRESS_FORMAT } from './save/merge-progress';
import { asVersion1, FromVersion1Schema } from './save/v1/state';
import { faultOf } from './sim/design/faults';
import { races } from './sim/game';
import { RULES_VERSION, RaceStateSchema, type RaceEvent, type RaceState } from './sim/state';

const state = versioned(RaceStateSchema, { 1: FromVersion1Schema });

export const rules: GameRules<RaceState, FlightCommand, ModeEvent<RaceEvent>> = {
  game: races,
  version: RULES_VERSION,
  formats: {
    state,
    command: versioned(FlightCommandSchema),
    layout: singleRecordLayout(state),
    progress: RACE_PROGRESS_FORMAT,
    asVersion1,
  },
  challenge: RACE_CHALLENGE,
  design: { schema: CourseDesignSchema, faultOf, designOf: ({ design, day }) => (day ? null : (design ?? null)) },
  bot: raceBot,
  trial: { courses: COURSES.length, choices: { level: RIVAL_CLASSES, ruleset: Object.keys(RULESETS) } },
};
