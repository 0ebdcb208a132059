// The squads that keep each world's posts and raid its outposts. Each world brings in a kind or two of its own.

import type { Squad } from '@/space/content/raiders';
import type { WorldKey } from '@/space/content/worlds';

const pack = (...raiders: Squad['raiders']): Squad => ({ formation: 'pack', raiders });
const pincer = (...raiders: Squad['raiders']): Squad => ({ formation: 'pincer', raiders });

/** A world's first squad is its lightest, and keeps the posts nearest the station. Posts name rows, so add only at the end. */
export type PatrolPools = Readonly<Record<WorldKey, readonly Squad[]>>;

export const PATROLS: PatrolPools = {
  anchorage: [
    pack('chaser', 'chaser', 'chaser'),
    pincer('shooter', 'chaser', 'chaser', 'shooter'),
    pack('splitter', 'shooter', 'chaser'),
    pack('tank', 'chaser', 'chaser'),
  ],
  undertow: [
    pack('lancer', 'chaser', 'chaser'),
    pincer('lancer', 'lancer', 'shooter'),
    pack('bulwark', 'shooter', 'shooter'),
    pincer('splitter', 'splitter', 'lancer'),
  ],
  dustfall: [
    pack('dasher', 'shooter', 'chaser'),
    pincer('dasher', 'dasher', 'shooter', 'shooter'),
    pack('tank', 'mineLayer', 'shooter'),
    pack('mineLayer', 'chaser', 'chaser', 'chaser'),
  ],
  stormglass: [
    pack('mender', 'shooter', 'shooter', 'chaser'),
    pack('tank', 'mender', 'lancer'),
    pincer('dasher', 'dasher', 'splitter', 'shooter'),
    pack('carrier', 'shooter'),
  ],
  obsidian: [
    pack('marksman', 'chaser', 'chaser', 'shooter'),
    pack('bulwark', 'marksman', 'marksman'),
    pincer('tank', 'mineLayer', 'shooter', 'shooter'),
    pack('bulwark', 'bulwark', 'mender'),
  ],
  rime: [
    pack('carrier', 'shooter', 'chaser'),
    pincer('lancer', 'lancer', 'dasher', 'dasher'),
    pack('missileBoat', 'splitter', 'splitter'),
    pack('carrier', 'mender', 'marksman'),
  ],
  cinder: [
    pack('missileBoat', 'shooter', 'chaser', 'chaser'),
    pincer('missileBoat', 'missileBoat', 'dasher', 'lancer'),
    pack('tank', 'tank', 'mender', 'mineLayer'),
    pack('bulwark', 'marksman', 'splitter', 'shooter'),
  ],
  eclipse: [
    pincer('shooter', 'shooter', 'dasher', 'lancer'),
    pack('carrier', 'bulwark', 'mender', 'marksman'),
    pincer('missileBoat', 'tank', 'mineLayer', 'splitter', 'chaser'),
    pack('carrier', 'marksman', 'lancer', 'dasher'),
  ],
};
