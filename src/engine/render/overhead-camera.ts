// Babylon's side of the one camera. Its `TargetCamera` would do, but brings inertia and input that cost 4 KB to fetch.

import { Camera as BabylonCamera } from '@babylonjs/core/Cameras/camera.pure';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import type { Scene } from '@babylonjs/core/scene.pure';
import type { Camera } from './camera';

const HEIGHT_METRES = 1000;

/** Orthographic, and always looking straight down on the plane of play. */
export class OverheadCamera extends BabylonCamera {
  private readonly view = Matrix.Identity();

  constructor(scene: Scene) {
    super('camera', new Vector3(0, 0, -HEIGHT_METRES), scene);
    this.mode = BabylonCamera.ORTHOGRAPHIC_CAMERA;
    this.maxZ = 2 * HEIGHT_METRES;
  }

  follow({ x, y, halfWidth, halfHeight }: Pick<Camera, 'x' | 'y' | 'halfWidth' | 'halfHeight'>): void {
    this.position.set(x, y, -HEIGHT_METRES);
    this.orthoLeft = -halfWidth;
    this.orthoRight = halfWidth;
    this.orthoBottom = -halfHeight;
    this.orthoTop = halfHeight;
  }

  override _getViewMatrix(): Matrix {
    const { x, y, z } = this.position;
    return Matrix.TranslationToRef(-x, -y, -z, this.view);
  }
}
