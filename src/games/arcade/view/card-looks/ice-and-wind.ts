// The looks of the storm's ice and wind. Ice is drawn in slivers, since a round stone would be taken for a hostile shot.

import { varied } from '@assets/sounds/layer-builders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT, type Sprites } from '@/engine/render/sprites';
import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import type { Shot } from '@/space/sim/state';
import { sparks } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { STORM_CARDS } from '../../content/cards/storm';
import { BLIZZARD, eyeShare } from '../../sim/card-effects/ice-and-wind';
import { reachFromShip } from '../../sim/card-effects/strikes';
import { statFactor } from '../../sim/modifiers';
import type { CardFrame, CardLooks } from './card-look';
import { scatter } from './scatter';
import { fadeOf, shipIn, UNANNOUNCED } from './strokes';

const ICE: Colour = [0.55, 0.82, 1];
const SNOW: Colour = [0.5, 0.8, 1.15];
const WIND: Colour = [0.6, 0.85, 0.85];
const GUST_STREAKS = 15;
const EYE_STREAKS = 9;
const FROST_FLAKES = 7;
/** For each arm of the blizzard. */
const ARM = { mists: 11, streaks: 40, flakes: 8 };

const TINKLE = varied(0.3, [{ wave: 'sine', from: 3300, to: 2500, seconds: 0.07, gain: 0.035 }]);
const WHOOSH = varied(0.1, [{ wave: 'hiss', from: 500, to: 1900, seconds: 0.45, gain: 0.2, attack: 0.08 }]);
const HOWL = varied(0.25, [
  { wave: 'hiss', from: 900, to: 2400, seconds: 0.6, gain: 0.05, attack: 0.2 },
  { wave: 'sine', from: 2640, seconds: 0.16, gain: 0.025 },
]);

function drawSnowflake(sprites: Sprites, flake: Circle, spin: number, alpha: number): void {
  for (let spoke = 0; spoke < 3; spoke++) {
    const angle = spin + (spoke * TURN) / 6;
    sprites
      .beam(offset(flake, angle, flake.radius), offset(flake, angle, -flake.radius), 2.6)
      .tint(PALETTE.white, alpha);
  }
  sprites.ring({ ...flake, radius: flake.radius * 0.55 }, { width: 1.4 }).tint(ICE, alpha * 0.7);
}

function drawSliver({ sprites }: FlightFrame, shot: Shot, at: Point, size: number): void {
  const angle = Math.atan2(shot.vy, shot.vx);
  sprites.beam(at, offset(at, angle, -size * 16), size * 1.2, 1).tint(ICE, 0.55);
  sprites.flame(at, angle, size * 6, size * 1.2).tint(ICE);
}

function drawBlizzard(frame: CardFrame<unknown>): void {
  const { sprites, run, blend } = frame;
  const [storm] = frame.devices;
  if (!storm || storm.value === 0) return;
  const seconds = frame.calm ? 0 : frame.seconds;
  const heading = storm.heading - (1 - blend) * BLIZZARD.turnRate * statFactor(run, 'cardRate') * TICK_SECONDS;
  /** A place that lies a share of the way out along an arm, and some radians behind it. */
  const onArm = (arm: number, share: number, behind: number): Point & { angle: number } => {
    const metres = lerp(BLIZZARD.calmMetres, storm.value, share);
    const angle = heading + (arm * TURN) / BLIZZARD.arms - BLIZZARD.twist * metres - behind;
    return { ...offset(storm, angle, metres), angle };
  };
  for (let arm = 0; arm < BLIZZARD.arms; arm++) {
    for (let mist = 0; mist < ARM.mists; mist++) {
      const share = (mist + 0.5) / ARM.mists;
      const { x, y } = onArm(arm, share, 0.2);
      sprites.smoke({ x, y, radius: 60 + 100 * share }, mist + arm * 3 + seconds * 0.1).tint(SNOW, 0.3);
    }

    for (let streak = 0; streak < ARM.streaks; streak++) {
      const seed = arm * 100 + streak;
      const share = Math.sqrt((scatter(seed) + seconds * 0.25) % 1);
      const lag = scatter(seed + 0.5) ** 2;
      const at = onArm(arm, share, lag * 0.9);
      const alpha = (1 - lag * 0.7) * inverseLerp(share, 1, 0.92);
      sprites.flame(at, at.angle + TURN / 4, 26 + 62 * share, 1.8 + 2.6 * (1 - lag)).tint(ICE, alpha * 0.7);
    }
    for (let flake = 0; flake < ARM.flakes; flake++) {
      const share = (flake / ARM.flakes + seconds * 0.12) % 1;
      const { x, y } = onArm(arm, share, 0.5 * scatter(flake + arm * 9));
      drawSnowflake(sprites, { x, y, radius: 8 + 12 * share }, seconds * 2 + flake, Math.sin(share * Math.PI) ** 0.5);
    }
  }
}

export const ICE_AND_WIND_LOOKS: CardLooks<keyof typeof STORM_CARDS> = {
  hail: {
    shot: (frame, shot, at) => drawSliver(frame, shot, at, 5.5),
    wave: ({ sprites }, wave, front) => sprites.glow(front, wave.reach * 1.3, 0.3).tint(ICE, 0.6),
    event(effects, event) {
      if (event.type === 'wave') sparks(effects, event, ICE, { count: 5, size: 2.4, speed: 260, seconds: 0.4 });
    },
    sound: null,
    waveSound: TINKLE,
  },
  frostbite: {
    shot: (frame, shot, at) => drawSliver(frame, shot, at, 3.4),
    event: (effects, event) => sparks(effects, event, ICE, { count: 4, size: 3, speed: 200, seconds: 0.5 }),
    sound: TINKLE,
    paint(frame) {
      const { sprites, numbers } = frame;
      const ship = shipIn(frame);
      const seconds = frame.calm ? 0 : frame.seconds;
      const radius = ship.radius + numbers.metres;
      sprites.height = LAYER_HEIGHT.under;
      sprites.haze({ ...ship, radius }, seconds * 0.05).tint(ICE, 0.16);
      for (let flake = 0; flake < FROST_FLAKES; flake++) {
        const at = offset(ship, (flake * TURN) / FROST_FLAKES - seconds * 0.3, radius * 0.94);
        drawSnowflake(sprites, { ...at, radius: 7 }, seconds + flake, 0.5);
      }
    },
  },
  gust: {
    wave({ sprites }, wave, front) {
      const { direction = 0, halfAngle = 0 } = wave.arc ?? {};
      const alpha = fadeOf(wave, front);
      sprites.ring(front, { width: 3, haze: 45, direction, halfAngle }).tint(WIND, 0.5 * alpha);
      for (let streak = 0; streak < GUST_STREAKS; streak++) {
        const angle = direction + lerp(-halfAngle, halfAngle, (streak + 0.5) / GUST_STREAKS);
        const at = offset(front, angle, front.radius * (1.05 - 0.3 * scatter(wave.id + streak)));
        sprites.flame(at, angle, front.radius * 0.5, 3).tint(WIND, 0.7 * alpha);
      }
    },
    event: () => undefined,
    sound: WHOOSH,
  },
  eyeOfTheStorm: {
    wave({ sprites }, wave, front) {
      sprites.stream(front, 22, wave.id + front.radius / 200).tint(WIND, 0.8);
    },
    ...UNANNOUNCED,
    paint(frame) {
      const { sprites, numbers, run } = frame;
      const share = eyeShare(run.counters.eyeOfTheStorm ?? 0, numbers.growthSeconds);
      const ship = shipIn(frame);
      const reach = reachFromShip(run, numbers.metres) * share;
      const seconds = frame.calm ? 0 : frame.seconds;
      sprites.height = LAYER_HEIGHT.under;
      sprites.stream({ ...ship, radius: reach * 0.72 }, reach * 0.28, seconds * -0.7).tint(WIND, 0.42 * share);
      for (let streak = 0; streak < EYE_STREAKS; streak++) {
        const angle = (streak * TURN) / EYE_STREAKS - seconds * 2.6;
        const at = offset(ship, angle, reach * (0.68 + 0.3 * scatter(streak)));
        sprites.flame(at, angle - TURN / 4 + 0.15, reach * 0.35, 2.6).tint(WIND, 0.7 * share);
      }
    },
  },
  blizzard: {
    underlay: drawBlizzard,
    acted: (effects, at) => sparks(effects, at, ICE, { count: 6, size: 3, speed: 340, seconds: 0.45 }),
    sound: HOWL,
  },
};
