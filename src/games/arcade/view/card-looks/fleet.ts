import { notes, varied } from '@assets/sounds/layer-builders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT, type Sprites } from '@/engine/render/sprites';
import { TURN } from '@/engine/sim/maths';
import { seconds as ticksIn } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { findTarget } from '@/space/sim/state';
import { placeInWedge } from '@/space/sim/wingmen';
import { halo, sparks } from '@/space/view/explosions';
import { interpolatedCircle, tintOf } from '@/space/view/flight-frame';
import type { FLEET_CARDS } from '../../content/cards/fleet';
import { REARGUARD_METRES } from '../../sim/card-effects/fleet';
import { DECOY, wingmenOf } from '../../sim/card-effects/fleet-crafts';
import type { CardLooks } from './card-look';
import { BRIGHT_STEEL, FLAIL_LOOK, ORBITERS_LOOK, SAWMILL_LOOK, STEEL } from './fleet-blades';
import { drawGlint, drawPath, progressOf, streakLook } from './ship-lights';
import { shipIn } from './strokes';

/** The Armada's wedge of light runs this far ahead of its ships. */
const WEDGE_LEAD_METRES = 42;
const PENNANT = { metres: 96, steps: 14, width: 13 };

/** A helper is an outline of light, so that it is not taken for a solid craft. */
function drawHelper(sprites: Sprites, helper: Circle & { heading: number }, colour: Colour): void {
  const { heading, radius } = helper;
  const corners = [
    [0, 1],
    [2.5, 1],
    [Math.PI, 0.35],
    [-2.5, 1],
    [0, 1],
  ] as const;
  const outline = corners.map(([turn, share]) => offset(helper, heading + turn, radius * share));
  sprites.glow(helper, radius * 2.2, 0.25).tint(colour, 0.6);
  drawPath(sprites, outline, { colour, width: 2.4, alpha: 1.6 });
}

const WINGMAN_SHOT = streakLook(STEEL, 44, 5);

export const FLEET_LOOKS: CardLooks<keyof typeof FLEET_CARDS> = {
  orbiters: ORBITERS_LOOK,
  sawmill: SAWMILL_LOOK,
  flail: FLAIL_LOOK,
  wingmen: {
    ...WINGMAN_SHOT,
    acted: (effects, at) => halo(effects, at, 40, STEEL),
    sound: varied(0.1, [{ wave: 'triangle', from: 1500, to: 520, seconds: 0.07, gain: 0.05 }]),
  },
  armada: {
    ...streakLook([0.55, 0.72, 1], 120, 7),
    underlay(frame) {
      for (const wingman of wingmenOf(frame.run))
        frame.sprites.blot(interpolatedCircle(frame, wingman), 70).tint(PALETTE.night, 0.6);
    },
    // A wedge of light marks the formation, so that it keeps its shape while wingmen swerve round rocks.
    paint(frame) {
      const { sprites, run, numbers, devices, calm } = frame;
      const leader = { ...run.flight.player, ...shipIn(frame) };
      const heading = devices[0]?.heading ?? leader.heading;
      const wing = wingmenOf(run).map((wingman) => ({
        ...interpolatedCircle(frame, wingman),
        heading: wingman.heading,
      }));
      sprites.height = LAYER_HEIGHT.under;
      for (const wingman of wing) sprites.beam(wingman, offset(wingman, wingman.heading, -170), 10, 1).tint(STEEL, 0.7);
      const prow = offset(leader, heading, leader.radius + WEDGE_LEAD_METRES * 2);
      for (const place of [numbers.ships - 2, numbers.ships - 1]) {
        const tip = offset(placeInWedge(leader, heading, place), heading, WEDGE_LEAD_METRES);
        const astern = (at: Point, metres: number): Point => offset(at, heading, -metres);
        sprites.beam(astern(prow, 26), astern(tip, 26), 46, 0.7).tint(STEEL, 0.3);
        sprites.beam(prow, tip, 10, 0.5).tint(STEEL, 1);
        sprites.beam(prow, tip, 3, 0.5).tint(PALETTE.white, 1);
        const share = calm ? 0.5 : (frame.seconds * 1.25) % 1;
        const spark = offset(prow, bearing(prow, tip), distance(prow, tip) * share);
        sprites.flame(spark, bearing(prow, tip), 90, 7).tint(BRIGHT_STEEL, Math.sin(share * Math.PI));
      }
      drawGlint(sprites, { ...prow, radius: 30 }, BRIGHT_STEEL, 1);
    },
    acted: (effects, at) => halo(effects, at, 40, BRIGHT_STEEL),
    sound: varied(0.04, notes('sawtooth', [880, 740, 587], { step: 0.025, ring: 0.1, gain: 0.03 })),
  },
  swifts: {
    paint({ sprites, devices, run }) {
      for (const swift of devices)
        drawHelper(sprites, { ...swift, heading: run.flight.player.heading, radius: 11 }, STEEL);
    },
    shot({ sprites }, shot, at) {
      const heading = Math.atan2(shot.vy, shot.vx);
      sprites.beam(at, offset(at, heading, -100), 6, 1).tint(STEEL, 0.9);
      drawHelper(sprites, { ...at, heading, radius: 12 }, BRIGHT_STEEL);
    },
    wave({ sprites }, wave, front) {
      sprites.ring(front, { width: 3, haze: 22 }).tint(STEEL, 1 - progressOf(wave, front) ** 2);
    },
    event: (effects, event) => sparks(effects, event, BRIGHT_STEEL, { count: 4, size: 2.4, speed: 280, seconds: 0.25 }),
    sound: varied(0.12, [{ wave: 'sine', from: 2600, to: 1100, seconds: 0.18, gain: 0.04 }]),
    waveSound: varied(0.1, [{ wave: 'rumble', from: 1800, to: 200, seconds: 0.16, gain: 0.12 }]),
  },
  decoy: {
    paint(frame) {
      const { sprites, models, run, seconds } = frame;
      for (const device of frame.devices) {
        const craft = run.flight.crafts.find(({ id }) => id === device.targetId);
        if (!craft) continue;
        const at = interpolatedCircle(frame, craft);
        models.draw('wingman', poseAt(at, { heading: craft.heading + device.ageTicks * 0.03 }), tintOf(frame, craft));
        sprites.height = LAYER_HEIGHT.under;
        sprites.glow(at, 50 + (50 * device.ageTicks) / DECOY.ticks, 0.3).tint(STEEL, 0.7);
        for (const lag of [0, 0.5]) {
          const life = (seconds * 1.4 + lag) % 1;
          for (const direction of [0, Math.PI])
            sprites
              .ring({ ...at, radius: 24 + life * 56 }, { width: 3, direction, halfAngle: 0.7 })
              .tint(STEEL, 1 - life);
        }
      }
    },
    wave({ sprites }, wave, front) {
      sprites.ring(front, { width: 5, haze: 40, ripple: 0.3 }).tint(STEEL, 1 - progressOf(wave, front) ** 3);
    },
    acted: (effects, at) => halo(effects, at, 50, STEEL),
  },
  // The screen has a plate for each shot that it can still stop.
  rearguard: {
    paint(frame) {
      const { sprites, run, numbers } = frame;
      const { shots, halfAngle } = numbers;
      const screen = { ...shipIn(frame), radius: REARGUARD_METRES - 10 };
      const left = run.clocks.rearguard ? 0 : shots - (run.counters.rearguard ?? 0);
      for (let plate = 0; plate < shots; plate++) {
        const direction = run.flight.player.heading + Math.PI + halfAngle * ((2 * plate + 1) / shots - 1);
        const style = {
          width: plate < left ? 4 : 1.5,
          haze: plate < left ? 9 : 0,
          direction,
          halfAngle: halfAngle / shots - 0.04,
        };
        sprites.ring(screen, style).tint(STEEL, plate < left ? 0.9 : 0.3);
      }
    },
    acted: (effects, at) => halo(effects, at, 30, BRIGHT_STEEL),
    sound: varied(0.08, [{ wave: 'triangle', from: 1700, to: 1250, seconds: 0.1, gain: 0.08 }]),
  },
  medic: {
    paint(frame) {
      const { sprites, run, numbers, seconds } = frame;
      for (const medic of frame.devices) {
        const working = medic.value >= ticksIn(numbers.calmSeconds);
        for (const ship of working ? [run.flight.player, ...wingmenOf(run)] : [])
          if (ship.hull < ship.maxHull)
            sprites
              .beam(medic, interpolatedCircle(frame, ship), 5)
              .tint(PALETTE.health, 0.7 + 0.2 * Math.sin(seconds * 8));
        sprites.glow(medic, 22).tint(PALETTE.health, working ? 0.6 : 0.25);
        for (const angle of [0, TURN / 4])
          sprites
            .beam(offset(medic, angle, -11), offset(medic, angle, 11), 7)
            .tint(PALETTE.health, working ? 1.8 : 0.8);
      }
    },
  },
  tug: {
    paint({ sprites, devices, run }) {
      for (const tug of devices) {
        const piece = run.flight.pickups.find(({ id }) => id === tug.targetId);
        if (piece && distance(tug, piece) < 150) sprites.beam(tug, piece, 3, 1).tint(PALETTE.friend, 0.8);
        drawHelper(sprites, { ...tug, radius: 15 }, PALETTE.friend);
      }
    },
    acted: (effects, at) => sparks(effects, at, PALETTE.friend, { count: 5, size: 2, speed: 220, seconds: 0.3 }),
  },
  spotter: {
    paint(frame) {
      const { sprites, run, seconds } = frame;
      for (const spotter of frame.devices) {
        drawHelper(sprites, { ...spotter, radius: 14 }, BRIGHT_STEEL);
        const mark = findTarget(run.flight, spotter.targetId);
        if (!mark) continue;
        const at = interpolatedCircle(frame, mark);
        for (let corner = 0; corner < 3; corner++) {
          const angle = seconds + (TURN * corner) / 3;
          const points = [
            offset(at, angle - 9 / (at.radius + 24), at.radius + 24),
            offset(at, angle, at.radius + 10),
            offset(at, angle + 9 / (at.radius + 24), at.radius + 24),
          ];
          drawPath(sprites, points, { colour: BRIGHT_STEEL, width: 2.6, alpha: 1.3 });
        }
      }
    },
    acted(effects, at) {
      if (at.from) effects.rays.add(at.from, at, { colour: STEEL, width: 3, seconds: 0.15 });
    },
  },
  // The pennant streams astern, the longer the more it gives.
  pennant: {
    paint(frame) {
      const { sprites, run, numbers, seconds, calm } = frame;
      const { heading, turn } = run.flight.player;
      const ship = shipIn(frame);
      const metres = PENNANT.metres * numbers.times.cardDamage;
      sprites.height = LAYER_HEIGHT.under;
      let from = offset(ship, heading, -ship.radius);
      for (let step = 0; step < PENNANT.steps; step++) {
        const share = step / PENNANT.steps;
        const flutter = Math.sin(step * 0.7 - seconds * (calm ? 3 : 9)) * (0.15 + share * 0.4);
        const to = offset(from, heading + flutter - turn * share * 0.3, -metres / PENNANT.steps);
        sprites.beam(from, to, PENNANT.width * (1.1 - share)).tint(step % 4 < 2 ? STEEL : BRIGHT_STEEL, 0.9);
        from = to;
      }
    },
  },
};
