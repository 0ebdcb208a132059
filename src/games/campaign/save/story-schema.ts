// The stored shape of the story, of contracts, and of a job that is under way.

import * as v from 'valibot';
import { GOOD_NAMES } from '../content/goods';
import { JOB_KINDS } from '../content/jobs';
import { CHAPTERS } from '../content/story';
import { CHOICE_NAMES } from '../content/story/cast';
import { WORLDS } from '@/space/content/worlds';
import { ELITE_ABILITIES } from '@/space/sim/state';
import { amount, count, point, upTo } from '@/engine/save/common-schemas';
import { SquadModelSchema } from '@/space/save/flight-schema';

export const AnswerSchema = v.picklist([0, 1]);
/** Far more than any job asks for. Its route has a stop for each. */
const MAX_JOB_COUNT = 60;

const JobSchema = v.object({
  kind: v.picklist(JOB_KINDS),
  site: count,
  count: upTo(MAX_JOB_COUNT),
  foes: upTo(3, 0),
  text: v.optional(v.string()),
  good: v.optional(v.picklist(GOOD_NAMES)),
  champion: v.optional(
    v.object({
      model: SquadModelSchema,
      trick: v.picklist(ELITE_ABILITIES),
    }),
  ),
});

const assignmentFields = { id: count, world: upTo(WORLDS.length), job: JobSchema, failures: count, sold: count };

export const ContractSchema = v.object({ ...assignmentFields, pay: count });

export const JobAttemptSchema = v.object({
  ...assignmentFields,
  ...v.entriesFromList(
    ['ticks', 'firstId', 'squadTicks', 'done', 'faults', 'rounds', 'stage', 'timer', 'bodyId'],
    count,
  ),
  meter: v.pipe(amount, v.maxValue(1)),
  aim: v.object(point),
});

export const StoryProgressSchema = v.pipe(
  v.object({
    chapter: upTo(CHAPTERS.length, 0),
    ...v.entriesFromList(['beat', 'failures', 'sold', 'heard', 'lineTicks'], count),
    answers: v.record(v.picklist(CHOICE_NAMES), AnswerSchema),
    closed: v.boolean(),
  }),
  v.check(({ chapter, beat }) => beat < (CHAPTERS[chapter]?.beats.length ?? 1)),
);
