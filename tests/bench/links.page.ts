import { readLink } from '@/shell/links/link-format';
import { rules } from '@/games/races/rules';

/** The first reading in a page, with nothing yet compiled or laid out, which is how a player meets it. */
async function timeLink(link: string): Promise<number> {
  const start = performance.now();
  const { found } = await readLink(link, async () => rules);
  return found === 'whole' ? performance.now() - start : Number.NaN;
}

Object.assign(window, { timeLink });
