import { PALETTE } from '@/engine/render/palette';
import { flash, fragments, glows, ripple, smoke } from '@/space/view/explosions';
import { drawShip } from '@/space/view/ships';
import { OBSIDIAN_SOUNDS as SOUNDS, TOOTH_SOUNDS } from '../../../audio/finds/obsidian-sounds';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import { haloAndSound } from '../../discovery/effect-builders';
import { DESERTER_PROPS } from './deserter-props';
import { OBSIDIAN_DRAWINGS } from './drawings';
import { HULK_PROPS } from './hulk-props';
import { OBSIDIAN_PROPS } from './props';

export const OBSIDIAN_VIEW: EncounterView = {
  drawings: { ...OBSIDIAN_DRAWINGS, ...wingmanDrawings('corvin') },
  raiderNames: { handsomeJasper: { name: () => findName('obsidian.outlaw') } },
  props: { ...HULK_PROPS, ...DESERTER_PROPS, ...OBSIDIAN_PROPS },
  ships: { corvinInHiding: (frame, ship) => drawShip(frame, { ...ship, model: 'corvinShip' }) },
  effects: {
    whistle: haloAndSound(PALETTE.hostile, 130, SOUNDS.whistle),
    keyLifted: haloAndSound(PALETTE.goal, 80, SOUNDS.keyLifted),
    cageOpens: haloAndSound(PALETTE.goal, 160, SOUNDS.cageOpens),
    mirrorsTurn: haloAndSound(PALETTE.stasis, 170, SOUNDS.mirrorsTurn),
    mirrorBreaks({ effects, audio }, at) {
      flash(effects, at, 120, PALETTE.stasis);
      fragments(effects, at, PALETTE.stasis, { count: 26, size: 9, speed: 480, seconds: 1.3 });
      audio.play(SOUNDS.mirrorBreaks);
    },
    beamFired: haloAndSound(PALETTE.bolt, 80, SOUNDS.beamFired),
    lightNotices: haloAndSound(PALETTE.hostile, 80, SOUNDS.lightNotices),
    coverReached: haloAndSound(PALETTE.friend, 120, SOUNDS.coverReached),
    ballastAboard: haloAndSound(DISCOVERY_COLOUR, 70, SOUNDS.ballastAboard),
    feebleBlow: haloAndSound(PALETTE.dust, 50, SOUNDS.feebleBlow),
    wallFalls({ effects, audio }, at) {
      ripple(effects, at, 420, 1);
      smoke(effects, at, PALETTE.dust, { count: 12, size: 70, speed: 420, seconds: 1.4 });
      fragments(effects, at, effects.look.rock, { count: 26, size: 16, speed: 560, seconds: 1.8 });
      glows(effects, at, PALETTE.goal, { count: 40, size: 7, speed: 620, seconds: 2 });
      audio.play(SOUNDS.wallFalls);
    },
    sourNote: haloAndSound(PALETTE.hostile, 70, SOUNDS.sourNote),
    combRun: haloAndSound(DISCOVERY_COLOUR, 280, SOUNDS.combRun),
    ...Object.fromEntries(
      TOOTH_SOUNDS.map((sound, tooth) => [`tooth${tooth}`, haloAndSound(DISCOVERY_COLOUR, 90, sound)]),
    ),
  },
};
