import { t } from '@/engine/i18n/messages';
import type { DiscoveryPhrase } from '../../sim/discovery/state';

export function describeDiscoveryPhrase(phrase: DiscoveryPhrase): string {
  switch (phrase.id) {
    case 'noSuchRumour':
      return t('Nobody here has heard of that');
    case 'heardAlready':
      return t('It is on your chart');
    case 'noSuchOption':
      return t('That is not on offer');
    case 'stranger':
      return t('{count, plural, one {Make # more find here first} other {Make # more finds here first}}', phrase);
  }
}
