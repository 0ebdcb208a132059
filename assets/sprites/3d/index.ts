import type { Drawing } from './drawing';
import * as flotsam from './flotsam';
import * as friends from './friends';
import * as guns from './guns';
import * as landmarks from './landmarks';
import * as raiders from './raiders';
import * as ships from './ships';
import * as stations from './stations';
import * as tollkeeper from './tollkeeper';

/** The one set of drawings. A hull is drawn by the one that shares its name. */
export const DRAWINGS: Readonly<Record<string, Drawing>> = {
  ...ships,
  ...guns,
  ...friends,
  ...raiders,
  ...tollkeeper,
  ...stations,
  ...landmarks,
  ...flotsam,
};
