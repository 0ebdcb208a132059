import type { ChapterId } from '.';

/** The camera stays with the ship for this long first, so that a fight's last blast is seen. */
export const CLIMAX_LEAD_SECONDS = 0.7;
const USUAL_SECONDS = 5;
const LONGER_SECONDS: Partial<Record<ChapterId, number>> = { whatTheDarkWasFor: 6, theLongLight: 8 };

/** How long a chapter's staged scene lasts, after its lead. */
export const climaxSecondsOf = (chapter: ChapterId): number => LONGER_SECONDS[chapter] ?? USUAL_SECONDS;
