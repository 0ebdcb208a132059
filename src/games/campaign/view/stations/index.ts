import type { SystemPresentation } from '../system-presentation';

export const STATION_PRESENTATION: SystemPresentation = {};
