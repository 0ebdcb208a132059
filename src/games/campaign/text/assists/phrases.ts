import type { AssistPhrase } from '../../sim/assists/state';

export function describeAssistPhrase(phrase: AssistPhrase): string {
  return phrase.id;
}
