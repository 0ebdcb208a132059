// The story's words, gathered by id.

import type { Text } from '@/engine/i18n/messages';
import type { ChapterId, JobBeatId, LineId } from '../../content/story';
import * as anchorage from './anchorage';
import * as undertow from './undertow';
import * as dustfall from './dustfall';
import * as stormglass from './stormglass';
import * as obsidian from './obsidian';
import * as rime from './rime';
import * as cinder from './cinder';
import * as eclipse from './eclipse';
import * as epilogue from './epilogue';

export const CHAPTER_TEXT: Readonly<Record<ChapterId, { title: Text; landmark: Text }>> = {
  ...anchorage.CHAPTERS,
  ...undertow.CHAPTERS,
  ...dustfall.CHAPTERS,
  ...stormglass.CHAPTERS,
  ...obsidian.CHAPTERS,
  ...rime.CHAPTERS,
  ...cinder.CHAPTERS,
  ...eclipse.CHAPTERS,
};

/** What the mission card calls each of the story's jobs. */
export const STORY_JOB_TITLES: Readonly<Record<JobBeatId, Text>> = {
  ...anchorage.JOB_TITLES,
  ...undertow.JOB_TITLES,
  ...dustfall.JOB_TITLES,
  ...stormglass.JOB_TITLES,
  ...obsidian.JOB_TITLES,
  ...rime.JOB_TITLES,
  ...cinder.JOB_TITLES,
  ...eclipse.JOB_TITLES,
};

export const LINE_TEXT: Readonly<Record<LineId, Text>> = {
  ...anchorage.LINES,
  ...undertow.LINES,
  ...dustfall.LINES,
  ...stormglass.LINES,
  ...obsidian.LINES,
  ...rime.LINES,
  ...cinder.LINES,
  ...eclipse.LINES,
  ...epilogue.LINES,
};
