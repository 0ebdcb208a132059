import type { Drawing } from './drawing';
import * as flotsam from './flotsam';
import * as raiders from './raiders';
import * as ships from './ships';
import * as tollkeeper from './tollkeeper';

/** The one set of drawings. A hull is drawn by the one that shares its name. */
export const DRAWINGS: Readonly<Record<string, Drawing>> = { ...ships, ...raiders, ...tollkeeper, ...flotsam };
