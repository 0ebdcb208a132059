import { boom, notes } from '@assets/sounds/layer-builders';
import { PALETTE } from '@/engine/render/palette';
import { drawFixture } from '@/space/view/crafts';
import { fragments, glows, rings, smoke, sparks } from '@/space/view/explosions';
import { findName } from '../../../text/discovery/names';
import type { EncounterView } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import { burstWith, soundOnly } from '../painter-helpers';
import * as drawings from './drawings';
import { ICE, ICE_PROPS } from './ice-props';
import { PETAL, SNOW_PROPS } from './snow-props';

const SHARDS = { count: 18, size: 9, speed: 340, seconds: 1 };
const SPRAY = { count: 6, size: 3, speed: 260, seconds: 0.5 };
const TINKLE = notes('triangle', [2637, 2093, 3136, 2349], { step: 0.04, ring: 0.25, gain: 0.06 });

// oxfmt-ignore
export const RIME_VIEW: EncounterView = {
  drawings: { ...drawings, ...wingmanDrawings('edda') },
  raiderNames: { grandmother: { name: () => findName('rime.outlaw') } },
  props: { ...ICE_PROPS, ...SNOW_PROPS },
  ships: { grandmotherSeated: (frame, ship) => drawFixture(frame, { ...ship, model: 'grandmother' }) },
  effects: {
    steam: burstWith(smoke, PALETTE.white, { count: 2, size: 34, speed: 130, seconds: 1 }, [{ wave: 'hiss', from: 5200, to: 3800, seconds: 0.25, gain: 0.06 }]),
    windowClear: burstWith(fragments, ICE, SHARDS, TINKLE),
    arkWakes: burstWith(glows, PETAL, { count: 50, size: 9, speed: 480, seconds: 2.4 }, notes('triangle', [392, 494, 587, 740, 880], { step: 0.16, ring: 1, gain: 0.1 })),
    windfall: burstWith(glows, PALETTE.health, { count: 14, size: 7, speed: 180, seconds: 0.9 }, notes('sine', [330, 659], { step: 0.08, ring: 0.25, gain: 0.14 })),
    hum: soundOnly(notes('triangle', [392, 330, 440, 392, 330], { step: 0.2, ring: 0.24, gain: 0.08 })),
    creak: soundOnly([{ wave: 'sawtooth', from: 110, to: 330, seconds: 0.6, gain: 0.11, attack: 0.15 }]),
    glare: burstWith(rings, PALETTE.hostile, { count: 1, size: 260, seconds: 0.4 }, notes('square', [880, 932], { step: 0, ring: 0.3, gain: 0.04 })),
    chilled: burstWith(sparks, PALETTE.stasis, { count: 36, size: 4, speed: 460, seconds: 0.7 }, [{ wave: 'triangle', from: 2400, to: 300, seconds: 0.5, gain: 0.12 }]),
    statueFreed: burstWith(fragments, ICE, SHARDS, [...TINKLE, { wave: 'sawtooth', from: 120, to: 700, seconds: 0.5, gain: 0.05, delay: 0.15 }]),
    gust: soundOnly([{ wave: 'hiss', from: 500, to: 1300, seconds: 3, gain: 0.1, attack: 1.4 }]),
    snowLifts: burstWith(glows, PALETTE.white, { count: 70, size: 12, speed: 900, seconds: 1.8 }, notes('sine', [1319, 1047, 1319, 1047], { step: 0.18, ring: 0.25, gain: 0.08 })),
    stoneTaken: burstWith(sparks, ICE, SPRAY, [{ wave: 'rumble', from: 300, to: 140, seconds: 1.6, gain: 0.3 }]),
    brush: burstWith(sparks, PALETTE.white, SPRAY, [{ wave: 'hiss', from: 2200, to: 4200, seconds: 0.11, gain: 0.1 }]),
    onTheMark: burstWith(rings, PALETTE.goal, { count: 1, size: 150, seconds: 0.7 }, notes('triangle', [147, 587, 880], { step: 0.1, ring: 0.5, gain: 0.14 })),
    stoneLost: burstWith(smoke, ICE, { count: 5, size: 30, speed: 90, seconds: 0.8 }, [{ wave: 'sine', from: 420, to: 110, seconds: 0.3, gain: 0.14 }]),
    blade: burstWith(sparks, PALETTE.white, SPRAY, [{ wave: 'hiss', from: 6200, to: 5200, seconds: 0.14, gain: 0.07 }]),
    skid: burstWith(smoke, PALETTE.white, { count: 4, size: 26, speed: 160, seconds: 0.6 }, [{ wave: 'hiss', from: 4200, to: 700, seconds: 0.35, gain: 0.14 }]),
    iceCut: burstWith(fragments, ICE, SHARDS, [{ wave: 'sine', from: 2200, to: 180, seconds: 0.45, gain: 0.13 }]),
    icicleLands: burstWith(fragments, ICE, SHARDS, [...TINKLE, { wave: 'rumble', from: 900, to: 150, seconds: 0.2, gain: 0.2 }]),
    blockSplits: burstWith(fragments, ICE, { count: 44, size: 18, speed: 560, seconds: 1.8 }, [...boom(0.8, 0.2), ...TINKLE]),
  },
};
