// The call with which each station takes a ship in. It follows the clunk of the berth.

import { essential, notes, repeated } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import type { WorldKey } from '@/space/content/worlds';

const CLUNK_SECONDS = 0.35;

function call(...layers: SoundLayer[]): Sound {
  return essential(layers.map((layer) => ({ ...layer, delay: CLUNK_SECONDS + (layer.delay ?? 0) })));
}

export const STATION_CALLS: Readonly<Record<WorldKey, Sound>> = {
  // A ship's bell, struck twice.
  anchorage: call(
    ...repeated([0, 0.26], { wave: 'sine', from: 880, seconds: 1.1, gain: 0.09 }),
    ...repeated([0, 0.26], { wave: 'sine', from: 2430, seconds: 0.4, gain: 0.035 }),
  ),
  // Water through a sluice.
  undertow: call(
    { wave: 'hiss', from: 500, to: 1300, seconds: 1.1, gain: 0.12, attack: 0.4 },
    ...repeated([0.1, 0.3, 0.42, 0.7], { wave: 'sine', from: 260, to: 720, seconds: 0.11, gain: 0.09 }),
  ),
  // The shift's whistle, over a millstone.
  dustfall: call(
    { wave: 'rumble', from: 420, to: 160, seconds: 1.1, gain: 0.2, attack: 0.2 },
    { wave: 'triangle', from: 466, to: 440, seconds: 0.8, gain: 0.08, attack: 0.15 },
    { wave: 'triangle', from: 587, to: 554, seconds: 0.8, gain: 0.06, attack: 0.15 },
  ),
  // A spark that climbs, and snaps.
  stormglass: call(
    { wave: 'sawtooth', from: 100, to: 620, seconds: 0.6, gain: 0.05, attack: 0.4 },
    ...repeated([0.55, 0.62, 0.76], { wave: 'hiss', from: 6000, to: 2500, seconds: 0.06, gain: 0.16 }),
  ),
  // A bugle.
  obsidian: call(...notes('sawtooth', [294, 392, 392, 494, 587], { step: 0.13, ring: 0.26, gain: 0.045 })),
  // Icicles, stirred by the door.
  rime: call(...notes('sine', [2637, 1976, 2349, 1568, 3136, 2093], { step: 0.09, ring: 0.7, gain: 0.04 })),
  // A hot hull, quenched, and a gong.
  cinder: call(
    { wave: 'hiss', from: 7000, to: 3000, seconds: 1, gain: 0.12, attack: 0.05 },
    { wave: 'triangle', from: 196, to: 185, seconds: 1.3, gain: 0.14, delay: 0.2 },
  ),
  // Two notes, hummed.
  eclipse: call(
    { wave: 'sine', from: 220, seconds: 1.2, gain: 0.12, attack: 0.4 },
    { wave: 'sine', from: 262, seconds: 1.2, gain: 0.1, attack: 0.4, delay: 0.5 },
  ),
};
