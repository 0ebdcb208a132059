// The state, orders, events and phrases of difficulty, help and staged scenes.

import * as v from 'valibot';
import { count, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { WORLDS } from '@/space/content/worlds';
import type { JobKind } from '../../content/jobs';
import { ALL_CHAPTERS, type ChapterId } from '../../content/story';
import type { ForkId } from '../../content/story/other-ways';
import type { Fitting } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';

const level = v.picklist(LEVEL_NAMES);

/** The pilot's last answer to an offer of help with an assignment, and how often it had failed by then. */
const HelpAnswerSchema = v.object({ id: count, failures: count, aided: v.boolean() });

/** A chapter's staged scene. It plays while the ship is in its world, and waits otherwise. */
const ClimaxSchema = v.object({
  chapter: v.picklist(ALL_CHAPTERS.map(({ id }) => id)),
  world: upTo(WORLDS.length),
  ticks: count,
});
export type Climax = v.InferOutput<typeof ClimaxSchema>;

export const AssistsSchema = v.object({
  level,
  /** No job of the story begins until its lines have been heard. */
  waitsForLines: v.boolean(),
  answers: listOf(HelpAnswerSchema, 200),
  /** How the story's current race or stealth run is to be done. */
  way: v.nullable(v.picklist(['usual', 'other'])),
  /** The answer to the warning that the ship is too weak. A yes holds for the beat, and a no for the chapter. */
  refit: v.nullable(v.boolean()),
  climax: v.nullable(ClimaxSchema),
});
export const newAssists = (): v.InferOutput<typeof AssistsSchema> => ({
  level: 'normal',
  waitsForLines: false,
  answers: [],
  way: null,
  refit: null,
  climax: null,
});

/** What lasts only until the next jump. */
export const AssistVisitSchema = v.object({
  /** Brakk's guard boats have joined the job under way. */
  guarded: v.boolean(),
  /** No line of the story begins for this long, which leaves the dialogue strip to a remark. */
  hushTicks: count,
});
export const newAssistVisit = (): v.InferOutput<typeof AssistVisitSchema> => ({ guarded: false, hushTicks: 0 });

const type = v.literal('assists');
export const AssistOrderSchema = v.variant('action', [
  v.object({ type, action: v.literal('level'), level }),
  v.object({ type, action: v.literal('waitForLines'), waits: v.boolean() }),
  /** Takes help with an assignment, leaves the assignment to others, or turns both down. */
  v.object({ type, action: v.picklist(['aid', 'pass', 'alone']), id: count }),
  v.object({ type, action: v.literal('way'), way: v.picklist(['usual', 'other']) }),
  /** Pays the price of the other way. */
  v.object({ type, action: v.literal('pay') }),
  v.object({ type, action: v.literal('refit'), agreed: v.boolean() }),
  v.object({ type, action: v.literal('hush') }),
]);
export type AssistOrder = v.InferOutput<typeof AssistOrderSchema>;

export type AssistEvent = { type: 'assists' } & (
  | { kind: 'chosen' }
  | { kind: 'offered'; job: JobKind; aided: boolean }
  | { kind: 'aided' | 'passed'; job: JobKind }
  | { kind: 'doneOtherwise'; fork: ForkId }
  | { kind: 'climaxBegun' | 'climaxEnded'; chapter: ChapterId }
);

type AssistRefusal = 'notInThisGame' | 'noOffer' | 'noOtherWay' | 'watchFirst';
type AssistInstruction = 'takeHelp' | 'takeWayPast' | 'pickWay' | 'tooWeak' | 'watch';
type AssistStatus = 'orAlone' | 'twoWays' | 'meanwhile';

export type AssistPhrase = { topic: 'assists' } & (
  | { id: AssistRefusal | AssistInstruction | AssistStatus }
  /** The name of what the ship needs. */
  | { id: 'needs'; item: Fitting | ShipName }
);

export const assistPhrase = (id: Exclude<AssistPhrase['id'], 'needs'>): AssistPhrase => ({ topic: 'assists', id });
