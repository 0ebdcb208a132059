import { PALETTE } from '@/engine/render/palette';
import { drawFixture } from '@/space/view/crafts';
import { explode, flash, fragments, glows, rings, ripple, smoke, sparks } from '@/space/view/explosions';
import { CINDER_SOUNDS } from '../../../audio/finds/cinder-sounds';
import { outcomeOf } from '../../../sim/discovery/queries';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { burstWith, soundOnly } from '../../discovery/effect-builders';
import * as drawings from './drawings';
import { FIRE_PROPS, MOLTEN, SOOT } from './fire-props';
import { LIGHT_PROPS, SUNLIGHT } from './light-props';

const SPLASH = { count: 10, size: 4, speed: 300, seconds: 0.5 };
const SHOWER = { count: 40, size: 4.5, speed: 720, seconds: 0.9 };
const STEAM = { count: 12, size: 60, speed: 260, seconds: 1.8 };
const COLD = { colour: SOOT, amount: 0.5 } as const;

export const CINDER_VIEW: EncounterView = {
  drawings,
  raiderNames: { salPetre: { name: () => findName('cinder.outlaw') } },
  props: { ...FIRE_PROPS, ...LIGHT_PROPS },
  ships: {
    foundryShip: (frame, ship, campaign) =>
      drawFixture(frame, ship, outcomeOf(campaign, 'cinder.derelict') ? COLD : undefined),
  },
  effects: {
    spit: burstWith(sparks, MOLTEN, SPLASH, CINDER_SOUNDS.spit),
    dropCaught: burstWith(glows, MOLTEN, SPLASH, CINDER_SOUNDS.dropCaught),
    dropLost: burstWith(sparks, PALETTE.fire, SPLASH, CINDER_SOUNDS.dropLost),
    slagLands: burstWith(fragments, SOOT, { ...SPLASH, size: 10 }, CINDER_SOUNDS.slagLands),
    cast: burstWith(smoke, PALETTE.white, STEAM, CINDER_SOUNDS.cast),
    toll: burstWith(rings, MOLTEN, { count: 1, size: 260, seconds: 1.6 }, CINDER_SOUNDS.toll),
    toss: burstWith(glows, DISCOVERY_COLOUR, SPLASH, CINDER_SOUNDS.toss),
    tick: soundOnly(CINDER_SOUNDS.tick),
    bombBursts({ effects, audio }, at) {
      explode(effects, at, 46, DISCOVERY_COLOUR);
      for (const colour of [DISCOVERY_COLOUR, PALETTE.friend, PALETTE.health])
        glows(effects, at, colour, { count: 16, size: 7, speed: 640, seconds: 1.6 });
      audio.play(CINDER_SOUNDS.bombBursts);
    },
    parasolUp: burstWith(glows, PALETTE.friend, SPLASH, CINDER_SOUNDS.parasolUp),
    sunUp: burstWith(rings, SUNLIGHT, { count: 1, size: 150, seconds: 0.5 }, CINDER_SOUNDS.sunUp),
    sizzle: burstWith(smoke, PALETTE.dust, { count: 2, size: 24, speed: 80, seconds: 0.9 }, CINDER_SOUNDS.sizzle),
    prismLifted: burstWith(glows, PALETTE.stasis, SPLASH, CINDER_SOUNDS.prismLifted),
    prismSet: burstWith(glows, PALETTE.stasis, SPLASH, CINDER_SOUNDS.prismSet),
    sealMelts: burstWith(fragments, PALETTE.bolt, { ...SPLASH, size: 9, seconds: 1.2 }, CINDER_SOUNDS.sealMelts),
    greatSealBursts({ effects, audio }, at) {
      flash(effects, at, 360, SUNLIGHT);
      ripple(effects, at, 520, 1.2);
      fragments(effects, at, PALETTE.bolt, { count: 40, size: 13, speed: 620, seconds: 1.8 });
      audio.play(CINDER_SOUNDS.greatSealBursts);
    },
    bellows: burstWith(sparks, PALETTE.fire, SPLASH, CINDER_SOUNDS.bellows),
    hotEnough: burstWith(rings, MOLTEN, { count: 1, size: 110, seconds: 0.4 }, CINDER_SOUNDS.hotEnough),
    struck: burstWith(sparks, MOLTEN, SHOWER, CINDER_SOUNDS.struck),
    clang: burstWith(sparks, PALETTE.dust, SPLASH, CINDER_SOUNDS.clang),
    melted: burstWith(glows, PALETTE.white, SPLASH, CINDER_SOUNDS.melted),
    cracked: burstWith(fragments, MOLTEN, SPLASH, CINDER_SOUNDS.cracked),
    quenched: burstWith(smoke, PALETTE.white, STEAM, CINDER_SOUNDS.quenched),
  },
};
