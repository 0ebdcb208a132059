import type { ChapterId } from '.';

const USUAL_SECONDS = 5;
const LONGER_SECONDS: Partial<Record<ChapterId, number>> = { whatTheDarkWasFor: 6, theLongLight: 8 };

/** How long a chapter's staged scene lasts. */
export const climaxSecondsOf = (chapter: ChapterId): number => LONGER_SECONDS[chapter] ?? USUAL_SECONDS;
