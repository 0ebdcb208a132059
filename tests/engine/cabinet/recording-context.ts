import { Camera } from '@/engine/render/camera';

/** A paint context that lists what is drawn with it. */
export function recordingContext() {
  const drawn = [];
  const sprites = new Proxy(
    {},
    { get: (_, what) => (at, text) => (drawn.push({ what, text, x: at.x, y: at.y }), sprites) },
  );
  const models = { draw: (what, { x, y }) => drawn.push({ what, x, y }), addLight() {} };
  return { drawn, context: { sprites, models, camera: new Camera(), blend: 1, seconds: 0 } };
}
