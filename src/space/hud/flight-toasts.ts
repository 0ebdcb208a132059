// The toasts and banners for a flight's events. Whatever the HUD already shows gets none.

import { isHullCritical } from '../sim/damage';
import type { FlightEvent } from '../sim/events';
import type { DamageCause } from '../sim/state';
import { ACTIONS } from '@/engine/input/actions';
import type { ToastQueue, Toast } from '@/engine/ui/toast-queue';
import { msg, t, type Text } from '@/engine/i18n/messages';
import { raiderName } from '../text/raiders';
import { GADGET_REFUSALS } from '../text/refusals';

/** Damage gets a toast only if its source is not a raider in plain sight. */
const DAMAGE_TOASTS: Partial<Record<DamageCause, Text>> = {
  crash: msg('Crashed at turbo speed'),
  hole: msg('Turbo out of the core'),
  radiation: msg('Radiation burns the hull'),
  flare: msg('Caught by the flare'),
  lightning: msg('Struck by an arc'),
  fall: msg('Caught under a rockfall'),
};

function toastFor(event: FlightEvent): Toast | undefined {
  if (event.type === 'miss' && event.target.kind === 'player') return { title: t('Ring missed'), danger: true };
  if (event.type === 'refused') return { title: GADGET_REFUSALS[event.reason](), subject: 'refusal' };
  if (event.type === 'enraged') return { title: t('The flagship is enraged'), danger: true };
  if (event.type === 'pickup' && event.item !== 'salvage')
    return { title: t('{supply} aboard', { supply: ACTIONS[event.item].label() }) };
  if (event.type !== 'hit' || event.target.kind !== 'player' || event.landed === 'shield') return undefined;
  const harm = event.light ? undefined : DAMAGE_TOASTS[event.cause]?.();
  if (harm && event.cause !== 'crash') return { title: harm, danger: true };
  if (isHullCritical(event.target)) return { title: t('Hull critical'), danger: true };
  return harm ? { title: harm, danger: true } : undefined;
}

export function pushFlightToasts(toasts: ToastQueue, event: FlightEvent): void {
  if (event.type === 'arrive' && event.target.kind === 'flagship')
    toasts.pushBanner(t('{flagship} is here', { flagship: raiderName(event.target.model) }));
  const toast = toastFor(event);
  if (toast) toasts.push(toast);
}
