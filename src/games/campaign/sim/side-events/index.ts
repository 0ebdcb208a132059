import type { SideEventId } from '../../content/side-events';
import type { Script } from '../discovery/script';

export const SIDE_EVENT_SCRIPTS: Partial<Record<SideEventId, Script>> = {};
