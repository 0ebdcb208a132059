// How the moments of a run are shown: a perk that acts, a shield, a coin, and the Warden's deeds.

import type { CabinetEffects } from '@/engine/cabinet/effects';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { randomBetween, type ParticleBurst } from '@/engine/render/particles';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { lerp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { WARDEN_SIZE } from '../content/warden';
import type { PerkId } from '../content/perks';
import type { BreakerEvent } from '../sim/state';
import { BONUS_NAMES } from '../text/bonuses';
import { PERK_COLOURS } from './colours';

type Burst = Omit<ParticleBurst, 'colour'>;

const LINK_SECONDS = 0.3;
const LINK_KINKS = 4;
const ring = (size: number): Burst => ({ kind: 'ring', count: 1, size, seconds: 0.4 });
const sparks = (count: number, speed: number): Burst => ({ kind: 'spark', count, size: 5, speed, seconds: 0.45 });
const upward = (burst: Burst): Burst => ({ ...burst, direction: Math.PI / 2, spread: 0.6 });

const PERK_BURSTS: Record<PerkId, readonly Burst[]> = {
  drill: [sparks(14, 900)],
  wrecker: [ring(120), { kind: 'fragment', count: 4, size: 14, speed: 400, seconds: 0.6 }],
  ember: [{ kind: 'puff', count: 2, size: 46, speed: 80, seconds: 0.4 }],
  cannons: [upward(sparks(4, 400))],
  lightning: [sparks(5, 420)],
  domino: [ring(70)],
  juggler: [ring(110), upward(sparks(8, 500))],
  phoenix: [ring(260), upward(sparks(24, 1100))],
  hatchery: [ring(130), { kind: 'fragment', count: 6, size: 10, speed: 320, seconds: 0.7 }],
  streak: [ring(320), sparks(24, 900)],
  boomerang: [ring(150), upward(sparks(12, 700))],
  meteor: [],
  bullseye: [ring(130), upward(sparks(14, 1200))],
  mirror: [ring(140), sparks(10, 400)],
  net: [ring(240), upward(sparks(22, 800))],
  stasis: [ring(80), { kind: 'fragment', count: 4, size: 8, speed: 260, seconds: 0.5 }],
  powder: [ring(110), sparks(10, 300)],
  shrapnel: [sparks(4, 600)],
  magnet: [ring(240)],
  midas: [upward(sparks(5, 420))],
};

/** A line of light from one thing to another, which fades. */
interface Link {
  path: Point[];
  colour: Colour;
  born: number;
}

export class RunEffects {
  private links: Link[] = [];

  constructor(private readonly effects: CabinetEffects) {}

  private link(from: Point, to: Point, colour: Colour, jag: number): void {
    const { seconds } = this.effects.particles;
    const kinks = Array.from({ length: LINK_KINKS }, (_, kink) => {
      const share = (kink + 1) / (LINK_KINKS + 1);
      return {
        x: lerp(from.x, to.x, share) + randomBetween(-jag, jag),
        y: lerp(from.y, to.y, share) + randomBetween(-jag, jag),
      };
    });
    this.links = this.links.filter(({ born }) => seconds - born < LINK_SECONDS);
    this.links.push({ path: [from, ...kinks, to], colour, born: seconds });
  }

  private burst(at: Point, colour: Colour, bursts: readonly Burst[]): void {
    for (const burst of bursts) this.effects.particles.burst(at, { ...burst, colour });
  }

  private showWarden(event: Extract<BreakerEvent, { type: 'warden' }>): void {
    const { effects } = this;
    const { deed, from } = event;
    if (from) this.link(from, event, PALETTE.bolt, 0);
    if (deed === 'hurt') this.burst(event, PALETTE.goal, [sparks(10, 700), ring(60)]);
    else if (deed === 'fire' || deed === 'mend') this.burst(event, PALETTE.bolt, [ring(110)]);
    else if (deed !== 'aim') {
      const size = WARDEN_SIZE.height * { struck: 0.4, phase: 1, destroyed: 2 }[deed];
      this.burst(event, PALETTE.fire, [{ kind: 'puff', count: 12, size: size * 1.4, speed: size * 4, seconds: 1.2 }]);
      effects.burstApart(event, size, PALETTE.hostile);
      effects.shockWave(event, size * 5);
      effects.feel.shake(1);
    }
  }

  show(event: BreakerEvent): void {
    const { x, y } = event;
    if (event.type === 'perk') {
      const colour = PERK_COLOURS[event.perk];
      this.burst(event, colour, PERK_BURSTS[event.perk]);
      if (event.from) this.link(event.from, event, colour, event.perk === 'lightning' ? 18 : 0);
    } else if (event.type === 'coin') {
      const colour = PERK_COLOURS.midas;
      this.burst(event, colour, PERK_BURSTS.midas);
      this.effects.text.add({ x, y: y + 50, id: 'coins', amount: event.points, colour });
      if (event.life) this.effects.text.add({ x, y: y + 100, text: BONUS_NAMES.life(), colour: PALETTE.health });
    } else if (event.type === 'cleared')
      this.effects.text.add({ x, y: y - 110, id: 'cleared', amount: event.points, colour: PALETTE.goal, size: 2 });
    else if (event.type === 'chosen')
      this.burst(event, PERK_COLOURS[event.perk], [ring(400), upward(sparks(30, 1200))]);
    else if (event.type === 'shield') this.burst(event, PALETTE.friend, [ring(64), sparks(5, 420)]);
    else if (event.type === 'glance') this.burst(event, PALETTE.goal, [sparks(3, 320)]);
    else if (event.type === 'warden') this.showWarden(event);
  }

  draw({ sprites, seconds }: CabinetPaintContext): void {
    for (const { path, colour, born } of this.links) {
      const left = 1 - Math.max(0, seconds - born) / LINK_SECONDS;
      if (left > 0)
        for (const [index, to] of path.slice(1).entries())
          sprites.beam(path[index] ?? to, to, 13).tint(colour, 1.8 * left);
    }
  }
}
