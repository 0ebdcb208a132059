import { msg, t, type Text } from '@/engine/i18n/messages';
import type { Stance } from '../../content/wing/pilots';
import type { WingPhrase } from '../../sim/wing/state';
import { WINGMAN_GUESTS } from './guests';

export const STANCE_NAMES: Readonly<Record<Stance, Text>> = {
  follow: msg('Follow'),
  attack: msg('Attack'),
  guard: msg('Guard'),
};

export const STANCE_NEWS: Readonly<Record<Stance, Text>> = {
  follow: msg('Your wing follows you'),
  attack: msg('Your wing attacks'),
  guard: msg('Your wing stands guard'),
};

const PHRASES = {
  noWing: msg('Nobody is on your wing'),
  notForHire: msg('That pilot is not for hire here'),
  notInCrew: msg('That pilot has not joined you'),
  alreadySo: msg('That is already so'),
  freePlace: msg('A free place'),
};

export function describeWingPhrase(phrase: WingPhrase): string {
  if (!('wingman' in phrase)) return PHRASES[phrase.id]();
  const name = WINGMAN_GUESTS[phrase.wingman].name();
  return phrase.id === 'hire' ? t('Hire {name}', { name }) : t('Put {name} on your wing', { name });
}
