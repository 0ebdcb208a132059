import type { SiegePhrase } from '../../sim/siege/state';

export function describeSiegePhrase(phrase: SiegePhrase): string {
  return phrase.id;
}
