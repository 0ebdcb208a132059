// The shots of the outlaws' guns and of the local wares. None is round and pink, as a hostile shot is.

import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import type { Sprites } from '@/engine/render/sprites';
import { GUNS, type OutlawGunName } from '@/space/content/guns';
import type { Shot } from '@/space/sim/state';
import { fragments, sparks } from '@/space/view/explosions';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import type { WeaponLook } from '@/space/view/weapon-look';
import { GUN_SOUNDS, SHATTER_SOUND, SKID_SOUND } from '../../audio/stations/sounds';

const { emp, fire, goal, night, ore, sand, stasis, white } = PALETTE;
export const ROPE_COLOUR: Colour = [0.35, 0.95, 0.85];
export const SNARE_COLOUR: Colour = [0.85, 0.75, 1];
export const WELL_COLOUR: Colour = [0.62, 0.3, 1];

type ShotPainter = NonNullable<WeaponLook['shot']>;

const directionOf = ({ vx, vy }: Shot): number => Math.atan2(vy, vx);

/** A four-pointed star. */
export function drawGlint(sprites: Sprites, at: Circle, angle: number, colour: Colour): void {
  for (let ray = 0; ray < 4; ray++)
    sprites.beam(at, offset(at, angle + (ray * TURN) / 4, at.radius), at.radius * 0.16, 1).tint(colour, 1.3);
}

function streak(colour: Colour, reach: number, width: number): ShotPainter {
  return ({ sprites }, shot, at) => {
    const tail = offset(at, directionOf(shot), -reach);
    sprites.beam(at, tail, width * 2, 1).tint(colour, 1.1);
    sprites.flame(at, directionOf(shot), reach * 0.6, width).tint(colour);
  };
}

function slug(reach: number): ShotPainter {
  const tail = streak(goal, reach, 4);
  return (frame, shot, at) => {
    tail(frame, shot, at);
    drawGlint(frame.sprites, { ...at, radius: 17 }, frame.seconds * 14, goal);
  };
}

/** A chain, whose links ripple more the slacker it is. */
export function drawChain({ sprites, seconds }: FlightFrame, from: Point, to: Point, slack: number): void {
  const links = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 13);
  const across = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4;
  const linkAt = (link: number): Point => {
    const share = link / links;
    const sway = Math.sin(share * 11 - seconds * 34) * Math.sin(share * Math.PI) * slack;
    return offset({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }, across, sway);
  };
  for (let link = 0; link < links; link++) {
    if (link % 2 === 0) sprites.beam(linkAt(link - 0.2), linkAt(link + 1.2), 4).tint(ROPE_COLOUR, 1.2);
    else sprites.ring({ ...linkAt(link + 0.5), radius: 4.5 }, { width: 1.8 }).tint(ROPE_COLOUR, 1.2);
  }
}

export function drawBarb(sprites: Sprites, tip: Point, direction: number): void {
  sprites.beam(tip, offset(tip, direction, -34), 4).tint(white, 1.3);
  for (const side of [-1, 1]) sprites.beam(tip, offset(tip, direction + side * 0.5, -19), 4, 0.4).tint(white, 1.3);
}

const drawHarpoon: ShotPainter = (frame, shot, at) => {
  drawChain(frame, interpolatedCircle(frame, frame.scene.flight.player), at, 9);
  drawBarb(frame.sprites, at, directionOf(shot));
};

/** A cone whose thread runs backward as it spins. */
export function drawDrill({ sprites, seconds }: FlightFrame, at: Point, direction: number): void {
  const tip = offset(at, direction, 20);
  sprites.flame(offset(at, direction, -16), direction, 46, 8).tint(fire, 0.8);
  sprites.blot(at, 24).tint(night, 0.7);
  for (const side of [-1, 1]) sprites.beam(tip, offset(tip, direction + side * 0.33, -42), 3).tint(sand, 1.2);
  for (let thread = 0; thread < 4; thread++) {
    const back = ((thread + ((seconds * 9) % 1)) / 4) * 40;
    const middle = offset(tip, direction, -back);
    const [from, to] = [offset(middle, direction + 1.2, back * 0.4), offset(middle, direction + 1.2, -back * 0.4)];
    sprites.beam(from, to, 4.5).tint(goal, 1.4);
  }
}

function icicle(reach: number): ShotPainter {
  return ({ sprites }, shot, at) => {
    const direction = directionOf(shot);
    const tip = offset(at, direction, 10);
    sprites.beam(at, offset(at, direction, -reach * 2), 10, 1).tint(PALETTE.friend, 0.5);
    // A flame that points backward is a spike.
    sprites.flame(offset(tip, direction, -reach), direction + Math.PI, reach * 1.2, 6).tint(stasis);
    drawGlint(sprites, { ...offset(tip, direction, -reach), radius: 11 }, direction + 0.8, stasis);
  };
}

/** A tongue of fire swells and reddens as it flies. */
const drawFlame: ShotPainter = ({ sprites }, shot, at) => {
  const age = inverseLerp(shot.metresLeft, GUNS.torch.gun.range, 0);
  sprites.flame(at, directionOf(shot), 70, 8 + age * 10).tint(fire, 0.9 - age * 0.6);
  sprites.puff({ ...at, radius: 13 + age * 26 }, 1 - age * 0.6, (shot.id * 0.37) % 1).tint(fire, 0.9 - age * 0.6);
};

const drawSinker: ShotPainter = ({ sprites, seconds }, shot, at) => {
  sprites.beam(at, offset(at, directionOf(shot), -80), 12, 1).tint(WELL_COLOUR, 0.9);
  sprites.vortex({ ...at, radius: 8 }, 30, seconds * 3).tint(WELL_COLOUR);
};

const SHATTER: WeaponLook = {
  sound: SHATTER_SOUND,
  event(effects, event) {
    fragments(effects, event, stasis, { count: 7, size: 8, speed: 380, seconds: 0.7 });
    sparks(effects, event, white, { count: 10, size: 2.6, speed: 460, seconds: 0.4 });
  },
  wave({ sprites }, wave, front) {
    const alpha = inverseLerp(front.radius, wave.reach * 1.2, wave.reach * 0.5);
    sprites.ring(front, { width: 2, haze: 22 }).tint(stasis, alpha);
    for (let shard = 0; shard < 9; shard++) {
      const angle = wave.id + (shard * TURN) / 9;
      sprites.flame(offset(front, angle, front.radius * 0.7), angle + Math.PI, 36, 5).tint(stasis, alpha);
    }
  },
};

function gunLook(gun: OutlawGunName, muzzle: Colour, shot: ShotPainter): WeaponLook {
  return {
    shot,
    sound: GUN_SOUNDS[gun],
    event(effects, event) {
      if (event.type !== 'fire') return;
      sparks(effects, event, muzzle, {
        count: 4,
        size: 3,
        speed: 340,
        seconds: 0.14,
        spread: 0.45,
        direction: event.direction,
      });
    },
  };
}

export const GUN_LOOKS: Readonly<Record<string, WeaponLook>> = {
  ricochet: gunLook('ricochet', goal, slug(60)),
  ricochetGlance: { shot: slug(85) },
  harpoon: gunLook('harpoon', ROPE_COLOUR, drawHarpoon),
  auger: gunLook('auger', sand, (frame, shot, at) => drawDrill(frame, at, directionOf(shot))),
  snare: gunLook('snare', SNARE_COLOUR, streak(SNARE_COLOUR, 40, 3)),
  prism: gunLook('prism', white, streak(white, 80, 4.5)),
  prismLeft: { shot: streak(goal, 80, 5) },
  prismMiddle: { shot: streak(ore, 80, 5) },
  prismRight: { shot: streak(emp, 80, 5) },
  icicle: gunLook('icicle', stasis, icicle(34)),
  icicleShatter: SHATTER,
  torch: gunLook('torch', fire, drawFlame),
  sinker: gunLook('sinker', WELL_COLOUR, drawSinker),
  mirror: { shot: streak(white, 100, 6) },
  skates: { shot: icicle(20), sound: SKID_SOUND },
};
