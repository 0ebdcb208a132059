// Counts the raiders that a phone shows.

import { Camera } from '@/engine/render/camera';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { CameraRig } from '@/space/view/camera-rig';

/** Gives a function to call on every tick of one run. It moves the game's own camera, and counts the raiders in view. */
export function createScreenCounter(widthPixels = 390, heightPixels = 844) {
  const camera = Object.assign(new Camera(), { widthPixels, heightPixels });
  const rig = new CameraRig();
  return (run) => {
    rig.follow(arcadeScene(run), camera, 1);
    rig.applyTo(camera, 1, 1);
    let count = 0;
    for (const raider of run.flight.raiders) if (raider.hull > 0 && camera.sees(raider, 0)) count++;
    return count;
  };
}
