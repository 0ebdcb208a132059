// Measures the production build, prints each figure beside its budget, and fails if one is over.
// Names on the command line choose among its parts.

import { cpus } from 'node:os';
import { measureArcade } from './arcade';
import { measureCabinets } from './cabinets';
import { measureCampaign } from './campaign';
import { measureLimits } from './limits';
import { measureLinks } from './links';
import { measureLoading } from './loading';
import { measureRaster } from './raster';
import { measureReplays } from './replays';
import { bare, browser, site } from './rig';
import { measureScreens } from './screens';
import { measureStress } from './stress';

const PARTS = {
  loading: measureLoading,
  raster: measureRaster,
  stress: measureStress,
  arcade: measureArcade,
  screens: measureScreens,
  cabinets: measureCabinets,
  campaign: measureCampaign,
  links: measureLinks,
  replays: measureReplays,
  limits: measureLimits,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". There are: ${Object.keys(PARTS).join(', ')}.`);
  process.exitCode = 1;
} else {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n`);
  for (const name of names) await PARTS[name]();
}
await Promise.all([browser.close(), site.stop(), bare.stop()]);
