import type { LampPhrase } from '../../sim/lamps/state';

export function describeLampPhrase(phrase: LampPhrase): string {
  return phrase.id;
}
