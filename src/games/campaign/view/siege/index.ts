import type { SystemPresentation } from '../system-presentation';

export const SIEGE_PRESENTATION: SystemPresentation = {};
