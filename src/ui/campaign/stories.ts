// Which of the campaign's events are news, and what each sounds like.

import type { SoundName } from '../../../assets/sounds/effects';
import type { Sound } from '../../../assets/sounds/sound';
import { STORY_SOUNDS } from '../../../assets/sounds/story';
import { CHAPTERS, SECOND_ACT } from '../../content/story';
import { worldAt } from '../../content/worlds';
import { formatCount } from '../../core/counts';
import type { CampaignEvent } from '../../modes/campaign/state';
import { placeName } from '../format';
import type { News } from '../hud/news';

const SOUNDS: Partial<Record<CampaignEvent['type'], SoundName | Sound>> = {
  docked: 'dock',
  launched: 'launch',
  bought: 'buy',
  sold: 'sell',
  collected: 'sell',
  drones: 'drones',
  underway: 'aim',
  jumped: 'jump',
  refused: 'refused',
  goal: 'goal',
  loaded: 'ore',
  cache: 'cache',
  beacon: 'beacon',
  built: 'build',
  raced: 'cleared',
  count: 'aim',
  chapter: STORY_SOUNDS.chapter,
  rank: STORY_SOUNDS.rank,
  signed: STORY_SOUNDS.signed,
  answered: STORY_SOUNDS.answered,
  swallowed: STORY_SOUNDS.swallowed,
};

export function soundOf(event: CampaignEvent): SoundName | Sound | undefined {
  if (event.type === 'spoke') return STORY_SOUNDS[event.speaker];
  if (event.type === 'job') return STORY_SOUNDS[event.stage];
  if (event.type !== 'raid') return SOUNDS[event.type];
  return event.stage === 'coming' ? 'raid' : event.stage === 'beaten' ? 'cleared' : undefined;
}

function reportJob(news: News, { stage, text }: Extract<CampaignEvent, { type: 'job' }>): void {
  // A job's end replaces its advice, and its slips and its progress each replace their own.
  const subject = stage === 'progress' || stage === 'fault' ? stage : 'job';
  news.tell({ title: text, subject, danger: stage === 'fault' || stage === 'failed' });
}

export function announceTitle(news: News, chapter: number): void {
  const title = CHAPTERS[chapter]?.title;
  if (title) news.announce(`Ch. ${chapter + 1}: ${title}`);
}

/** `ended` counts from 1, so it is also the place of the next. */
function announceChapter(news: News, ended: number): void {
  news.tell({ title: `Chapter ${ended} pays ${formatCount(CHAPTERS[ended - 1]?.pay ?? 0)} at any station` });
  if (ended === SECOND_ACT) news.announce('Act 2 begins');
  announceTitle(news, ended);
}

export function reportCampaign(news: News, event: CampaignEvent): void {
  if (event.type === 'refused') news.tell({ title: event.text, subject: 'refusal' });
  else if (event.type === 'job') reportJob(news, event);
  else if (event.type === 'chapter') announceChapter(news, event.number);
  else if (event.type === 'rank') news.announce(`New rank: ${event.name}`);
  else if (event.type === 'signed') news.tell({ title: 'Contract signed' });
  else if (event.type === 'answered') news.tell({ title: 'Your answer is in the log' });
  else if (event.type === 'notice') news.tell({ title: event.text });
  else if (event.type === 'collected') news.tell({ title: 'Collected', amount: event.salvage });
  else if (event.type === 'raced')
    news.tell({ title: `You came ${placeName(event.place)}`, amount: event.salvage || undefined });
  else if (event.type === 'beacon') news.tell({ title: 'The fog lifts for 2 km' });
  else if (event.type === 'struck') news.tell({ title: `${event.what} under fire`, subject: event.what, danger: true });
  else if (event.type === 'lost') news.tell({ title: `${event.what} lost`, subject: event.what, danger: true });
  else if (event.type === 'raid' && event.stage === 'beaten') news.tell({ title: 'The raid is beaten off' });
  else if (event.type === 'goal') news.announce(`Goal met: ${formatCount(event.reward)} to collect`);
  else if (event.type === 'jumped') news.tell({ title: worldAt(event.world).law.name });
}
