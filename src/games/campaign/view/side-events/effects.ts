// The bursts and sounds that the side events name.

import type { Sound } from '@assets/sounds/sound';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { flash, fragments, glows, halo, puffs, smoke, sparks } from '@/space/view/explosions';
import { RAY_SONGS, SIDE_EVENT_SOUNDS as SOUNDS } from '../../audio/side-event-sounds';
import type { Burst, Effect } from '../discovery/effect-builders';
import type { EncounterView } from '../discovery/encounter-view';
import { RAY_COLOUR } from './sky-props';

function effectOf(sound: Sound | null, ...bursts: Burst[]): Effect {
  return ({ audio, effects }, at) => {
    if (sound) audio.play(sound);
    for (const burst of bursts) burst(effects, at);
  };
}

function ring(colour: Colour, size: number): Burst {
  return (effects, at) => halo(effects, at, size, colour);
}

function spray(emit: typeof sparks, colour: Colour, count: number, size: number): Burst {
  return (effects, at) => emit(effects, at, colour, { count, size, speed: 200 + count * 9, seconds: 0.5 + count / 40 });
}

export const SIDE_EVENT_EFFECTS: NonNullable<EncounterView['effects']> = {
  takenAboard: effectOf(SOUNDS.takenAboard, ring(PALETTE.friend, 70)),
  bailedOut: effectOf(SOUNDS.bailedOut, ring(PALETTE.hostile, 90), spray(glows, PALETTE.white, 10, 6)),
  delivered: effectOf(SOUNDS.airlock, ring(PALETTE.health, 150)),
  coverBroken: effectOf(SOUNDS.tearing, spray(fragments, PALETTE.dust, 20, 10)),
  alarm: effectOf(SOUNDS.alarm, ring(PALETTE.hostile, 300)),
  prize: effectOf(SOUNDS.prize, spray(glows, PALETTE.goal, 26, 8)),
  cutting: effectOf(SOUNDS.cutting, spray(sparks, PALETTE.ore, 5, 3)),
  geyser: effectOf(SOUNDS.geyser, spray(smoke, PALETTE.stasis, 9, 40), spray(sparks, PALETTE.white, 18, 4)),
  cometBroke: effectOf(SOUNDS.iceBreaking, ring(PALETTE.stasis, 320), spray(fragments, PALETTE.stasis, 36, 14)),
  till: effectOf(SOUNDS.till, spray(glows, PALETTE.goal, 10, 6)),
  pinned: effectOf(SOUNDS.whistle, ring(PALETTE.stasis, 90)),
  bounty: effectOf(SOUNDS.till, ring(PALETTE.goal, 120)),
  crateHooked: effectOf(SOUNDS.crateHooked, ring(PALETTE.friend, 45)),
  crateStolen: effectOf(SOUNDS.crateStolen, ring(PALETTE.hostile, 60)),
  hookedOn: effectOf(SOUNDS.clank, spray(sparks, PALETTE.goal, 12, 4)),
  lineThrown: effectOf(SOUNDS.twang, ring(PALETTE.sand, 90)),
  straining: effectOf(SOUNDS.creak, spray(sparks, PALETTE.fire, 6, 3)),
  stalled: effectOf(SOUNDS.sputter, spray(smoke, PALETTE.dust, 10, 34)),
  rayDived: effectOf(null, ring(RAY_COLOUR, 80), spray(glows, RAY_COLOUR, 8, 8)),
  ...Object.fromEntries(RAY_SONGS.map((song, figure) => [`raySong${figure}`, effectOf(song, ring(RAY_COLOUR, 260))])),
  meteorBurst: effectOf(
    SOUNDS.meteorBurst,
    ring(PALETTE.fire, 62),
    spray(puffs, PALETTE.fire, 3, 26),
    spray(sparks, PALETTE.goal, 10, 3),
  ),
  stoneCaught: effectOf(SOUNDS.stoneCaught, ring(PALETTE.goal, 50)),
  barrierBroken: effectOf(
    SOUNDS.splinters,
    spray(fragments, PALETTE.white, 16, 9),
    spray(fragments, PALETTE.hostile, 16, 9),
  ),
  cardboardFell: effectOf(SOUNDS.flop, spray(fragments, PALETTE.sand, 8, 14)),
  horns: effectOf(SOUNDS.horns, ring(PALETTE.health, 160)),
  revving: effectOf(SOUNDS.revving),
  bumped: effectOf(SOUNDS.boing, ring(PALETTE.white, 80), spray(sparks, PALETTE.goal, 14, 4)),
  fallWon: effectOf(SOUNDS.bell, spray(glows, PALETTE.friend, 22, 8)),
  fallLost: effectOf(SOUNDS.groan, ring(PALETTE.hostile, 120)),
  snapshot: effectOf(SOUNDS.shutter, (effects, at) => flash(effects, at, 150, PALETTE.white)),
  delight: effectOf(SOUNDS.whoop, spray(glows, PALETTE.goal, 14, 7), spray(glows, PALETTE.emp, 14, 7)),
};
