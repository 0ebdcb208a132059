// Which of the campaign's events make a toast, and what each sounds like.

import type { SoundName } from '@assets/sounds/effects';
import type { Sound } from '@assets/sounds/sound';
import { STORY_SOUNDS } from '../audio/sounds';
import { worldAt } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import type { CampaignEvent, CampaignState } from '../sim/state';
import { formatPlace } from '@/engine/i18n/format';
import type { ToastQueue } from '@/engine/ui/toast-queue';
import { chaptersOf } from '../sim/story/queries';
import { CHAPTER_TEXT } from '../text/story';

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

function pushJobToast(toasts: ToastQueue, { stage, text }: Extract<CampaignEvent, { type: 'job' }>): void {
  // A job's end replaces its advice, and its slips and its progress each replace their own.
  const subject = stage === 'progress' || stage === 'fault' ? stage : 'job';
  toasts.push({ title: text, subject, danger: stage === 'fault' || stage === 'failed' });
}

export function announceChapterTitle(toasts: ToastQueue, { ruleset }: CampaignState, index: number): void {
  const chapter = chaptersOf(ruleset)[index];
  if (chapter) toasts.pushBanner(`Ch. ${index + 1}: ${CHAPTER_TEXT[chapter.id].title()}`);
}

/** `number` counts from 1, so it is also the index of the next chapter. */
function announceChapterEnd(toasts: ToastQueue, campaign: CampaignState, number: number): void {
  const [ended, next] = chaptersOf(campaign.ruleset).slice(number - 1);
  toasts.push({ title: `Chapter ${number} pays ${formatCount(ended?.pay ?? 0)} at any station` });
  if (next && next.act !== ended?.act) toasts.pushBanner(`Act ${next.act} begins`);
  announceChapterTitle(toasts, campaign, number);
}

export function pushCampaignToast(toasts: ToastQueue, campaign: CampaignState, event: CampaignEvent): void {
  if (event.type === 'refused') toasts.push({ title: event.text, subject: 'refusal' });
  else if (event.type === 'job') pushJobToast(toasts, event);
  else if (event.type === 'chapter') announceChapterEnd(toasts, campaign, event.number);
  else if (event.type === 'rank') toasts.pushBanner(`New rank: ${event.name}`);
  else if (event.type === 'signed') toasts.push({ title: 'Contract signed' });
  else if (event.type === 'answered') toasts.push({ title: 'Your answer is in the log' });
  else if (event.type === 'notice') toasts.push({ title: event.text });
  else if (event.type === 'collected') toasts.push({ title: 'Collected', amount: event.salvage });
  else if (event.type === 'raced')
    toasts.push({ title: `You came ${formatPlace(event.place)}`, amount: event.salvage || undefined });
  else if (event.type === 'beacon') toasts.push({ title: 'The fog lifts for 2 km' });
  else if (event.type === 'struck')
    toasts.push({ title: `${event.what} under fire`, subject: event.what, danger: true });
  else if (event.type === 'lost') toasts.push({ title: `${event.what} lost`, subject: event.what, danger: true });
  else if (event.type === 'raid' && event.stage === 'beaten') toasts.push({ title: 'The raid is beaten off' });
  else if (event.type === 'goal') toasts.pushBanner(`Goal met: ${formatCount(event.reward)} to collect`);
  else if (event.type === 'jumped') toasts.push({ title: worldAt(event.world).law.name });
}
