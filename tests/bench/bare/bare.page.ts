// The yardstick for loading and for a frame: a page that imports just the Babylon features that the game does.
// It draws as many moving thin instances as its address says, with a texture, through one post-process.

import { Camera } from '@babylonjs/core/Cameras/camera.pure';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.pure';
import { Engine } from '@babylonjs/core/Engines/engine.pure';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil';
import '@babylonjs/core/Engines/Extensions/engine.alpha';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer';
import '@babylonjs/core/Engines/Extensions/engine.rawTexture';
import '@babylonjs/core/Engines/Extensions/engine.renderTarget';
import { EffectWrapper } from '@babylonjs/core/Materials/effectRenderer.pure';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.pure';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { Mesh } from '@babylonjs/core/Meshes/mesh.pure';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import { Scene } from '@babylonjs/core/scene.pure';

const vertexSource = `
attribute vec3 position;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
uniform mat4 viewProjection;
void main() { gl_Position = viewProjection * mat4(world0, world1, world2, world3) * vec4(position, 1.0); }`;
const fragmentSource = 'uniform sampler2D paint; void main() { gl_FragColor = texture2D(paint, vec2(0.5)); }';
const vertexShader = `
attribute vec2 position;
varying vec2 at;
void main() { at = position * 0.5 + 0.5; gl_Position = vec4(position, 0.0, 1.0); }`;
const fragmentShader = `
uniform sampler2D textureSampler;
varying vec2 at;
void main() { gl_FragColor = texture2D(textureSampler, at); }`;

const count = Number(new URLSearchParams(location.search).get('instances'));
const engine = new Engine(document.querySelector('canvas'), true, { alpha: false, stencil: false });
engine.disableUniformBuffers = engine.preventCacheWipeBetweenFrames = true;
const scene = new Scene(engine);
const camera = new TargetCamera('', new Vector3(0, 0, -1000), scene);
camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
const effectWrapper = new EffectWrapper({ engine, vertexShader, fragmentShader, useAsPostProcess: true });
new PostProcess('', '', { effectWrapper, camera }).samples = 4;
scene.autoClear = scene.autoClearDepthAndStencil = false;

const mesh = new Mesh('', scene);
mesh.setVerticesData('position', [-4, -4, 0, 4, -4, 0, 4, 4, 0, -4, 4, 0]).setIndices([0, 1, 2, 0, 2, 3]);
mesh.material = new ShaderMaterial(
  '',
  scene,
  { vertexSource, fragmentSource },
  { attributes: ['position'], uniforms: ['viewProjection'], samplers: ['paint'] },
).setTexture('paint', RawTexture.CreateRGBATexture(new Uint8Array([100, 230, 255, 255]), 1, 1, scene));
mesh.alwaysSelectAsActiveMesh = true;
mesh.doNotSyncBoundingInfo = true;
const matrices = new Float32Array(count * 16);
mesh.thinInstanceSetBuffer('matrix', matrices, 16, false);

engine.runRenderLoop(() => {
  const seconds = performance.now() / 1000;
  for (let instance = 0, at = 0; instance < count; instance++, at += 16) {
    const cos = Math.cos(seconds + instance);
    const sin = Math.sin(seconds + instance);
    matrices[at] = matrices[at + 5] = cos;
    matrices[at + 1] = sin;
    matrices[at + 4] = -sin;
    matrices[at + 10] = matrices[at + 15] = 1;
    matrices[at + 12] = cos * (instance % 190);
    matrices[at + 13] = sin * (instance % 410);
  }
  mesh.thinInstanceBufferUpdated('matrix');
  scene.render();
});
