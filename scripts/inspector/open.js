// Opens Babylon's Inspector on the game's scene, once there is one. Only `npm run inspect` loads this.

import { EngineStore } from '@babylonjs/core';
import { ShowInspector } from '@babylonjs/inspector';

const POLL_MILLISECONDS = 200;

while (!EngineStore.LastCreatedScene) await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));

// The game's own screens lie over the canvas, so the Inspector gets a layer above them, and leaves the canvas its size.
const containerElement = document.body.appendChild(document.createElement('div'));
containerElement.style.cssText = 'position: fixed; inset: 0; z-index: 1000; pointer-events: none';
ShowInspector(EngineStore.LastCreatedScene, { containerElement, layoutMode: 'overlay', autoResizeEngine: false });
