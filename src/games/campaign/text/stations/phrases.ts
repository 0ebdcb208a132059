import { msg, type Text } from '@/engine/i18n/messages';
import type { StationPhrase } from '../../sim/stations/state';

const PHRASES: Readonly<Record<StationPhrase['id'], Text>> = {
  notForSale: msg('No shop sells it.'),
  oneOfAKind: msg('It is the only one. No shop will take it.'),
};

export function describeStationPhrase(phrase: StationPhrase): string {
  return PHRASES[phrase.id]();
}
