import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import type { Ship } from '@/space/sim/state';
import type { FlightFrame } from '@/space/view/flight-frame';
import { ASTEROID_MODELS } from '@/space/view/places/place';
import { fragments, glows, halo, ripple, smoke, sparks } from '@/space/view/explosions';
import { DUSTFALL_SOUNDS, PAY_SHELL_SOUND } from '../../../audio/finds/dustfall-sounds';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { effectsOf, type Burst } from '../../discovery/effect-builders';
import { DIGGING_PROPS, DUNE, WATER } from './digging-props';
import { DUSTFALL_DRAWINGS } from './drawings';
import { TREASURE_PROPS } from './treasure-props';

/** Across the gallery. */
const BEAM_HEADING = 2.77;

const pictureRings: Burst = (effects, at) => halo(effects, at, 230, DISCOVERY_COLOUR);

/** A burst of sand and stones that reaches about so far. */
const sandBurst =
  (metres: number): Burst =>
  (effects, at) => {
    smoke(effects, at, PALETTE.sand, { count: metres / 10, size: metres * 0.7, speed: metres * 3.5, seconds: 1.3 });
    fragments(effects, at, DUNE, { count: metres / 5, size: 9, speed: metres * 5, seconds: 1.3 });
  };

function drawStone({ models }: FlightFrame, stone: Ship, tint: Tint): void {
  const form = ASTEROID_MODELS[Math.round(stone.heading / 2) % ASTEROID_MODELS.length] ?? 'asteroid';
  models.draw(form, poseAt({ ...stone, radius: stone.radius * 1.08 }, { heading: stone.heading }), tint);
}

export const DUSTFALL_VIEW: EncounterView = {
  drawings: DUSTFALL_DRAWINGS,
  raiderNames: { oldLug: { name: () => findName('dustfall.outlaw') } },
  looks: { payShell: { sound: PAY_SHELL_SOUND } },
  props: { ...DIGGING_PROPS, ...TREASURE_PROPS },
  ships: {
    /** Fallen rock, which lies on the gallery's old roof beam. */
    galleryBay(frame, bay) {
      drawStone(frame, bay, { colour: [0.9, 0.98, 1.2], amount: TINT_MULTIPLY });
      const beam = poseAt(
        { ...bay, radius: bay.radius * 1.25 },
        { heading: BEAM_HEADING + Math.sin(bay.heading) * 0.3, height: -20 },
      );
      frame.models.draw('pitTimber', beam, { colour: PALETTE.grit, amount: 0.7 });
    },
    vaultPlug(frame, plug) {
      drawStone(frame, plug, { colour: [1.15, 0.85, 1.1], amount: TINT_MULTIPLY });
      frame.sprites.ring({ ...plug, radius: plug.radius * 1.15 }, { width: 2, haze: 8 }).tint(DISCOVERY_COLOUR, 0.8);
    },
  },
  effects: effectsOf(DUSTFALL_SOUNDS, {
    dugUp: sandBurst(110),
    rainFalls: (to, at) => glows(to, at, WATER, { count: 60, size: 9, speed: 700, seconds: 2.6 }),
    towedOff: sandBurst(150),
    thump: (to, at) => smoke(to, at, PALETTE.sand, { count: 3, size: 26, speed: 170, seconds: 0.5 }),
    erupts: (to, at) => {
      sandBurst(120)(to, at);
      ripple(to, at, 200, 0.5);
    },
    clang: (to, at) => sparks(to, at, PALETTE.goal, { count: 36, size: 4, speed: 720, seconds: 0.9 }),
    withdraws: sandBurst(80),
    clodLands: sandBurst(45),
    knock: sandBurst(30),
    timberLifted: (to, at) => halo(to, at, 55, PALETTE.friend),
    timberSet: (to, at) => halo(to, at, 80, PALETTE.health),
    timberSnaps: (to, at) => fragments(to, at, PALETTE.sand, { count: 14, size: 8, speed: 460, seconds: 1 }),
    roofFalls: sandBurst(95),
    plugChips: sandBurst(45),
    plugCrumbles: sandBurst(100),
    payday: (to, at) => glows(to, at, PALETTE.goal, { count: 50, size: 8, speed: 560, seconds: 2 }),
    swept: (to, at) => smoke(to, at, PALETTE.sand, { count: 2, size: 30, speed: 190, seconds: 0.6 }),
    devilBursts: sandBurst(60),
    cylinderTurns: sandBurst(220),
    ...Object.fromEntries([0, 1, 2].map((bar) => [`bar${bar}`, pictureRings])),
  }),
};
