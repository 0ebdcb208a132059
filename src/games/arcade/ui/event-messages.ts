// The toasts, banners and sounds for a run's events.

import type { SoundName } from '@assets/sounds/effects';
import { t } from '@/engine/i18n/messages';
import type { Toast, ToastQueue } from '@/engine/ui/toast-queue';
import { laterContent } from '../load-later-content';
import type { ArcadeEvent, ArcadeState, RunStage } from '../sim/state';
import { lawBanner } from '../text/advice';
import { describeRefusal } from '../text/refusals';
import { taskText } from '../text/tasks';
import { ruleToastFor } from './rule-messages';

const EVENT_SOUNDS: Partial<Record<ArcadeEvent['type'], SoundName>> = {
  nearMiss: 'nearMiss',
  card: 'card',
  barCashed: 'buy',
  bought: 'buy',
  accepted: 'buy',
  refused: 'refused',
};
const STAGE_SOUNDS: Partial<Record<RunStage, SoundName>> = { tally: 'grade', won: 'victory', lost: 'defeat' };

export function isHandEvent(event: ArcadeEvent): boolean {
  return event.type === 'stage'
    ? event.stage === 'cards'
    : ['card', 'rerolled', 'banished', 'skipped'].includes(event.type);
}

export function soundForEvent(event: ArcadeEvent): SoundName | undefined {
  if (event.type === 'goal') return event.lost ? 'markLost' : 'mark';
  if (event.type === 'taskOver') return event.done ? 'cleared' : 'markLost';
  if (event.type !== 'stage') return EVENT_SOUNDS[event.type];
  if (event.stage === 'gather') return event.wave === 'flagship' ? 'victory' : 'cleared';
  return event.stage === 'lull' && event.wave === 'assault' ? 'jump' : STAGE_SOUNDS[event.stage];
}

function toastFor(event: ArcadeEvent): Toast | undefined {
  if (event.type === 'refused') return { title: describeRefusal(event.refusal), subject: 'refusal' };
  if (event.type === 'heads' || event.type === 'ambushBroken') return laterContent()?.prizeToastFor(event);
  if (event.type === 'tails') return { title: t('Tails: half your salvage') };
  if (event.type === 'secondWind') return { title: t('Second wind') };
  if (event.type === 'diceRolled') return { title: t('The dice say {power, number, percent}', event) };
  if (event.type === 'goal' && event.lost) return { title: t('Half your stones burnt'), subject: 'task', danger: true };
  if (event.type !== 'taskOver') return undefined;
  return event.done
    ? { title: t('Task done'), amount: event.points, subject: 'task' }
    : { title: t('Out of time'), subject: 'task', danger: true };
}

export function showEventMessages(toasts: ToastQueue, { world }: ArcadeState, event: ArcadeEvent): void {
  const toast = toastFor(event) ?? ruleToastFor(event);
  if (toast) toasts.push(toast);
  if (event.type !== 'stage' || event.stage !== 'lull' || event.wave === 'flagship') return;
  const banner = event.wave === 'task' ? taskText(world).advice() : lawBanner(world);
  if (banner) toasts.pushBanner(banner);
}
