// The toasts and banners that the campaign's events raise.

import { formatPlace } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import type { ToastQueue, Toast } from '@/engine/ui/toast-queue';
import { worldText } from '@/space/text/worlds';
import type { CampaignEvent, CampaignState } from '../sim/state';
import { chaptersOf } from '../sim/story/queries';
import { craftName, rankName } from '../text/names';
import { describeNotice } from '../text/notices';
import { describeRefusal } from '../text/refusals';
import { CHAPTER_TEXT } from '../text/story';

export function announceChapterTitle(toasts: ToastQueue, { ruleset }: CampaignState, index: number): void {
  const chapter = chaptersOf(ruleset)[index];
  if (!chapter) return;
  toasts.pushBanner(t('Ch. {number}: {title}', { number: index + 1, title: CHAPTER_TEXT[chapter.id].title() }));
}

/** `number` counts from 1, so it is also the index of the next chapter. */
function announceChapterEnd(toasts: ToastQueue, campaign: CampaignState, number: number): void {
  const [ended, next] = chaptersOf(campaign.ruleset).slice(number - 1);
  toasts.push({ title: t('Chapter {number} pays {pay, number} at any station', { number, pay: ended?.pay ?? 0 }) });
  if (next && next.act !== ended?.act) toasts.pushBanner(t('Act {act} begins', { act: next.act }));
  announceChapterTitle(toasts, campaign, number);
}

function toastOf(event: CampaignEvent): Toast | undefined {
  if (event.type === 'refused') return { title: describeRefusal(event.refusal), subject: 'refusal' };
  if (event.type === 'notice') return { title: describeNotice(event.notice) };
  if (event.type === 'signed') return { title: t('Contract signed') };
  if (event.type === 'answered') return { title: t('Your answer is in the log') };
  if (event.type === 'collected') return { title: t('Collected'), amount: event.salvage };
  if (event.type === 'beacon') return { title: t('The fog lifts for 2 km') };
  if (event.type === 'raid' && event.stage === 'beaten') return { title: t('The raid is beaten off') };
  if (event.type === 'jumped') return { title: worldText(event.world).law() };
  if (event.type === 'raced')
    return { title: t('You came {place}', { place: formatPlace(event.place) }), amount: event.salvage || undefined };
  if (event.type === 'job') {
    const { stage, notice } = event;
    // A job's end replaces its advice, while faults and progress each replace their own kind.
    const subject = stage === 'progress' || stage === 'fault' ? stage : 'job';
    return { title: describeNotice(notice), subject, danger: stage === 'fault' || stage === 'failed' };
  }
  if (event.type !== 'struck' && event.type !== 'lost') return undefined;
  const craft = craftName(event.model);
  if (!craft) return undefined;
  const title = event.type === 'lost' ? t('{craft} lost', { craft }) : t('{craft} under fire', { craft });
  return { title, subject: event.model, danger: true };
}

export function announceEvent(toasts: ToastQueue, campaign: CampaignState, event: CampaignEvent): void {
  const toast = toastOf(event);
  if (toast) toasts.push(toast);
  if (event.type === 'chapter') announceChapterEnd(toasts, campaign, event.number);
  if (event.type === 'rank') toasts.pushBanner(t('New rank: {rank}', { rank: rankName(event.rank) }));
  if (event.type === 'goal') toasts.pushBanner(t('Goal met: {pay, number} to collect', { pay: event.goal.reward }));
}
