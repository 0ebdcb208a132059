// The chapters in order, and the types of their ids.

import { ANCHORAGE } from './chapters/anchorage';
import { UNDERTOW } from './chapters/undertow';
import { DUSTFALL } from './chapters/dustfall';
import { STORMGLASS } from './chapters/stormglass';
import { OBSIDIAN } from './chapters/obsidian';
import { RIME } from './chapters/rime';
import { CINDER } from './chapters/cinder';
import { ECLIPSE } from './chapters/eclipse';
import type { EPILOGUE } from './epilogue';
import type { BeatShape, ChapterShape, LineShape, SpokenLineShape } from './shapes';
import type { OtherWayId } from './other-ways';

const WRITTEN = [...ANCHORAGE, ...UNDERTOW, ...DUSTFALL, ...STORMGLASS, ...OBSIDIAN, ...RIME, ...CINDER, ...ECLIPSE];

type WrittenChapter = (typeof WRITTEN)[number];
type WrittenBeat = WrittenChapter['beats'][number];

export type ChapterId = WrittenChapter['id'];
export type BeatId = WrittenBeat['id'];
type WrittenJobId = Extract<WrittenBeat, { job: unknown }>['id'];
/** A job of the story: a beat's own, or the other way to do it. */
export type JobBeatId = WrittenJobId | OtherWayId;
export type LineId = (WrittenBeat['lines'] | WrittenChapter['closing'] | typeof EPILOGUE)[number]['id'];

type Ids = { chapter: ChapterId; jobBeat: WrittenJobId; otherBeat: Exclude<BeatId, WrittenJobId>; line: LineId };
export type Chapter = ChapterShape<Ids>;
export type StoryBeat = BeatShape<Ids>;
export type Line = LineShape<LineId>;
export type SpokenLine = SpokenLineShape<LineId>;

/** All that has been written. `chaptersOf` gives the part that a ruleset has in play. */
export const ALL_CHAPTERS: readonly Chapter[] = WRITTEN;

const ALL_BEATS = ALL_CHAPTERS.flatMap(({ beats }) => beats);
const SPOKEN_LINES = [...ALL_BEATS.flatMap(({ lines }) => lines), ...ALL_CHAPTERS.flatMap(({ closing }) => closing)];
export const BEAT_IDS = ALL_BEATS.map(({ id }) => id);
export const SPOKEN_LINE_IDS = SPOKEN_LINES.map(({ id }) => id);
