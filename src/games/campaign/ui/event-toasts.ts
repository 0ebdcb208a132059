// Which of the campaign's events are news, and what each sounds like.

import type { SoundName } from '@assets/sounds/effects';
import type { Sound } from '@assets/sounds/sound';
import { STORY_SOUNDS } from '../audio/sounds';
import { CHAPTERS, SECOND_ACT_FIRST_CHAPTER } from '../content/story';
import { worldAt } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import type { CampaignEvent } from '../sim/state';
import { formatPlace } from '@/engine/i18n/format';
import type { ToastQueue } from '@/engine/ui/toast-queue';

const EVENT_SOUNDS: Partial<Record<CampaignEvent['type'], SoundName | Sound>> = {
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

export function campaignEventSound(event: CampaignEvent): SoundName | Sound | undefined {
  if (event.type === 'spoke') return STORY_SOUNDS[event.speaker];
  if (event.type === 'job') return STORY_SOUNDS[event.stage];
  if (event.type !== 'raid') return EVENT_SOUNDS[event.type];
  return event.stage === 'coming' ? 'raid' : event.stage === 'beaten' ? 'cleared' : undefined;
}

function pushJobToast(news: ToastQueue, { stage, text }: Extract<CampaignEvent, { type: 'job' }>): void {
  // A job's end replaces its advice, and its slips and its progress each replace their own.
  const subject = stage === 'progress' || stage === 'fault' ? stage : 'job';
  news.push({ title: text, subject, danger: stage === 'fault' || stage === 'failed' });
}

export function announceChapterTitle(news: ToastQueue, chapter: number): void {
  const title = CHAPTERS[chapter]?.title;
  if (title) news.pushBanner(`Ch. ${chapter + 1}: ${title}`);
}

/** `ended` counts from 1, so it is also the place of the next. */
function announceChapterEnd(news: ToastQueue, ended: number): void {
  news.push({ title: `Chapter ${ended} pays ${formatCount(CHAPTERS[ended - 1]?.pay ?? 0)} at any station` });
  if (ended === SECOND_ACT_FIRST_CHAPTER) news.pushBanner('Act 2 begins');
  announceChapterTitle(news, ended);
}

export function pushCampaignToast(news: ToastQueue, event: CampaignEvent): void {
  if (event.type === 'refused') news.push({ title: event.text, subject: 'refusal' });
  else if (event.type === 'job') pushJobToast(news, event);
  else if (event.type === 'chapter') announceChapterEnd(news, event.number);
  else if (event.type === 'rank') news.pushBanner(`New rank: ${event.name}`);
  else if (event.type === 'signed') news.push({ title: 'Contract signed' });
  else if (event.type === 'answered') news.push({ title: 'Your answer is in the log' });
  else if (event.type === 'notice') news.push({ title: event.text });
  else if (event.type === 'collected') news.push({ title: 'Collected', amount: event.salvage });
  else if (event.type === 'raced')
    news.push({ title: `You came ${formatPlace(event.place)}`, amount: event.salvage || undefined });
  else if (event.type === 'beacon') news.push({ title: 'The fog lifts for 2 km' });
  else if (event.type === 'struck') news.push({ title: `${event.what} under fire`, subject: event.what, danger: true });
  else if (event.type === 'lost') news.push({ title: `${event.what} lost`, subject: event.what, danger: true });
  else if (event.type === 'raid' && event.stage === 'beaten') news.push({ title: 'The raid is beaten off' });
  else if (event.type === 'goal') news.pushBanner(`Goal met: ${formatCount(event.reward)} to collect`);
  else if (event.type === 'jumped') news.push({ title: worldAt(event.world).law.name });
}
