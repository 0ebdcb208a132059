// Makes the scene's materials, each from a shader of the game's own.

import { Engine } from '@babylonjs/core/Engines/engine.pure';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import type { Scene } from '@babylonjs/core/scene.pure';

export interface Shader {
  vertexSource: string;
  fragmentSource: string;
}

/** `solid` is opaque. `faint` is translucent but writes depth, to hide its own far side. `light` writes no depth. */
type BlendMode = 'solid' | 'faint' | 'light';

/** The names that a shader declares, which Babylon must be told. It adds a thin instance's matrix by itself. */
export function namesIn(shader: Shader): { attributes: string[]; uniforms: string[]; samplers: string[] } {
  const declared = (pattern: RegExp): string[] =>
    Array.from((shader.vertexSource + shader.fragmentSource).matchAll(pattern), ([, name = '']) => name);
  return {
    attributes: declared(/attribute \w+ (?!world\d)(\w+)/g),
    uniforms: declared(/uniform (?!sampler2D)\w+ (\w+)/g),
    samplers: declared(/uniform sampler2D (\w+)/g),
  };
}

/** Opaque materials draw in the order that they were made. */
export function createMaterial(scene: Scene, name: string, shader: Shader, blendMode: BlendMode): ShaderMaterial {
  const options = { ...namesIn(shader), needAlphaBlending: blendMode !== 'solid', useClipPlane: false };
  // With `false` every mesh shares one program, so a new mesh compiles nothing.
  const material = new ShaderMaterial(name, scene, shader, options, false);
  material.alphaMode = Engine.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.forceDepthWrite = blendMode === 'faint';
  material.sideOrientation = ShaderMaterial.CounterClockWiseSideOrientation;
  material.freeze();
  return material;
}

/** Starts to compile a material for thin instances, and tells whether it can draw. */
export function isCompiled(material: ShaderMaterial): boolean {
  // A frozen material says that it is ready even while a lost context is rebuilt.
  return material.isReady(undefined, true) && material.getEffect().isReady();
}
