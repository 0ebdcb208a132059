// The parts of the view that are plain arithmetic.

import { expect, test } from 'vitest';
import { DRAWINGS } from '@assets/sprites/3d';
import { REMIX_DRAWINGS as attackers } from '@/games/attackers/view/scenery';
import * as breaker from '@/games/breaker/view/drawings';
import * as towers from '@/games/towers/view/drawings';
import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { SHIP_NAMES, SHIPS } from '@/space/content/ships';
import { seconds } from '@/engine/sim/ticks';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { GameFeel } from '@/engine/render/game-feel';
import { CameraRig } from '@/space/view/camera-rig';
import { Camera } from '@/engine/render/camera';
import { buildHullMesh } from '@/engine/render/meshes/hull-mesh';

test.each([
  [390, 844, 1],
  [844, 390, 1],
  [320, 568, 2],
])(
  'at %i by %i and zoom %i, whoever fires at the player is on the screen, and so is the player',
  (widthPixels, heightPixels, zoom) => {
    const run = arcade.create({ seed: 2 });
    // With no depot and no cards, all fire is at the player.
    run.flight.crafts = [];
    run.bar = null;
    const bot = arcadeBot('novice', 2);
    const [camera, rig] = [Object.assign(new Camera(), { widthPixels, heightPixels }), new CameraRig()];
    const seen = [];
    while (!['homing', 'lost'].includes(run.stage) && run.tick < seconds(240)) {
      const events = arcade.step(run, bot(run));
      rig.follow(arcadeScene(run), camera, zoom);
      rig.applyTo(camera, 1, zoom);
      seen.push(
        ...events
          .filter(({ type, side }) => type === 'fire' && side === 'raider')
          .map((muzzle) => camera.sees(muzzle, 0)),
      );
      expect(camera.sees(run.flight.player, -24)).toBe(true);
    }
    expect(seen.length).toBeGreaterThan(100);
    expect(seen).not.toContain(false);
  },
);

test('a larger screen shows more of the world, and larger ships too', () => {
  const [phone, tablet, desktop] = [
    [390, 844],
    [820, 1180],
    [1920, 1080],
  ].map(([widthPixels, heightPixels]) => {
    const [camera, rig] = [Object.assign(new Camera(), { widthPixels, heightPixels }), new CameraRig()];
    rig.follow(arcadeScene(arcade.create({ seed: 2 })), camera, 1);
    rig.applyTo(camera, 1, 1);
    return camera;
  });
  expect(phone.span).toBe(520);
  expect([tablet.span > phone.span * 1.3, desktop.span > tablet.span]).toEqual([true, true]);
  expect(tablet.metresPerPixel).toBeLessThan(phone.metresPerPixel);
});

test('there are at most three large flashes a second, and with reduced motion none, and no shake', () => {
  const second = (calm) => {
    const feel = Object.assign(new GameFeel({ shake: true, slowMotion: true }), { calm });
    const flashes = Array.from({ length: 60 }, () => (feel.advance(1 / 60), feel.tryFlash())).filter(Boolean).length;
    feel.shake(1);
    return [flashes, Math.hypot(...Object.values(feel.shakeOffset(1))) > 0];
  };
  expect([second(false), second(true)]).toEqual([
    [3, true],
    [0, false],
  ]);
});

test.each(SHIP_NAMES)('the %s’s drawing has a place for each gun that it can carry', (ship) => {
  expect(DRAWINGS[ship].mounts).toHaveLength(SHIPS[ship].mounts);
});

const ALL_DRAWINGS = { ...DRAWINGS, ...attackers, ...breaker, ...towers };

test.each(Object.keys(ALL_DRAWINGS))(
  'the %s drawing builds into finite triangles, none of them turned over',
  (name) => {
    const { positions, normals } = buildHullMesh(ALL_DRAWINGS[name]);
    expect(positions.length).toBeGreaterThan(0);
    expect([...positions, ...normals].every(Number.isFinite)).toBe(true);
    expect(Math.min(...normals.filter((_, index) => index % 3 === 2))).toBeGreaterThan(-0.5);
  },
);
