// The arena's rim: a fence of light, brightest near the ship.

import { length, inverseLerp, TURN } from '@/engine/sim/maths';
import { memoisedByKey } from '@/engine/sim/memoise';
import { bearing, distance, offset, ORIGIN } from '@/engine/sim/vector';
import { PALETTE } from '@/engine/render/palette';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { rectBetween } from '@/engine/render/sprites';
import type { FlightFrame } from './flight-frame';

const POST_METRES = 60;
const HAZE_METRES = 110;

const postsOf = memoisedByKey(String, (radius: number) => {
  const count = Math.round((TURN * radius) / POST_METRES);
  return Array.from({ length: count }, (_, post) => {
    const angle = (TURN * post) / count;
    const at = offset(ORIGIN, angle, radius);
    const rail = rectBetween(at, offset(ORIGIN, angle + TURN / count, radius), 0);
    return { at, rail, haze: rectBetween(at, offset(ORIGIN, angle, radius + HAZE_METRES), POST_METRES * 0.9) };
  });
});

export function drawArenaRim({ sprites, camera, scene, seconds }: FlightFrame): void {
  const { arenaRadius, flight } = scene;
  const away = distance(camera, ORIGIN);
  if (away + camera.halfWidth + camera.halfHeight < arenaRadius) return;
  const posts = postsOf(arenaRadius);
  // Only posts within this angle of the camera's bearing can be visible.
  const viewRadius = length(camera.halfWidth + POST_METRES * 2, camera.halfHeight + POST_METRES * 2);
  const share = away > viewRadius ? Math.asin(viewRadius / away) / TURN : 0.5;
  const first = Math.floor((bearing(ORIGIN, camera) / TURN - share) * posts.length);
  const count = Math.min(posts.length, Math.ceil(2 * share * posts.length) + 2);
  for (let step = 0; step < count; step++) {
    const number = (first + step + 2 * posts.length) % posts.length;
    const post = posts[number];
    if (!post || !camera.sees(post.at, POST_METRES * 2)) continue;
    const near = inverseLerp(distance(post.at, flight.player), 260, 40);
    post.rail.width = 4 + near * 5;
    sprites.quad(post.rail, SPRITE_SHAPE.beam).tint(PALETTE.friend, 0.6 + near);
    sprites.quad(post.haze, SPRITE_SHAPE.beam, 1).tint(PALETTE.friend, 0.14 + near * 0.15);
    sprites.glow(post.at, 11, 0.2).tint(PALETTE.friend, 0.7 + 0.3 * Math.sin(seconds * 4 + number));
  }
}
