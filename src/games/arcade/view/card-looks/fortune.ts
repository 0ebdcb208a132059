import { notes, varied } from '@assets/sounds/layer-builders';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT, type Sprites } from '@/engine/render/sprites';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { TURN } from '@/engine/sim/maths';
import { offset, type Circle } from '@/engine/sim/vector';
import type { Shot } from '@/space/sim/state';
import { glows, halo, sparks } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { FORTUNE_CARDS } from '../../content/cards/fortune';
import { FIREWORK_TICKS } from '../../sim/card-effects/fortune';
import type { CardLooks } from './card-look';
import { drawGlint, scatter } from './ship-lights';
import { shipIn } from './strokes';

const GOLD: Colour = [1, 0.8, 0.22];
const OLD_GOLD: Colour = [0.62, 0.38, 0.05];
const PALE_GOLD: Colour = [1, 0.95, 0.62];
/** None is the pink or the red of a hostile shot. */
const FIREWORK_COLOURS: readonly Colour[] = [
  [0.2, 1, 0.15],
  [0.25, 0.55, 1],
  [1, 0.8, 0.05],
  [0.75, 0.2, 1],
  [1, 0.4, 0.03],
  [0.1, 0.95, 0.95],
];
const METRES_PER_STAR = 6.5;

function fireworkColour(index: number): Colour {
  return FIREWORK_COLOURS[index % FIREWORK_COLOURS.length] ?? GOLD;
}

/** A coin that flips as it flies. Its streak and its flat face tell it from salvage, which is a still, solid gem. */
function drawCoin(sprites: Sprites, at: Circle, angle: number, spin: number): void {
  const face = Math.cos(spin);
  const layers = [
    [1, OLD_GOLD],
    [0.84, mixColours(GOLD, PALE_GOLD, face ** 8)],
    [0.58, OLD_GOLD],
    [0.46, GOLD],
  ] as const;
  for (const [share, colour] of layers) {
    const rect = {
      x: at.x,
      y: at.y,
      angle: angle + TURN / 4,
      length: at.radius * share,
      width: at.radius * share * (0.22 + 0.78 * Math.abs(face)),
    };
    sprites.quad(rect, SPRITE_SHAPE.plate).tint(colour);
  }
  if (face > 0.93) drawGlint(sprites, { ...offset(at, 2.2, at.radius * 0.6), radius: at.radius * 1.7 }, PALE_GOLD, 0.8);
}

function coinShot(radius: number, streakMetres: number): (frame: FlightFrame, shot: Shot, at: Circle) => void {
  return ({ sprites, seconds, calm }, shot, at) => {
    const angle = Math.atan2(shot.vy, shot.vx);
    sprites.beam(at, offset(at, angle, -streakMetres), radius * 0.7, 1).tint(GOLD, 0.55);
    sprites.glow(at, radius * 2.6).tint(GOLD, 0.3);
    drawCoin(sprites, { ...at, radius }, angle, seconds * (calm ? 4 : 11) + shot.id);
  };
}

/** Three shells of stars that fly out, slow, droop and twinkle away. `age` runs from 0 to 1. */
function drawFirework({ sprites, calm }: FlightFrame, burst: Circle & { id: number }, age: number): void {
  const spread = 1 - (1 - age) ** 4;
  const fade = Math.min(1, (1 - age) * 2.2);
  const centre = { x: burst.x, y: burst.y - age * age * 22 };
  sprites.glow(burst, burst.radius * 1.2).tint(fireworkColour(burst.id), (1 - age) ** 3 * 0.5);
  for (const [shell, share] of [
    [0, 1],
    [2, 0.68],
    [3, 0.36],
  ] as const) {
    const colour = fireworkColour(burst.id + shell);
    const stars = Math.round((Math.min(burst.radius, 150) * share) / METRES_PER_STAR);
    for (let star = 0; star < stars; star++) {
      const angle = (TURN * star) / stars + burst.id + shell;
      const metres = burst.radius * share * spread * (0.86 + 0.14 * scatter(star + burst.id));
      const twinkle = calm || age < 0.5 ? 1 : 0.55 + 0.45 * Math.sin(age * 46 + star * 2.4);
      const head = offset(centre, angle, metres);
      sprites.beam(head, offset(burst, angle, metres * (0.25 + age * 0.6)), 5, 1).tint(colour, fade * 1.2);
      sprites.glow(head, 11, 0.3).tint(colour, fade * twinkle);
    }
  }
}

const CLINK = varied(0.12, notes('sine', [1976, 2637], { step: 0.045, ring: 0.12, gain: 0.03 }));

export const FORTUNE_LOOKS: CardLooks<keyof typeof FORTUNE_CARDS> = {
  slotGun: { shot: coinShot(11, 60), event() {}, sound: CLINK },
  chum: {
    acted(effects, at) {
      halo(effects, at, 70, GOLD);
      glows(effects, at, PALE_GOLD, { count: 10, size: 6, speed: 300, seconds: 0.8 });
    },
    sound: varied(0.03, notes('triangle', [1047, 1319, 1568], { step: 0.05, ring: 0.18, gain: 0.06 })),
  },
  carnival: {
    underlay({ sprites, devices }) {
      for (const firework of devices)
        sprites
          .blot(firework, firework.value * 1.4)
          .tint(PALETTE.night, 0.5 * (1 - firework.ageTicks / FIREWORK_TICKS));
    },
    paint(frame) {
      frame.sprites.height = LAYER_HEIGHT.under;
      for (const firework of frame.devices) {
        const age = Math.min(1, (firework.ageTicks + frame.blend) / FIREWORK_TICKS);
        drawFirework(frame, { ...firework, radius: firework.value }, age);
        frame.models.addLight({ ...firework, radius: firework.value * 2 }, fireworkColour(firework.id), 1 - age);
      }
    },
    shot({ sprites }, shot, at) {
      const angle = Math.atan2(shot.vy, shot.vx);
      sprites.flame(at, angle, 60, 7).tint(fireworkColour(shot.id));
      for (let spark = 1; spark <= 9; spark++) {
        const along = offset(at, angle + (scatter(spark + Math.floor(shot.metresLeft / 30)) - 0.5) * 0.24, -spark * 12);
        sprites.glow(along, 7, 0.5).tint(fireworkColour(shot.id + spark), 1 - spark / 11);
      }
    },
    wave() {},
    event(effects, event) {
      if (event.type === 'wave')
        sparks(effects, event, PALETTE.white, { count: 4, size: 2.2, speed: 420, seconds: 0.35 });
    },
    sound: varied(0.2, [{ wave: 'sine', from: 900, to: 2400, seconds: 0.35, gain: 0.022, attack: 0.08 }]),
    waveSound: varied(0.2, [
      { wave: 'rumble', from: 1500, to: 160, seconds: 0.2, gain: 0.13 },
      ...notes('hiss', [6200, 4800, 7000, 5400], { step: 0.07, ring: 0.03, gain: 0.05 }),
    ]),
  },
  jackpot: {
    underlay: (frame) => frame.sprites.blot(shipIn(frame), 210).tint(PALETTE.night, 0.5),
    // A crown of coins spins round the ship, and fills with light as the next payout nears.
    paint(frame) {
      const { sprites, run, numbers, calm } = frame;
      const time = frame.seconds * (calm ? 0.3 : 1);
      const ship = shipIn(frame);
      sprites.height = LAYER_HEIGHT.under;
      sprites.glow(ship, 210).tint(GOLD, 0.25);
      for (let coin = 0; coin < numbers.pieces; coin++) {
        const angle = time * 1.2 + (TURN * coin) / numbers.pieces;
        const paid = coin < (run.counters.jackpot ?? 0);
        const at = offset(ship, angle, ship.radius + 52);
        sprites.beam(at, offset(at, angle, paid ? 130 : 70), 14, 1).tint(GOLD, paid ? 0.5 : 0.25);
        drawCoin(sprites, { ...at, radius: paid ? 13 : 9 }, angle + TURN / 4, time * 5 + coin * 0.7);
      }
    },
    shot: coinShot(16, 110),
    event() {},
    acted: (effects, at) => sparks(effects, at, PALE_GOLD, { count: 24, size: 3.4, speed: 700, seconds: 0.6 }),
    sound: varied(0.18, notes('triangle', [1568, 2093, 2637], { step: 0.04, ring: 0.1, gain: 0.022 })),
  },
};
