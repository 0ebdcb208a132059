import { readLink } from '@/shell/links/link-format';

/** The first reading in a page, with nothing yet compiled or laid out, which is how a player meets it. */
function timeLink(link: string): number {
  const start = performance.now();
  const { found } = readLink(link);
  return found === 'whole' ? performance.now() - start : Number.NaN;
}

Object.assign(window, { timeLink });
