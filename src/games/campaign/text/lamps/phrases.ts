// The lamps' refusals, and their lines on the mission card.

import { msg, t, type Text } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';
import type { LampPhrase } from '../../sim/lamps/state';
import { goodName } from '../names';
import { CLIENT_TEXT } from '../stations/clients';
import { RAISING_TEXT } from './names';

type WithValues = 'darkThere' | 'lacks' | 'raise' | 'toGo' | 'workFor' | 'hasCrown';

const PLAIN: Readonly<Record<Exclude<LampPhrase['id'], WithValues>, Text>> = {
  notAtLamp: msg('Fly to the great lamp first'),
  inBattle: msg('The crew will not climb under fire'),
  nothingWanted: msg('Nothing aboard that the lamp wants'),
  whole: msg('This lamp is whole'),
  hasAllOre: msg('The lamp has all its ore'),
  noOreOutpost: msg('No outpost here mines the lamp’s ore'),
  darkHere: msg('Light this world’s great lamp first'),
  alreadyThere: msg('You are in that world'),
  busy: msg('No jump until this is over'),
  unload: msg('Unload at the lamp'),
  handIn: msg('Hand in the cargo'),
  feed: msg('Send line to lamp'),
  upgradeLine: msg('Upgrade the line'),
  jettison: msg('Jettison cargo'),
  toTrade: msg('to sell on'),
  byLamp: msg('by lamp'),
  forLamp: msg('for the lamp'),
  forCrown: msg('for a crown'),
};

const ABOUT_CLIENT = { workFor: msg('Work for {client}'), hasCrown: msg('{client} still has its crown') };

export function describeLampPhrase(phrase: LampPhrase): string {
  if ('client' in phrase) return ABOUT_CLIENT[phrase.id]({ client: CLIENT_TEXT[phrase.client].name() });
  if (phrase.id === 'darkThere') return t('The great lamp in {world} is not lit', { world: worldName(phrase.world) });
  if (phrase.id === 'lacks')
    return t('It still wants {units, number} {good}', { units: phrase.units, good: goodName(phrase.good) });
  if (phrase.id === 'raise') return RAISING_TEXT[phrase.stage]();
  return phrase.id === 'toGo' ? t('{units, number} to go', { units: phrase.units }) : PLAIN[phrase.id]();
}
