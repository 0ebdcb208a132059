import type { SystemPresentation } from '../system-presentation';

export const ASSIST_PRESENTATION: SystemPresentation = {};
