import { boom, notes } from '@assets/sounds/layer-builders';
import { PALETTE } from '@/engine/render/palette';
import { drawFixture } from '@/space/view/crafts';
import { explode, flash, fragments, glows, rings, ripple, smoke, sparks } from '@/space/view/explosions';
import { outcomeOf } from '../../../sim/discovery/queries';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { burstWith, soundOnly } from '../painter-helpers';
import * as drawings from './drawings';
import { FIRE_PROPS, MOLTEN, SOOT } from './fire-props';
import { LIGHT_PROPS, SUNLIGHT } from './light-props';

const SPLASH = { count: 10, size: 4, speed: 300, seconds: 0.5 };
const SHOWER = { count: 40, size: 4.5, speed: 720, seconds: 0.9 };
const STEAM = { count: 12, size: 60, speed: 260, seconds: 1.8 };
const COLD = { colour: SOOT, amount: 0.5 } as const;

// oxfmt-ignore
export const CINDER_VIEW: EncounterView = {
  drawings,
  raiderNames: { salPetre: { name: () => findName('cinder.outlaw') } },
  props: { ...FIRE_PROPS, ...LIGHT_PROPS },
  ships: {
    foundryShip: (frame, ship, campaign) => drawFixture(frame, ship, outcomeOf(campaign, 'cinder.derelict') ? COLD : undefined),
  },
  effects: {
    spit: burstWith(sparks, MOLTEN, SPLASH, [{ wave: 'sine', from: 90, to: 260, seconds: 0.12, gain: 0.14 }]),
    dropCaught: burstWith(glows, MOLTEN, SPLASH, [{ wave: 'triangle', from: 520, to: 1040, seconds: 0.12, gain: 0.12 }]),
    dropLost: burstWith(sparks, PALETTE.fire, SPLASH, [{ wave: 'hiss', from: 3000, to: 1200, seconds: 0.2, gain: 0.07 }]),
    slagLands: burstWith(fragments, SOOT, { ...SPLASH, size: 10 }, [{ wave: 'rumble', from: 600, to: 90, seconds: 0.3, gain: 0.28 }]),
    cast: burstWith(smoke, PALETTE.white, STEAM, [{ wave: 'hiss', from: 5000, to: 1500, seconds: 1.2, gain: 0.14 }]),
    toll: burstWith(rings, MOLTEN, { count: 1, size: 260, seconds: 1.6 }, notes('sine', [108, 216, 257, 324, 540], { step: 0, ring: 2.6, gain: 0.09 })),
    toss: burstWith(glows, DISCOVERY_COLOUR, SPLASH, [{ wave: 'sine', from: 400, to: 1500, seconds: 0.28, gain: 0.12 }]),
    tick: soundOnly([{ wave: 'square', from: 1500, seconds: 0.03, gain: 0.05 }]),
    bombBursts({ effects, audio }, at) {
      explode(effects, at, 46, DISCOVERY_COLOUR);
      for (const colour of [DISCOVERY_COLOUR, PALETTE.friend, PALETTE.health]) glows(effects, at, colour, { count: 16, size: 7, speed: 640, seconds: 1.6 });
      audio.play({ layers: [...boom(0.9, 0.34), { wave: 'sawtooth', from: 440, to: 560, seconds: 0.5, gain: 0.06, delay: 0.45 }] });
    },
    parasolUp: burstWith(glows, PALETTE.friend, SPLASH, [{ wave: 'rumble', from: 300, to: 1400, seconds: 0.14, gain: 0.26 }, ...notes('triangle', [659, 880], { step: 0.1, ring: 0.3, gain: 0.08 })]),
    sunUp: burstWith(rings, SUNLIGHT, { count: 1, size: 150, seconds: 0.5 }, [{ wave: 'sawtooth', from: 220, to: 440, seconds: 0.4, gain: 0.06, attack: 0.1 }]),
    sizzle: burstWith(smoke, PALETTE.dust, { count: 2, size: 24, speed: 80, seconds: 0.9 }, [{ wave: 'hiss', from: 6500, seconds: 0.4, gain: 0.05 }]),
    prismLifted: burstWith(glows, PALETTE.stasis, SPLASH, notes('sine', [1175, 1568], { step: 0.06, ring: 0.4, gain: 0.09 })),
    prismSet: burstWith(glows, PALETTE.stasis, SPLASH, notes('sine', [1568, 1175], { step: 0.06, ring: 0.4, gain: 0.09 })),
    sealMelts: burstWith(fragments, PALETTE.bolt, { ...SPLASH, size: 9, seconds: 1.2 }, notes('sine', [700, 520, 390, 260], { step: 0.09, ring: 0.12, gain: 0.13 })),
    greatSealBursts({ effects, audio }, at) {
      flash(effects, at, 360, SUNLIGHT);
      ripple(effects, at, 520, 1.2);
      fragments(effects, at, PALETTE.bolt, { count: 40, size: 13, speed: 620, seconds: 1.8 });
      audio.play({ layers: [...boom(1.2, 0.3), { wave: 'sawtooth', from: 110, to: 880, seconds: 1, gain: 0.08 }] });
    },
    bellows: burstWith(sparks, PALETTE.fire, SPLASH, [{ wave: 'rumble', from: 250, to: 700, seconds: 0.35, gain: 0.14, attack: 0.15 }]),
    hotEnough: burstWith(rings, MOLTEN, { count: 1, size: 110, seconds: 0.4 }, notes('sine', [1319], { step: 0, ring: 0.5, gain: 0.12 })),
    struck: burstWith(sparks, MOLTEN, SHOWER, [...notes('triangle', [880, 1370, 2210], { step: 0, ring: 0.7, gain: 0.09 }), ...boom(0.2, 0.16)]),
    clang: burstWith(sparks, PALETTE.dust, SPLASH, notes('square', [180, 247], { step: 0, ring: 0.14, gain: 0.06 })),
    melted: burstWith(glows, PALETTE.white, SPLASH, [{ wave: 'sine', from: 900, to: 120, seconds: 0.7, gain: 0.13 }]),
    cracked: burstWith(fragments, MOLTEN, SPLASH, [{ wave: 'square', from: 2400, to: 300, seconds: 0.12, gain: 0.1 }]),
    quenched: burstWith(smoke, PALETTE.white, STEAM, [{ wave: 'hiss', from: 7000, to: 2200, seconds: 1.6, gain: 0.18 }]),
  },
};
