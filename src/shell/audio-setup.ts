// Creates the audio engine, and makes it follow the settings and the current screen.

import { effect, signal } from '@preact/signals';
import { AudioEngine } from '@/engine/audio/audio-engine';
import type { Volumes } from '@/engine/audio/mixer-and-effects-player';
import type { GameHost } from '@/engine/game/host';
import type { SessionRunner } from './session/session-runner';
import { SOUNDS } from '@assets/sounds/effects';

/** Nothing plays behind the settings, so a chime shows how loud each volume now is. */
const SAMPLES = { music: SOUNDS.cleared, effects: SOUNDS.supply };

export function createAudio({ profile, screen }: GameHost, { replay }: SessionRunner): AudioEngine {
  const audio = new AudioEngine(SOUNDS, () => profile.peek().sound);
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));
  effect(() => {
    const { sound, musicVolume } = profile.value;
    const flying = screen.value === 'play' || screen.value === 'result' || replay.value?.atNormalSpeed.value === true;
    audio.allowMusic(sound && musicVolume > 0 && flying && !hidden.value);
  });
  let before: Volumes | undefined;
  effect(() => {
    const volumes = { music: profile.value.musicVolume, effects: profile.value.effectsVolume };
    audio.setVolumes(volumes);
    for (const bus of ['music', 'effects'] as const)
      if (before && before[bus] !== volumes[bus] && screen.peek() === 'settings') audio.play(SAMPLES[bus], { bus });
    before = volumes;
  });
  return audio;
}
