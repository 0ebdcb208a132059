import type { WingPhrase } from '../../sim/wing/state';

export function describeWingPhrase(phrase: WingPhrase): string {
  return phrase.id;
}
