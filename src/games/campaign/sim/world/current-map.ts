// A world's map as a ruleset has it: the original map, with that ruleset's layers on top. It is never saved.

import { createDice } from '@/engine/sim/dice';
import { memoised } from '@/engine/sim/memoise';
import { gravityWellOf } from '@/space/sim/currents';
import type { MapLayer, Site, SiteOf } from '../../content/map-layers';
import { RULESETS, type RulesetId } from '../../content/rulesets';
import { FIRST_ROCK_ID, originalMap, originalRocks, type WorldMap } from './map';
import { cloudOf, holesAmong, rocksOfSite, toMapRock, type MapRock } from './map-parts';

/** A campaign's state is one of these, and so is a job attempt. */
export interface MapKey {
  ruleset: RulesetId;
  world: number;
}

interface LayeredMap extends WorldMap {
  added: Pick<WorldMap, 'sites'> & { rocks: readonly MapRock[] };
}

function rocksOfLayer({ sites, rocks, seed, firstRockId }: MapLayer): MapRock[] {
  const dice = createDice(seed);
  const specs = [...sites.flatMap((site) => rocksOfSite(dice, site)), ...rocks];
  return specs.map((rock, index) => toMapRock(rock, firstRockId + index));
}

function layMap(ruleset: RulesetId, world: number): LayeredMap {
  const original = originalMap(world);
  const layers = RULESETS[ruleset].mapLayers.filter((layer) => layer.world === world);
  const [sites, rocks] = [layers.flatMap((layer) => layer.sites), layers.flatMap(rocksOfLayer)];
  const [holes, clouds] = [holesAmong(sites), sites.filter(({ kind }) => kind === 'cloud')];
  const wells = holes.map(gravityWellOf);
  return {
    sites: [...original.sites, ...sites],
    fixtures: [...original.fixtures, ...rocks],
    hazards: {
      ...original.hazards,
      holes: [...original.hazards.holes, ...holes],
      clouds: [...original.hazards.clouds, ...clouds.map(cloudOf)],
    },
    wells: [...original.wells, ...wells],
    dangers: [...original.dangers, ...wells, ...clouds],
    added: { sites, rocks },
  };
}

const mapsUnder = memoised((ruleset: RulesetId) => memoised((world) => layMap(ruleset, world)));

export function currentMap({ ruleset, world }: MapKey): LayeredMap {
  return mapsUnder(ruleset)(world);
}

export function sitesOfKind<Kind extends Site['kind']>(key: MapKey, kind: Kind): SiteOf<Kind>[] {
  return currentMap(key).sites.filter((site): site is SiteOf<Kind> => site.kind === kind);
}

export function currentRocks(key: MapKey): readonly MapRock[] {
  const { rocks } = currentMap(key).added;
  return rocks.length > 0 ? [...originalRocks(key.world), ...rocks] : originalRocks(key.world);
}

export function mapRock(key: MapKey, id: number): MapRock | undefined {
  return originalRocks(key.world)[id - FIRST_ROCK_ID] ?? currentMap(key).added.rocks.find((rock) => rock.id === id);
}
