import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.pure';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { Scene } from '@babylonjs/core/scene.pure';
import { expect, test } from 'vitest';
import { OverheadCamera } from '@/engine/render/overhead-camera';

test('wherever it moves, the camera sees what Babylon’s own would from there', () => {
  const scene = new Scene(new NullEngine());
  const camera = new OverheadCamera(scene);
  for (const [x, y] of [
    [0, 0],
    [350.5, -1200],
    [-9000, 4.25],
  ]) {
    camera.follow({ x, y, halfWidth: 200, halfHeight: 400 });
    const reference = new TargetCamera('reference', new Vector3(x, y, -1000), scene);
    expect(camera.getViewMatrix().equals(reference.getViewMatrix())).toBe(true);
    const corner = Vector3.TransformCoordinates(
      new Vector3(x + 200, y - 400, 0),
      camera.getViewMatrix().multiply(camera.getProjectionMatrix()),
    );
    expect([corner.x, corner.y]).toEqual([expect.closeTo(1), expect.closeTo(-1)]);
  }
});
