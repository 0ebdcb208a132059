import type { StationPhrase } from '../../sim/stations/state';

export function describeStationPhrase(phrase: StationPhrase): string {
  return phrase.id;
}
