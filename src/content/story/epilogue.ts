import type { Line } from './chapter';

/** What became of everyone, shown when the last chapter is done. */
export const EPILOGUE: readonly Line[] = [];
