import { varied } from '@assets/sounds/layer-builders';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { glows, halo, sparks } from '@/space/view/explosions';
import type { ARMOUR_CARDS } from '../../content/cards/armour';
import type { CardLooks } from './card-look';
import { CORONA_LOOK } from './corona';
import { KALEIDOSCOPE_LOOK, MINT } from './kaleidoscope';
import { drawGlint, progressOf, scatter, streakLook } from './ship-lights';
import { shipIn } from './strokes';

const HOT_METAL: Colour = [1, 0.62, 0.25];
const HALO_FLAME_METRES = 26;

export const ARMOUR_LOOKS: CardLooks<keyof typeof ARMOUR_CARDS> = {
  leech: {
    acted(effects, { from, ...ship }) {
      if (from) effects.rays.add(from, ship, { colour: PALETTE.health, width: 2.2, seconds: 0.25 });
      glows(effects, ship, PALETTE.health, { count: 3, size: 7, speed: 90, seconds: 0.5 });
    },
  },
  spite: streakLook(PALETTE.health, 54, 7),
  mirror: {
    ...streakLook(MINT, 70, 8),
    // A glint for each bolt shows that the mirror is ready.
    paint(frame) {
      if (frame.run.clocks.mirror) return;
      const ship = shipIn(frame);
      for (let glint = 0; glint < frame.numbers.bolts; glint++) {
        const at = offset(ship, frame.seconds * 1.5 + (TURN * glint) / frame.numbers.bolts, ship.radius * 2);
        drawGlint(frame.sprites, { ...at, radius: 14 }, MINT, 0.9);
      }
    },
  },
  halo: {
    wave({ sprites }, wave, front) {
      const fade = 1 - progressOf(wave, front) ** 4;
      const flames = Math.round((TURN * wave.reach) / HALO_FLAME_METRES);
      sprites.stream(front, 20, wave.id).tint(PALETTE.fire, fade * 0.7);
      for (let flame = 0; flame < flames; flame++) {
        const angle = (TURN * flame) / flames;
        const length = front.radius * (0.22 + 0.25 * scatter(flame + wave.id));
        sprites
          .flame(offset(front, angle, front.radius - length * 0.6), angle + Math.PI, length, 8)
          .tint(PALETTE.fire, fade * 0.55);
      }
    },
    event() {},
    sound: varied(0.1, [{ wave: 'rumble', from: 500, to: 1400, seconds: 0.3, gain: 0.16, attack: 0.05 }]),
  },
  capacitors: {
    wave({ sprites }, wave, front) {
      sprites.dome(front).tint(PALETTE.friend, 1 - progressOf(wave, front) ** 2);
    },
    event: (effects, event) => halo(effects, event, 90, PALETTE.friend),
  },
  shieldBash: {
    wave({ sprites }, wave, front) {
      const fade = 1 - progressOf(wave, front) ** 3;
      sprites.ring(front, { width: 7, haze: 34, ...wave.arc }).tint(PALETTE.friend, fade);
      sprites.ring({ ...front, radius: front.radius * 0.8 }, { width: 3, ...wave.arc }).tint(MINT, fade * 0.6);
    },
    event: (effects, event) =>
      sparks(effects, event, PALETTE.friend, { count: 6, size: 2.4, speed: 260, seconds: 0.25 }),
    sound: varied(0.06, [
      { wave: 'sine', from: 190, to: 60, seconds: 0.22, gain: 0.2 },
      { wave: 'triangle', from: 620, to: 410, seconds: 0.14, gain: 0.05 },
    ]),
  },
  // The ship glows like metal in a forge, and sheds an ember for each hit.
  temper: {
    paint(frame) {
      const { sprites, run, numbers, seconds } = frame;
      const hits = run.counters.temper ?? 0;
      const ship = shipIn(frame);
      sprites.height = LAYER_HEIGHT.under;
      sprites.glow(ship, ship.radius * 3).tint(PALETTE.fire, (0.5 * hits) / numbers.hits);
      for (let ember = 0; ember < hits; ember++) {
        const life = (seconds * 0.8 + scatter(ember)) % 1;
        const at = offset(ship, ember * 2.4, ship.radius * (1 + life * 1.4));
        sprites.flame(at, ember * 2.4, 14, 2.4).tint(mixColours(HOT_METAL, PALETTE.fire, life), 1 - life);
      }
    },
  },
  corona: CORONA_LOOK,
  kaleidoscope: KALEIDOSCOPE_LOOK,
};
