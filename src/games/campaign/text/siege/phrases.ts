import { msg, type Text } from '@/engine/i18n/messages';
import type { WorldKey } from '@/space/content/worlds';
import type { SiegePhrase } from '../../sim/siege/state';

const PHRASES: Readonly<Record<Exclude<SiegePhrase['id'], 'stopEngine'>, Text>> = {
  holdLamp: msg('Hold the lamp'),
  relight: msg('Relight the lamp'),
  faceCurfew: msg('Face the Curfew'),
  embark: msg('Into the dark'),
  raisePlatform: msg('Upgrade a platform'),
  fetchWing: msg('Fetch your wingman'),
  returnToLamp: msg('Back to the lamp!'),
  longOdds: msg('long odds'),
  fairOdds: msg('fair odds'),
  goodOdds: msg('good odds'),
  tooWeak: msg('too weak'),
  watchLanes: msg('Watch the red lanes'),
  guardLamp: msg('Guard the lamp'),
  lightLanterns: msg('Light its lanterns'),
  clearDark: msg('Clear the dark'),
  catchWisps: msg('Catch the wisps'),
  goDeeper: msg('Deeper, or home?'),
  goHome: msg('Hull low: go home?'),
  bankHaul: msg('Bank it, go home'),
  siegeFirst: msg('End the siege first'),
  busy: msg('Finish this job first'),
  guard: msg('guard {done}/{total}'),
  wave: msg('wave {done}/{total}'),
  lit: msg('{done}/{total} lit'),
  lamp: msg('lamp {count}%'),
  light: msg('light {count}%'),
  depth: msg('depth {count}'),
  deepest: msg('record {count}'),
  haul: msg('haul {count}'),
  lacksLumens: msg('{count, plural, one {Need # more lumen} other {Need # more lumens}}'),
};

const ENGINE_ORDERS: Readonly<Record<WorldKey, Text>> = {
  anchorage: msg('Get behind the ram'),
  undertow: msg('Sink the fireship'),
  dustfall: msg('Catch the mole'),
  stormglass: msg('Break the arc'),
  obsidian: msg('Silence the gun'),
  rime: msg('Tap the sliding ice'),
  cinder: msg('Break the parasol'),
  eclipse: msg('Stop the drayman'),
};

export function describeSiegePhrase(phrase: SiegePhrase): string {
  if (phrase.id === 'stopEngine') return ENGINE_ORDERS[phrase.turn]();
  return PHRASES[phrase.id](phrase);
}
