import type { Sound } from '@assets/sounds/sound';
import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { PALETTE } from '@/engine/render/palette';
import { RAY_STYLES } from '@/engine/render/weapon-beams';
import { drawFixture } from '@/space/view/crafts';
import { flash, glows, halo, ripple, smoke, sparks } from '@/space/view/explosions';
import { interpolatedCircle } from '@/space/view/flight-frame';
import { HUSH_SOUNDS, STORMGLASS_SOUNDS as SOUNDS } from '../../../audio/finds/stormglass-sounds';
import { STORMGLASS_FINDS } from '../../../content/finds/stormglass';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { haloAndSound, type Effect } from '../../discovery/effect-builders';
import * as drawings from './drawings';
import { EXCHANGE_PROPS } from './exchange-props';
import { STORMGLASS_PROPS, YARN_COLOUR } from './props';

const BOLT = { ...RAY_STYLES.arc, width: 11, seconds: 0.4 };
const LOOP_METRES = 160;

const hush =
  (sound: Sound): Effect =>
  ({ effects, audio }, at) => {
    for (const metres of [90, 200]) halo(effects, at, metres, DISCOVERY_COLOUR);
    glows(effects, at, PALETTE.stasis, { count: 20, size: 7, speed: 160, seconds: 1.6 });
    audio.play(sound);
  };

export const STORMGLASS_VIEW: EncounterView = {
  drawings,
  raiderNames: { grannyKnot: { name: () => findName('stormglass.outlaw') } },
  props: { ...EXCHANGE_PROPS, ...STORMGLASS_PROPS },
  ships: { stormKite: (frame, ship) => drawFixture(frame, { ...ship, ...interpolatedCircle(frame, ship) }) },
  effects: {
    switchThrown: haloAndSound(PALETTE.lightning, 60, SOUNDS.switchThrown),
    deckLit: haloAndSound(PALETTE.goal, 300, SOUNDS.deckLit),
    phoneRings: haloAndSound(PALETTE.goal, 180, SOUNDS.phoneRings),
    mastStrikes({ effects, audio }, at) {
      effects.rays.add(STORMGLASS_FINDS.places.derelict ?? at, at, BOLT);
      audio.play(SOUNDS.zap);
    },
    loopShuts({ effects, audio }, at) {
      for (let spoke = 0; spoke < 8; spoke++)
        effects.rays.add(offset(at, (TURN * spoke) / 8, LOOP_METRES), at, { ...BOLT, colour: YARN_COLOUR, width: 7 });
      halo(effects, at, LOOP_METRES, YARN_COLOUR);
      audio.play(SOUNDS.loopShuts);
    },
    unravels({ effects, audio }, at) {
      halo(effects, at, 170, PALETTE.friend);
      sparks(effects, at, YARN_COLOUR, { count: 40, size: 5, speed: 520, seconds: 1.1 });
      audio.play(SOUNDS.unravels);
    },
    boltEarthed: haloAndSound(PALETTE.friend, 110, SOUNDS.boltEarthed),
    boltStrikes({ effects, audio }, at) {
      flash(effects, at, 130, PALETTE.lightning);
      smoke(effects, at, PALETTE.dust, { count: 6, size: 30, speed: 120, seconds: 1.4 });
      audio.play(SOUNDS.thunderclap);
    },
    bottled: haloAndSound(PALETTE.stasis, 130, SOUNDS.bottled),
    jarKicks: haloAndSound(PALETTE.lightning, 60, SOUNDS.zap),
    uncorked({ effects, audio }, at) {
      for (let fork = 0; fork < 7; fork++) effects.rays.add(at, offset(at, (TURN * fork) / 7, 210), BOLT);
      smoke(effects, at, PALETTE.lightning, { count: 16, size: 70, speed: 520, seconds: 1.5 });
      audio.play(SOUNDS.uncorked);
    },
    skyBolt({ effects, audio }, at) {
      effects.rays.add(offset(at, 1.3, 420), at, BOLT);
      audio.play(SOUNDS.farThunder);
    },
    thunderclap({ effects, audio }, at) {
      ripple(effects, at, 260, 0.7);
      halo(effects, at, 120, PALETTE.hostile);
      audio.play(SOUNDS.thunderclap);
    },
    ...Object.fromEntries(HUSH_SOUNDS.map((sound, note) => [`hush${note}`, hush(sound)])),
  },
};
