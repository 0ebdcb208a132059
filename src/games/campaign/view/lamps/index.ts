import type { SystemPresentation } from '../system-presentation';

export const LAMP_PRESENTATION: SystemPresentation = { paintShip: (_frame, { model }) => model === 'greatLamp' };
