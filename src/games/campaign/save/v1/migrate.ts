// Turns format 1 into format 2, record by record or as a whole state. Commands did not change, and nor did a world's
// record: the numbers by which format 1 counted rocks, sites and job sites are the ids of the original map.

import * as v from 'valibot';
import { newSystems, newSystemVisits } from '../../sim/fresh-systems';
import {
  CampaignV1Schema,
  FlightRecordV1Schema,
  HeadRecordV1Schema,
  type AttemptV1,
  type CampaignV1,
  type JobV1,
  type StoryV1,
} from './schema';
import { CHAPTERS_V1, CONDITIONS_V1 } from './story-order';

const ruleset = 'original';
const HUNT_PHASES = ['waiting', 'arriving', 'chasing', 'moppingUp'];
const LURE_PHASES = ['stalking', 'warning', 'lunging', 'biting'];

function withoutText({ text: _text, ...job }: JobV1): object {
  return job;
}

/** Format 1 had eight fields that each kind of job used in its own way. */
function jobStateOf({ job: { kind }, done, faults, rounds, stage, timer, meter, bodyId, aim }: AttemptV1): object {
  const states: Record<JobV1['kind'], object> = {
    survey: { beaconsTuned: done, tuning: meter },
    hunt: { packsBeaten: done, phase: HUNT_PHASES[stage], mopUpTicks: timer, runnerId: bodyId, exit: aim },
    mine: {
      lodeId: bodyId,
      mined: done,
      seams: rounds,
      catches: faults,
      heatTicks: timer,
      blastAtTicks: stage,
      heat: meter,
    },
    scan: { robotId: bodyId, findsScanned: done, scanning: meter },
    courier: { dropsMade: done, inLight: stage !== 0, alarm: meter },
    recover: { hulkId: bodyId, buoysReached: done, hooked: stage === 1, strain: meter, snaps: faults },
    defend: { relayId: bodyId, strikesMet: done, laneStart: aim, laneTicks: timer },
    race: {},
    elite: { championId: bodyId, lock: meter, openTicks: timer, closesAtHull: stage },
    trade: { sold: done },
    escort: { freighterId: bodyId, waypointsReached: done, ticksToSnipers: timer },
    flagship: { flagshipId: bodyId },
    lure: { leviathanId: bodyId, anger: done, phase: LURE_PHASES[stage], phaseTicks: timer, lungeEnd: aim },
  };
  return { kind, ...states[kind] };
}

function migrateAttempt(attempt: AttemptV1 | null): object | null {
  if (!attempt) return null;
  const { id, world, job, failures, ticks, firstId, squadTicks } = attempt;
  return {
    id,
    world,
    job: withoutText(job),
    failures,
    ruleset,
    ticks,
    firstId,
    squadTicks,
    state: jobStateOf(attempt),
  };
}

/** Format 1 counted the lines heard along the path that the pilot's answers had chosen. */
function migrateStory({ chapter, beat, heard, ...story }: StoryV1): object {
  const isOnPath = (id: string): boolean => {
    const condition = CONDITIONS_V1[id];
    return !condition || story.answers[condition[0]] === condition[1];
  };
  const linesSoFar = CHAPTERS_V1.slice(0, chapter + 1).flatMap(({ beats, closing }, index) => {
    const reached = beats.slice(0, index < chapter ? undefined : beat + 1).filter(([id]) => isOnPath(id));
    const groups = [...reached.map(([, lines]) => lines), ...(index < chapter ? [closing] : [])];
    return groups.flatMap((lines) => lines.split(' ')).filter(isOnPath);
  });
  const lastHeard = linesSoFar.slice(0, heard).at(-1) ?? null;
  return { ...story, beat: CHAPTERS_V1[chapter]?.beats[beat]?.[0] ?? null, lastHeard, missed: [] };
}

function migrateProgress({ pilot, story }: Pick<CampaignV1, 'pilot' | 'story'>): object {
  const contracts = pilot.contracts.map((contract) => ({ ...contract, job: withoutText(contract.job) }));
  return { ruleset, pilot: { ...pilot, contracts }, story: migrateStory(story), ...newSystems() };
}

function migrateFlight({ attempt, visit }: Pick<CampaignV1, 'attempt' | 'visit'>): object {
  return { attempt: migrateAttempt(attempt), visit: { ...visit, ...newSystemVisits() } };
}

export const HeadRecordFromV1 = v.pipe(
  HeadRecordV1Schema,
  v.transform((head) => ({
    ...head,
    ...migrateProgress(head),
    chapterNumber: head.story.chapter < CHAPTERS_V1.length ? head.story.chapter + 1 : null,
  })),
);

export const FlightRecordFromV1 = v.pipe(
  FlightRecordV1Schema,
  v.transform((record) => ({ ...record, ...migrateFlight(record) })),
);

export const CampaignFromV1 = v.pipe(
  CampaignV1Schema,
  v.transform((state) => ({ ...state, ...migrateProgress(state), ...migrateFlight(state) })),
);
