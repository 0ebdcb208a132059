// A Vite plugin that leaves out parts of Babylon which its scene always imports, and which the game never uses.

import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

/** The file in `babylon-stand-ins` that takes each module's place. The build fails if one lacks a name that is imported. */
const STAND_INS = new Map([
  ['Inputs/scene.inputManager.js', 'input-manager.ts'],
  ['Materials/imageProcessingConfiguration.pure.js', 'image-processing.ts'],
  ['Misc/fileTools.pure.js', 'file-loading.ts'],
  ['Misc/webRequest.js', 'file-loading.ts'],
]);

const BABYLON = /.*[\\/]@babylonjs[\\/]core[\\/]/;

export function trimBabylon(): Plugin {
  return {
    name: 'trim-babylon',
    // The Inspector, which runs on the development server, needs Babylon whole.
    apply: 'build',
    load: {
      filter: { id: BABYLON },
      handler(id) {
        const standIn = STAND_INS.get(id.replace(BABYLON, ''));
        if (!standIn) return null;
        const path = normalizePath(fileURLToPath(new URL(`babylon-stand-ins/${standIn}`, import.meta.url)));
        return `export * from ${JSON.stringify(path)};`;
      },
    },
  };
}
