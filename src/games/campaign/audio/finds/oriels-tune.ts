/** The first phrase of the music box's tune, in hertz. */
export const TUNE_PITCHES: readonly number[] = [784, 659, 880, 587];
export const WHOLE_TUNE_PITCHES: readonly number[] = [...TUNE_PITCHES, 784, 988, 880, 784];
