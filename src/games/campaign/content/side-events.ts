// The things that happen on the way.

import type { Hulls } from './hulls';

export const SIDE_EVENT_IDS = ['distressCall'] as const;
export type SideEventId = (typeof SIDE_EVENT_IDS)[number];

export const SIDE_EVENT_HULLS: Hulls = { raiders: {}, crafts: {} };
