import { msg, type Text } from '@/engine/i18n/messages';
import { FittingSchema } from '@/space/content/outfit';
import { fittingName } from '@/space/text/fittings';
import { SHIP_TEXT } from '@/space/text/ships';
import * as v from 'valibot';
import type { AssistPhrase } from '../../sim/assists/state';

const PHRASES: Readonly<Record<Exclude<AssistPhrase['id'], 'needs'>, Text>> = {
  notInThisGame: msg('Not in this campaign'),
  noOffer: msg('No help is on offer'),
  noOtherWay: msg('There is no other way'),
  watchFirst: msg('Watch or skip it first'),
  takeHelp: msg('Help is on offer'),
  takeWayPast: msg('There is a way past'),
  pickWay: msg('Pick your way'),
  tooWeak: msg('Ship too weak: buy'),
  watch: msg('Watch'),
  orAlone: msg('or try again'),
  twoWays: msg('two ways'),
  meanwhile: msg('meanwhile'),
};

export function describeAssistPhrase(phrase: AssistPhrase): string {
  if (phrase.id !== 'needs') return PHRASES[phrase.id]();
  return v.is(FittingSchema, phrase.item) ? fittingName(phrase.item) : SHIP_TEXT[phrase.item].name();
}
