// The lounge's rumours: one for each of the world's finds.

import { t } from '@/engine/i18n/messages';
import { ring, sparkle } from '@/engine/ui/picture/effects';
import { glow, type Layer, type Picture } from '@/engine/ui/picture/picture';
import { model } from '@/engine/ui/picture/solids';
import { cache, derelict } from '@assets/sprites/3d/landmarks';
import { lancer } from '@assets/sprites/3d/raiders';
import { courier } from '@assets/sprites/3d/ships';
import { MIDDLE, raider, ship } from '@/space/shop/picture-cast';
import { statRow, type Offer, type Shelf } from '@/space/shop/shop-item';
import { FIND_KINDS } from '../../content/finds/ids';
import type { Order } from '../../sim/command';
import { findsIn, foundCount, type KnownFind } from '../../sim/discovery/queries';
import type { CampaignState } from '../../sim/state';
import { FIND_KIND_NAMES, findName, findTextOf } from '../../text/discovery/names';
import { countOutOf } from '../../text/names';
import { DISCOVERY_COLOUR } from '../../view/discovery/common-props';
import { relicKey } from '../../view/finds/anchorage/drawings';
import type { CampaignHudStore } from '../hud-store';
import { orderOffer, overviewCard, shelfOf, type Item } from '../shop/items';

const scene = (...layers: Layer[]): Picture => ({ tone: DISCOVERY_COLOUR, layers: [glow(MIDDLE, 55), ...layers] });
const RELIC_PICTURE = scene(model(relicKey, MIDDLE, 34, { heading: 60 }), sparkle([-22, 24], 12));

const PICTURES: Readonly<Record<KnownFind['kind'], Picture>> = {
  derelict: scene(model(derelict, MIDDLE, 42, { heading: 70 })),
  outlaw: scene(raider(MIDDLE, 40, 215, { as: lancer })),
  pilot: scene(ring(MIDDLE, 46), ship(MIDDLE, 30, 130, { as: courier, thrust: 0 })),
  pocket: scene(ring(MIDDLE, 46), ring(MIDDLE, 34), model(cache, MIDDLE, 22, { heading: 25 })),
  relic: RELIC_PICTURE,
  secret: RELIC_PICTURE,
};

function offersFor(campaign: CampaignState, find: KnownFind): Offer<Order>[] {
  if (find.found) return [];
  if (!find.rumoured && !find.seen)
    return [orderOffer(campaign, t('Buy a round'), { type: 'discovery', action: 'rumour', find: find.id })];
  const { x, y, radius } = find.seen ? find.place : find.rumour;
  return [orderOffer(campaign, t('Set a course'), { type: 'plot', x, y, radius: radius / 2 })];
}

function rumourItem(campaign: CampaignState, find: KnownFind): Item {
  const kind = FIND_KIND_NAMES[find.kind]();
  const known = find.rumoured || find.seen;
  return {
    id: find.id,
    name: find.seen ? findName(find.id) : kind,
    short: kind,
    picture: PICTURES[find.kind],
    text: (known && findTextOf(find)?.rumour()) || t('Someone here knows where to look, and has an empty glass.'),
    note: find.found ? t('Found') : known ? t('On chart') : t('Unheard'),
    mark: find.found ? 'owned' : undefined,
    stats: [],
    offers: offersFor(campaign, find),
  };
}

export function rumourShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  const finds = findsIn(campaign);
  if (finds.length === 0) return [];
  const found = statRow(t('Found here'), countOutOf(foundCount(campaign, campaign.world), FIND_KINDS.length));
  const text = t('A rumour puts a circle on your chart. Fly there, and follow the pink signal.');
  const journal: Offer<Order> = {
    label: t('Your finds'),
    price: '',
    refusal: null,
    open: () => store.openPanel('journal'),
  };
  const overview = { ...overviewCard(t('Rumours'), PICTURES.derelict, text, [found]), offers: [journal] };
  return [
    shelfOf(
      overview,
      finds.map((find) => rumourItem(campaign, find)),
    ),
  ];
}
