import type { Phrase } from '../sim/messages';
import { describeDiscoveryPhrase } from './discovery/phrases';
import { describeWingPhrase } from './wing/phrases';
import { describeStationPhrase } from './stations/phrases';
import { describeLampPhrase } from './lamps/phrases';
import { describeSiegePhrase } from './siege/phrases';
import { describeAssistPhrase } from './assists/phrases';

export function describePhrase(phrase: Phrase): string {
  switch (phrase.topic) {
    case 'discovery':
      return describeDiscoveryPhrase(phrase);
    case 'wing':
      return describeWingPhrase(phrase);
    case 'stations':
      return describeStationPhrase(phrase);
    case 'lamps':
      return describeLampPhrase(phrase);
    case 'siege':
      return describeSiegePhrase(phrase);
    case 'assists':
      return describeAssistPhrase(phrase);
  }
}
