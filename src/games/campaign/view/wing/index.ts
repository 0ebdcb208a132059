import type { SystemPresentation } from '../system-presentation';

export const WING_PRESENTATION: SystemPresentation = {};
