// Draws the structures below the flight: a world's scatters and its landmark. None is solid, so none is in any state.

import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.pure';
import { lerp, TURN } from '../sim/maths';
import { distance, ORIGIN } from '../sim/vector';
import { cellNoise, halfViewAt, type FarView } from './far-view';
import type { Extent, MeshSet } from './meshes/triangle-mesh';
import { HEIGHT_SKEW, writeMatrix, type Pose } from './pose';
import type { FarScenery, GreatLandmark, Scatter } from './scene-theme';
import type { SurfaceMaterials } from './surface-materials';
import { ThinInstances, type DrawList } from './thin-instances';

/** The salts of the noise that a scatter's cell draws on. */
const SALT = { chance: 0, model: 1, x: 2, y: 3, depth: 4, scale: 5, heading: 6, roll: 7, pitch: 8, spin: 9, count: 10 };

interface FarModel extends Extent {
  instances: ThinInstances;
}

export class FarStructures {
  private readonly models = new Map<string, FarModel>();

  constructor(
    private readonly list: DrawList,
    private readonly materials: SurfaceMaterials,
  ) {}

  /** Replaces the last scene's models. */
  load(meshes: MeshSet): void {
    for (const { instances } of this.models.values()) instances.mesh.dispose();
    this.models.clear();
    const material = this.materials.current.far;
    for (const [name, shape] of Object.entries(meshes)) {
      const instances = new ThinInstances(this.list, { name: `far ${name}`, shape, material });
      this.models.set(name, { instances, ...shape.measure() });
    }
  }

  draw(view: FarView, { fog, scatters, landmark }: FarScenery): void {
    const { camera, viewpoint, seconds } = view;
    this.materials.current.far
      .setVector4('fog', new Vector4(...fog.colour, seconds))
      .setVector4('viewpoint', new Vector4(viewpoint.x, viewpoint.y, fog.least, fog.depthMetres))
      .setVector3('camera', new Vector3(camera.x, camera.y, camera.span / viewpoint.span));
    if (landmark) {
      const { x, y, depth, parts } = landmark;
      for (const { model, spin = 0 } of parts)
        this.place(view, model, { x, y, radius: 1, heading: spin * seconds, roll: 0, pitch: 0, height: -depth });
    }
    scatters.forEach((scatter, index) => this.drawScatter(view, scatter, index * SALT.count, landmark));
  }

  private modelNamed(name = ''): FarModel {
    const model = this.models.get(name);
    if (!model) throw new Error(`There is no far model named "${name}" in this scene.`);
    return model;
  }

  /** Adds an instance, if any of it can be in view. */
  private place(view: FarView, name: string | undefined, pose: Pose): void {
    const model = this.modelNamed(name);
    const { instances } = model;
    if (!mayBeInView(view, model, pose)) return;
    const start = instances.addInstance();
    writeMatrix(instances.instanceData, start, pose);
  }

  private drawScatter(view: FarView, scatter: Scatter, salt: number, landmark?: GreatLandmark): void {
    const { models, cellMetres, chance = 1, jitter = 0, depth, scale, drift = ORIGIN } = scatter;
    const { viewpoint, seconds } = view;
    const [movedX, movedY] = [drift.x * seconds, drift.y * seconds];
    let [reach, bottom] = [0, 0];
    for (const name of models) {
      const model = this.modelNamed(name);
      reach = Math.max(reach, model.reach + Math.max(model.top, -model.bottom) * HEIGHT_SKEW);
      bottom = Math.min(bottom, model.bottom);
    }
    const half = halfViewAt(view, depth[1] - bottom * scale[1]);
    const margin = reach * scale[1] + jitter * cellMetres;
    const first = (middle: number, extent: number): number => Math.ceil((middle - extent - margin) / cellMetres);
    const last = (middle: number, extent: number): number => Math.floor((middle + extent + margin) / cellMetres);
    const [x, y] = [viewpoint.x - movedX, viewpoint.y - movedY];
    for (let row = first(y, half.y); row <= last(y, half.y); row++) {
      for (let column = first(x, half.x); column <= last(x, half.x); column++) {
        const noise = (which: number): number => cellNoise(column, row, salt + which);
        if (noise(SALT.chance) >= chance) continue;
        const pose = poseInCell(scatter, noise, seconds);
        pose.x += column * cellMetres + movedX;
        pose.y += row * cellMetres + movedY;
        if (landmark && !scatter.underLandmark && distance(pose, landmark) < landmark.radius) continue;
        this.place(view, models[Math.floor(noise(SALT.model) * models.length)], pose);
      }
    }
  }
}

/** Tests the cylinder round a model, widened for its tilt, against the view at its deepest point. */
function mayBeInView(view: FarView, { reach, bottom, top }: Extent, pose: Pose): boolean {
  const { radius } = pose;
  const tilt = Math.min(1, Math.abs(pose.roll) + Math.abs(pose.pitch));
  const [low, high] = [(bottom - reach * tilt) * radius, (top + reach * tilt) * radius];
  const half = halfViewAt(view, -pose.height - low);
  const leaning = pose.y + ((low + high) / 2) * HEIGHT_SKEW;
  const outX = Math.max(0, Math.abs(pose.x - view.viewpoint.x) - half.x);
  const outY = Math.max(0, Math.abs(leaning - view.viewpoint.y) - half.y - ((high - low) / 2) * HEIGHT_SKEW);
  const margin = (reach + Math.max(top, -bottom) * tilt) * radius;
  return outX * outX + outY * outY < margin * margin;
}

/** A cell's structure, placed from the cell's middle. */
function poseInCell(scatter: Scatter, noise: (salt: number) => number, seconds: number): Pose {
  const { cellMetres, jitter = 0, depth, scale, heading = [0, TURN], tilt = 0, spin = 0 } = scatter;
  const either = (salt: number, most: number): number => (most === 0 ? 0 : (2 * noise(salt) - 1) * most);
  const turned = noise(SALT.heading);
  const facing = heading === 'square' ? (Math.floor(turned * 4) * TURN) / 4 : lerp(heading[0], heading[1], turned);
  return {
    x: either(SALT.x, jitter * cellMetres),
    y: either(SALT.y, jitter * cellMetres),
    radius: lerp(scale[0], scale[1], noise(SALT.scale)),
    heading: facing + either(SALT.spin, spin) * seconds,
    roll: either(SALT.roll, tilt),
    pitch: either(SALT.pitch, tilt),
    height: -lerp(depth[0], depth[1], noise(SALT.depth)),
  };
}
