// The chart's marks for what a world's map holds, where the fog has lifted.

import * as icons from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';
import { worldText } from '@/space/text/worlds';
import type { Site } from '../../content/map-layers';
import { ARRIVAL_METRES } from '../../sim/autopilot';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { currentMap } from '../../sim/world/current-map';
import { CACHE_OPEN_METRES, isCharted } from '../../sim/world/exploration';
import { JUMP_RANGE_METRES, unmetGateNeeds } from '../../sim/world/gates';
import { isPatrolPostActive } from '../../sim/world/patrols-and-raids';
import { circuitOf } from '../../sim/world/ring-race';
import { remainingBySite } from '../../sim/world/rock-streaming';
import { DOCKING_ZONE } from '../../sim/world/station';
import { goodName } from '../../text/names';
import { describeWorld, listNeeds } from '../../text/places';
import type { ChartMark } from './mark';

type Appearance = Omit<ChartMark, 'x' | 'y' | 'radius' | 'kind'>;

const ARRIVAL_METRES_BY_SITE: Partial<Record<Site['kind'], number>> = {
  station: DOCKING_ZONE.radius - 80,
  gate: JUMP_RANGE_METRES / 2,
  cache: CACHE_OPEN_METRES / 2,
  beacon: 35,
  field: 100,
};

function gateAppearance(campaign: CampaignState, to: number): Appearance {
  const [world, needs] = [worldName(to), unmetGateNeeds(campaign, to)];
  const gate = { name: t('Gate to {world}', { world }), label: world };
  if (needs.length === 0) return { ...gate, icon: icons.DoorOpen, text: describeWorld(campaign, to) };
  return { ...gate, icon: icons.Lock, text: t('It needs {needs}.', { needs: listNeeds(needs) }) };
}

/** A wreck, a cache or a patrol that has no more to give has no mark. */
function siteAppearance(campaign: CampaignState, site: Site, left: number): Appearance | false {
  const { world } = campaign;
  const { caches, beacons } = worldRecordOf(campaign);
  const stops = t('The autopilot stops at its edge.');
  switch (site.kind) {
    case 'station':
      return { icon: icons.Anchor, name: worldText(world).station(), text: describeWorld(campaign, world) };
    case 'gate':
      return gateAppearance(campaign, site.to);
    case 'field': {
      const field = { icon: icons.Pickaxe, name: t('{good} field', { good: goodName(site.good) }) };
      if (left > 0) return { ...field, text: t('{left, number} left to mine.', { left }) };
      return { ...field, text: t('Mined out, but an outpost can still work it.'), state: 'done' };
    }
    case 'wreck':
      return left > 0 && { icon: icons.Unplug, name: t('Wreck'), text: t('Shoot it for its salvage.') };
    case 'cache':
      return caches[site.id] !== 0 && { icon: icons.Package, name: t('Cache'), text: t('Fly over it to take it.') };
    case 'cloud': {
      const name = caches[site.id] === 0 ? t('Radiation') : t('Radiation, round a rich cache');
      return { icon: icons.Biohazard, name, text: stops };
    }
    case 'beacon':
      return beacons.includes(site.id)
        ? { icon: icons.RadioTower, name: t('Lit beacon'), text: t('You lit it.'), state: 'lit' }
        : { icon: icons.RadioTower, name: t('Unlit beacon'), text: t('Fly through it to lift the fog round it.') };
    case 'hole':
      return { icon: icons.CircleDot, name: t('Black hole'), text: stops };
    case 'post': {
      const text = t('They attack when you come near.');
      return isPatrolPostActive(campaign, site) && { icon: icons.Skull, name: t('Raider patrol'), text };
    }
  }
}

function raceMarks(campaign: CampaignState): ChartMark[] {
  const [[start], record] = [circuitOf(campaign.world), worldRecordOf(campaign)];
  if (!start || !isCharted(record, campaign.world, start)) return [];
  const text = record.raceWon ? t('You have won it.') : t('Two laps of the station. A first win pays extra.');
  const place = { x: start.x, y: start.y, radius: start.radius / 2 };
  return [
    {
      ...place,
      kind: 'race',
      icon: icons.Flag,
      name: t('Ring race'),
      text,
      state: record.raceWon ? 'done' : undefined,
    },
  ];
}

/** Gates and the station are known from the start. */
export function siteMarksOf(campaign: CampaignState): ChartMark[] {
  const record = worldRecordOf(campaign);
  const left = remainingBySite(campaign);
  const sites = currentMap(campaign).sites.flatMap((site): ChartMark | [] => {
    const { x, y, kind } = site;
    const known = kind === 'gate' || kind === 'station' || isCharted(record, campaign.world, site);
    const look = known && siteAppearance(campaign, site, left.get(site.id) ?? 0);
    return look ? { ...look, x, y, kind, radius: ARRIVAL_METRES_BY_SITE[kind] ?? ARRIVAL_METRES } : [];
  });
  return [...sites, ...raceMarks(campaign)];
}
