/** One voice: it swells over `attack`, then dies away while its pitch slides from one frequency to the other. */
export interface SoundLayer {
  /** For noise, the frequencies are those of a filter: `rumble` lets the lows through, and `hiss` a band. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'rumble' | 'hiss';
  from: number;
  to?: number;
  seconds: number;
  gain: number;
  attack?: number;
  delay?: number;
}

export interface Sound {
  layers: readonly SoundLayer[];
  /** How much the pitch varies at random from one play to the next, as a share. */
  pitchVariation?: number;
  /** Plays even when the mixer's voice limit is reached. */
  ignoresVoiceLimit?: boolean;
}
