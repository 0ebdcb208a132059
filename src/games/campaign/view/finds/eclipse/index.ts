import { PALETTE } from '@/engine/render/palette';
import { flash, glows, ripple } from '@/space/view/explosions';
import { drawShip } from '@/space/view/ships';
import { DANCE_CHIMES, ECLIPSE_SOUNDS as SOUNDS, NURSERY_BELLS } from '../../../audio/finds/eclipse-sounds';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import { haloAndSound } from '../../discovery/effect-builders';
import { ECLIPSE_DRAWINGS } from './drawings';
import { ECLIPSE_PROPS, HATCHLING_COLOUR } from './props';

export const ECLIPSE_VIEW: EncounterView = {
  drawings: { ...ECLIPSE_DRAWINGS, ...wingmanDrawings('wren'), ...wingmanDrawings('glim') },
  raiderNames: { nobody: { name: () => findName('eclipse.outlaw') } },
  props: ECLIPSE_PROPS,
  ships: { wrenInOrbit: (frame, ship) => drawShip(frame, { ...ship, model: 'wrenShip' }) },
  effects: {
    minuteEnds: haloAndSound(PALETTE.stasis, 520, SOUNDS.minuteEnds),
    unveiled: haloAndSound(PALETTE.emp, 160, SOUNDS.unveiled),
    veiled: haloAndSound(PALETTE.emp, 110, SOUNDS.veiled),
    canDropped: haloAndSound(PALETTE.goal, 60, SOUNDS.canDropped),
    canLost: haloAndSound(PALETTE.hostile, 70, SOUNDS.canLost),
    canCaught: haloAndSound(PALETTE.goal, 170, SOUNDS.canCaught),
    bobSlips: haloAndSound(PALETTE.hostile, 120, SOUNDS.bobSlips),
    stillOpens: haloAndSound(PALETTE.goal, 420, SOUNDS.stillOpens),
    eggKnocks: haloAndSound(HATCHLING_COLOUR, 260, SOUNDS.eggKnocks),
    hatches({ effects, audio }, at) {
      flash(effects, at, 380, HATCHLING_COLOUR);
      ripple(effects, at, 700, 1.4);
      glows(effects, at, HATCHLING_COLOUR, { count: 70, size: 10, speed: 620, seconds: 3.5 });
      audio.play(SOUNDS.hatches);
    },
    ...Object.fromEntries(
      DANCE_CHIMES.map((sound, note) => [`chime${note}`, haloAndSound(DISCOVERY_COLOUR, 110, sound)]),
    ),
    ...Object.fromEntries(
      NURSERY_BELLS.map((sound, bell) => [`bell${bell}`, haloAndSound(DISCOVERY_COLOUR, 110, sound)]),
    ),
  },
};
