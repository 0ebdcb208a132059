import { t } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';
import { worldText } from '@/space/text/worlds';
import type { StationPhrase } from '../../sim/stations/state';
import { standingName } from './standing';

export function describeStationPhrase(phrase: StationPhrase): string {
  switch (phrase.id) {
    case 'notForSale':
      return t('No shop sells it');
    case 'oneOfAKind':
      return t('It is the only one, and no shop will take it');
    case 'alreadySigned':
      return t('You have that contract in hand');
    case 'chainDone':
      return t('That client has nothing more to ask');
    case 'noProducer':
      return t('First find a world that makes it');
    case 'onlyAt':
      return t('Only at {station}, in {world}', {
        station: worldText(phrase.world).station(),
        world: worldName(phrase.world),
      });
    case 'lacksStanding':
      return t('Needs the standing of {standing} here', { standing: standingName(phrase.standing) });
  }
}
