// The station's lounge, where the cabinet games are played, and its people are met.

import { Joystick } from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { recordKey } from '@/engine/save/profile';
import { worldAt } from '@/space/content/worlds';
import { statRow, type Shelf } from '@/space/shop/shop-item';
import { hasFeature } from '../../content/rulesets';
import type { Order } from '../../sim/command';
import { CABINET_RECORD_PRIZE } from '../../sim/orders';
import { findsIn } from '../../sim/discovery/queries';
import type { CampaignState } from '../../sim/state';
import { forHireHere } from '../../sim/wing/queries';
import { LOUNGE_TEXT } from '../../text/stations/lounges';
import { WINGMAN_GUESTS } from '../../text/wing/guests';
import type { CampaignHudStore } from '../hud-store';
import { overviewCard, type Item } from './items';
import { rumourShelves } from '../discovery/rumour-shelves';
import { crewShelves } from '../wing/shelves';

/** Points to whichever of the other shelves has something waiting. */
function describeCompany(campaign: CampaignState): string | undefined {
  const [hire] = hasFeature(campaign, 'wingmen') ? forHireHere(campaign) : [];
  if (hire) return t('{name} is for hire, under Crew.', { name: WINGMAN_GUESTS[hire].name() });
  const count = findsIn(campaign).filter(({ rumoured, seen, found }) => !rumoured && !seen && !found).length;
  if (count === 0) return undefined;
  return t('{count, plural, one {# rumour is} other {# rumours are}} going round.', { count });
}

function cabinetShelf(store: CampaignHudStore): Shelf<Order> {
  const [{ host }, campaign] = [store, store.read()];
  const { records, courses } = host.profile.value;
  const items = host.menus.cabinets.map(({ name, title, icon, cabinet }): Item => {
    const best = records[recordKey(name, courses[name] ?? 1)] ?? 0;
    return {
      text: cabinet?.blurb() ?? '',
      id: name,
      name: title(),
      short: title(),
      picture: { icon, colour: cabinet?.loungeTone },
      note: best > 0 ? formatCount(best) : t('No record'),
      stats: [statRow(t('Your best'), best), statRow(t('A new record pays'), CABINET_RECORD_PRIZE)],
      offers: [{ label: t('Play'), price: '', refusal: null, open: () => host.menus.choose(name) }],
    };
  });
  const lounge = LOUNGE_TEXT[worldAt(campaign.world).key];
  const text = t('{description} A new record on a cabinet earns {prize} salvage.', {
    description: lounge.description(),
    prize: CABINET_RECORD_PRIZE,
  });
  const overview = { ...overviewCard(lounge.name(), { icon: Joystick }, text), hint: describeCompany(campaign) };
  return { name: t('Games'), overview, items };
}

/** The crew's shelf waits until there is somebody on it. */
export function loungeShelves(store: CampaignHudStore): Shelf<Order>[] {
  const crew = hasFeature(store.read(), 'wingmen') ? crewShelves(store).filter(({ items }) => items.length > 0) : [];
  return [cabinetShelf(store), ...rumourShelves(store), ...crew];
}
