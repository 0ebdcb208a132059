import { PALETTE } from '@/engine/render/palette';
import { drawFixture } from '@/space/view/crafts';
import { fragments, glows, rings, smoke, sparks } from '@/space/view/explosions';
import { RIME_SOUNDS } from '../../../audio/finds/rime-sounds';
import { findName } from '../../../text/discovery/names';
import type { EncounterView } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import { burstWith, soundOnly } from '../../discovery/effect-builders';
import { RIME_DRAWINGS } from './drawings';
import { ICE, ICE_PROPS } from './ice-props';
import { PETAL, SNOW_PROPS } from './snow-props';

const SHARDS = { count: 18, size: 9, speed: 340, seconds: 1 };
const SPRAY = { count: 6, size: 3, speed: 260, seconds: 0.5 };

export const RIME_VIEW: EncounterView = {
  drawings: { ...RIME_DRAWINGS, ...wingmanDrawings('edda') },
  raiderNames: { grandmother: { name: () => findName('rime.outlaw') } },
  props: { ...ICE_PROPS, ...SNOW_PROPS },
  ships: { grandmotherSeated: (frame, ship) => drawFixture(frame, { ...ship, model: 'grandmother' }) },
  effects: {
    steam: burstWith(smoke, PALETTE.white, { count: 2, size: 34, speed: 130, seconds: 1 }, RIME_SOUNDS.steam),
    windowClear: burstWith(fragments, ICE, SHARDS, RIME_SOUNDS.windowClear),
    arkWakes: burstWith(glows, PETAL, { count: 50, size: 9, speed: 480, seconds: 2.4 }, RIME_SOUNDS.arkWakes),
    windfall: burstWith(glows, PALETTE.health, { count: 14, size: 7, speed: 180, seconds: 0.9 }, RIME_SOUNDS.windfall),
    hum: soundOnly(RIME_SOUNDS.hum),
    creak: soundOnly(RIME_SOUNDS.creak),
    glare: burstWith(rings, PALETTE.hostile, { count: 1, size: 260, seconds: 0.4 }, RIME_SOUNDS.glare),
    chilled: burstWith(sparks, PALETTE.stasis, { count: 36, size: 4, speed: 460, seconds: 0.7 }, RIME_SOUNDS.chilled),
    statueFreed: burstWith(fragments, ICE, SHARDS, RIME_SOUNDS.statueFreed),
    gust: soundOnly(RIME_SOUNDS.gust),
    snowLifts: burstWith(
      glows,
      PALETTE.white,
      { count: 70, size: 12, speed: 900, seconds: 1.8 },
      RIME_SOUNDS.snowLifts,
    ),
    stoneTaken: burstWith(sparks, ICE, SPRAY, RIME_SOUNDS.stoneTaken),
    brush: burstWith(sparks, PALETTE.white, SPRAY, RIME_SOUNDS.brush),
    onTheMark: burstWith(rings, PALETTE.goal, { count: 1, size: 150, seconds: 0.7 }, RIME_SOUNDS.onTheMark),
    stoneLost: burstWith(smoke, ICE, { count: 5, size: 30, speed: 90, seconds: 0.8 }, RIME_SOUNDS.stoneLost),
    blade: burstWith(sparks, PALETTE.white, SPRAY, RIME_SOUNDS.blade),
    skid: burstWith(smoke, PALETTE.white, { count: 4, size: 26, speed: 160, seconds: 0.6 }, RIME_SOUNDS.skid),
    iceCut: burstWith(fragments, ICE, SHARDS, RIME_SOUNDS.iceCut),
    icicleLands: burstWith(fragments, ICE, SHARDS, RIME_SOUNDS.icicleLands),
    blockSplits: burstWith(fragments, ICE, { count: 44, size: 18, speed: 560, seconds: 1.8 }, RIME_SOUNDS.blockSplits),
  },
};
