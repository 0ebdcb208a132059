import type { Shader } from '../materials';
import { DEFINED_MATHS } from './defined-maths';

/** An instance is: x, y, height, angle; half length, half width, shape, parameter; a colour; four extras. */
const vertexSource = `
attribute vec3 position;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
uniform mat4 viewProjection;
varying vec2 spot;
varying vec4 form;
varying vec4 tint;
varying vec4 extra;

void main() {
  spot = position.xy;
  form = world1;
  tint = world2;
  extra = world3;
  vec2 corner = position.xy * world1.xy;
  vec2 axis = vec2(cos(world0.w), sin(world0.w));
  vec2 place = world0.xy + axis * corner.x + vec2(-axis.y, axis.x) * corner.y;
  gl_Position = viewProjection * vec4(place, -world0.z, 1.0);
}`;

/** A shader for instanced quads. Its output is premultiplied, so light and paint share one draw call. */
export function quadShader(body: string): Shader {
  const fragmentSource = `varying vec2 spot;\nvarying vec4 form;\nvarying vec4 tint;\nvarying vec4 extra;\n${DEFINED_MATHS}${body}`;
  return { vertexSource, fragmentSource };
}
