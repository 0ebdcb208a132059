import type { FlightFeature } from '../flight-context';
import type { Hazards } from '../hazards';
import { cliffsFeature } from './cliffs';
import { driftFeature } from './drift';
import { flaresFeature } from './flares';
import { pylonsFeature } from './pylons';
import { radiationFeature } from './radiation';

/** One feature for each kind of hazard that a map has. */
export function hazardFeatures(hazards: Hazards): FlightFeature[] {
  const { gyres, holes, cliffs, fences, clouds, flareStart } = hazards;
  return [
    gyres.length + holes.length > 0 && driftFeature(hazards),
    cliffs.length > 0 && cliffsFeature(cliffs),
    fences.length > 0 && pylonsFeature(fences),
    clouds.length > 0 && radiationFeature(clouds),
    flareStart !== null && flaresFeature(hazards),
  ].filter((feature) => feature !== false);
}
