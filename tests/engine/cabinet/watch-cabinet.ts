import { CabinetView } from '@/engine/cabinet/view';
import { Camera } from '@/engine/render/camera';
import { Sprites } from '@/engine/render/sprites';

/** A cabinet's view on a renderer that records each frame. */
export function watchCabinet(scenery, { calm = false, widthPixels = 390, heightPixels = 844 } = {}) {
  const instanceData = [];
  let frame;
  const renderer = {
    camera: Object.assign(new Camera(), { widthPixels, heightPixels }),
    sprites: new Sprites({ instanceData, addInstance: () => 0 }),
    models: {
      shadowOffset: 0,
      draw: (name, pose, tint) =>
        frame.hulls.push({ name, ...pose, wear: tint?.wear ?? 0, shadow: renderer.models.shadowOffset }),
      addLight: (reach) => frame.lights.push(reach),
    },
    backdrop: { draw: (_camera, _seconds, { viewpoint }) => (frame.viewpoint = viewpoint) },
    setEnvironment: (environment) => (frame.environment = environment),
    bend: (lens) => frame.lenses.push(lens),
    render: () => (renderer.models.shadowOffset = 0),
  };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- a real renderer needs WebGL
  const view = new CabinetView(renderer, scenery);
  const advance = (seconds) => view.effects.advance(seconds, { density: 1, calm });
  advance(0);
  return {
    view,
    advance,
    camera: renderer.camera,
    draw(paint = (_context) => {}) {
      frame = { hulls: [], lights: [], lenses: [] };
      view.draw({ left: 0, top: 0, right: widthPixels, bottom: heightPixels }, 1, paint);
      return frame;
    },
  };
}
