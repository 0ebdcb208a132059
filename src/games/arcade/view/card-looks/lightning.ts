// The looks of the storm's lightning. It is bluer and thinner than the lightning of Stormglass, which hurts.

import { notes, varied } from '@assets/sounds/layer-builders';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { randomBetween } from '@/engine/render/particles';

import { drawLightningBolt, type RayStyle } from '@/engine/render/weapon-beams';
import { inverseLerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { sparks, type FlightEffects } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { WeaponLook } from '@/space/view/weapon-look';
import type { STORM_CARDS } from '../../content/cards/storm';
import { BALL } from '../../sim/card-effects/lightning';
import type { CardLooks } from './card-look';
import { scatter } from './scatter';
import { shipIn } from './strokes';

const VIOLET: Colour = [0.5, 0.4, 1];
const CLOUD: Colour = [0.11, 0.08, 0.3];
const CLOUD_RIM: Colour = [0.9, 0.82, 1.5];
const BOLT: RayStyle = { colour: VIOLET, width: 9, seconds: 0.28, jagged: true };
const THIN_BOLT: RayStyle = { ...BOLT, width: 5.5, seconds: 0.2 };
const FORK: RayStyle = { ...BOLT, width: 13, seconds: 0.36 };
const TWIG: RayStyle = { ...BOLT, width: 3.5, seconds: 0.34 };
const TWIG_EVERY_METRES = 85;
const SKY_METRES = 330;
const THUNDERHEAD = { metres: 135, billows: 14, crackles: 5 };

const CRACK = varied(0.2, notes('hiss', [6200, 3400, 5000], { step: 0.025, ring: 0.05, gain: 0.11 }));
const FIZZ = varied(0.25, [{ wave: 'hiss', from: 7000, to: 3800, seconds: 0.06, gain: 0.06 }]);
const THUNDER = varied(0.2, [
  { wave: 'hiss', from: 5200, to: 1100, seconds: 0.09, gain: 0.1 },
  { wave: 'rumble', from: 520, to: 70, seconds: 0.75, gain: 0.2, attack: 0.05, delay: 0.04 },
]);

/** A bolt with twigs that branch off it. */
function addForkedBolt(effects: FlightEffects, from: Point, to: Point, style: RayStyle): void {
  effects.rays.add(from, to, style);
  const direction = bearing(from, to);
  for (let metres = TWIG_EVERY_METRES / 2; metres < distance(from, to) - 30; metres += TWIG_EVERY_METRES) {
    const root = offset(from, direction, metres);
    const turn = randomBetween(0.4, 0.9) * (Math.random() < 0.5 ? 1 : -1);
    effects.rays.add(root, offset(root, direction + turn, randomBetween(45, 105)), TWIG);
  }
}

function boltsOf(style: RayStyle, { forked = false } = {}): WeaponLook['event'] {
  return (effects, event) => {
    if (event.type !== 'ray') return;
    if (forked) addForkedBolt(effects, event.from, event, style);
    else effects.rays.add(event.from, event, style);
    sparks(effects, event, VIOLET, { count: 3, size: 2.6, speed: 380, seconds: 0.3 });
  };
}

interface Crackle {
  count: number;
  /** The distances from the middle at which each spark starts and ends. */
  metres: readonly [number, number];
  width: number;
  alpha: number;
}

/** Sparks that crawl round a place. With reduced motion they hold still. */
function drawCrackle(
  { sprites, seconds, calm }: FlightFrame,
  at: Point,
  { count, metres, width, alpha }: Crackle,
): void {
  for (let spark = 0; spark < count; spark++) {
    const seed = spark * 17 + (calm ? 0 : Math.floor(seconds * 9 + spark * 0.37));
    const angle = (TURN * (spark + scatter(seed))) / count;
    const ends = [offset(at, angle, metres[0]), offset(at, angle + scatter(seed + 1) - 0.5, metres[1])] as const;
    drawLightningBolt(sprites, ends, seed, { colour: VIOLET, width, alpha });
  }
}

function drawThundercloud(frame: FlightFrame): void {
  const { sprites, models } = frame;
  const ship = shipIn(frame);
  const seconds = frame.calm ? 0 : frame.seconds;
  const { metres, billows, crackles } = THUNDERHEAD;

  for (let billow = 0; billow < billows; billow++) {
    const out = metres * (0.45 + 0.55 * Math.sqrt(billow / billows));
    const at = offset(ship, billow * SPIRAL_RADIANS + seconds * (0.5 - out / 400), out);
    const radius = 80 + 40 * scatter(billow);
    const grain = billow * 1.37 + seconds * 0.06;
    const flash = Math.max(0, Math.sin(seconds * (3 + 4 * scatter(billow + 40)) + billow * 2)) ** 4;
    // A dark billow a little below a pale one leaves a lit rim.
    sprites.smoke({ x: at.x, y: at.y + 14, radius }, grain).tint(mixColours(CLOUD_RIM, PALETTE.white, flash), 0.8);
    sprites.smoke({ x: at.x, y: at.y - 3, radius }, grain).tint(CLOUD, 1);
    sprites.glow(at, radius, 0.2 * flash).tint(VIOLET, 0.55 * flash);
  }
  drawCrackle(frame, ship, { count: crackles, metres: [46, metres * 1.5], width: 5, alpha: 0.85 });
  models.addLight({ ...ship, radius: metres * 2.4 }, VIOLET, 1.2);
}

export const LIGHTNING_LOOKS: CardLooks<keyof typeof STORM_CARDS> = {
  chainLightning: { event: boltsOf(BOLT), sound: CRACK },
  static: {
    event: boltsOf(THIN_BOLT, { forked: true }),
    sound: CRACK,
    paint(frame) {
      const charge = (frame.run.counters.static ?? 0) / frame.numbers.metres;
      const ship = shipIn(frame);
      const metres = [ship.radius, ship.radius + 26 * charge] as const;
      drawCrackle(frame, ship, { count: Math.floor(charge * 4), metres, width: 3, alpha: charge });
    },
  },
  lightningRod: {
    acted(effects, at) {
      addForkedBolt(effects, offset(at, TURN / 4 + randomBetween(-0.3, 0.3), SKY_METRES), at, THIN_BOLT);
    },
    sound: FIZZ,
  },
  ballLightning: {
    event: boltsOf(THIN_BOLT),
    sound: FIZZ,
    paint(frame) {
      for (const ball of frame.devices) {
        const size = inverseLerp(Math.min(ball.ageTicks, BALL.lifeTicks - ball.ageTicks), 0, 14);
        frame.sprites.glow(ball, 58 * size, 0.5).tint(VIOLET, 0.9);
        drawCrackle(frame, ball, { count: 5, metres: [4, 38 * size], width: 3.5, alpha: size });
        frame.models.addLight({ x: ball.x, y: ball.y, radius: 170 }, VIOLET, size * 1.5);
      }
    },
  },
  liveWire: { event: boltsOf({ ...THIN_BOLT, colour: [0.25, 0.6, 1] }), sound: FIZZ },
  thunderhead: { event: boltsOf(FORK, { forked: true }), sound: THUNDER, underlay: drawThundercloud },
};
