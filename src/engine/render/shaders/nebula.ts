import { quadShader } from './instanced-quad';

/** The quad's extras select the part of the cloud texture that it shows. */
export const SKY_SHADER = quadShader(
  `
uniform sampler2D clouds;
uniform vec3 space;
uniform vec3 firstCloud;
uniform vec3 secondCloud;

void main() {
  vec2 at = extra.xy + spot * extra.zw;
  vec4 broad = texture2D(clouds, at);
  vec4 fine = texture2D(clouds, at * 2.7 + extra.xy * 1.2 + broad.gr * 0.09);
  float first = smoothstep(0.42, 0.95, broad.r * 0.8 + fine.b * 0.28);
  float second = smoothstep(0.4, 0.95, broad.g * 0.8 + fine.r * 0.28);
  float wisps = power(1.0 - abs(fine.a * 2.0 - 1.0), 5.0);
  vec3 colour = (firstCloud * first + secondCloud * second) * (0.5 + wisps * 0.26);
  colour += (firstCloud + secondCloud) * first * second * 0.12;
  // A little grain hides the bands that dark gradients make on a phone.
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) / 255.0;
  gl_FragColor = vec4(space + colour + grain, 0.0);
}`,
);
