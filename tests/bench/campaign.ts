// The campaign's figures: its length, its fights, a jump, and a late save.

import { bundle } from '../../scripts/bundle';
import { lateCampaign, teleportTo, raidClip } from '@/games/campaign/devtools/fixtures';
import { gatesOf } from '@/games/campaign/sim/world/gates';
import { browser, measureFight, openGame, report } from './rig';
import { measureSave } from './save';

const SEED = 5;
/** The busiest ten seconds of any job or battle. */
const BUSIEST_TICKS = 600;
/** Each world is entered once, for the first time, when its map still has to be drawn. */
const FIRST_JUMPS = [
  [1, 2],
  [2, 4],
  [4, 6],
  [6, 8],
  [1, 3],
  [3, 5],
  [5, 7],
];

/** Babylon's meshes and textures are counted by what they hold at the WebGL context. */
const COUNT_HELD = `
  window.held = { Buffer: 0, Texture: 0 };
  for (const kind in held) for (const [verb, change] of [['create', 1], ['delete', -1]]) {
    const call = WebGL2RenderingContext.prototype[verb + kind];
    WebGL2RenderingContext.prototype[verb + kind] = function (thing) { held[kind] += change; return call.call(this, thing); };
  }`;

async function jump() {
  const { world } = probe.state();
  dispatchEvent(new KeyboardEvent('keydown', { key: 'r', code: 'KeyR' }));
  const start = performance.now();
  const frame = probe.run(1);
  const milliseconds = performance.now() - start;
  await frame;
  if (probe.state().world === world) throw new Error('The ship did not jump.');
  await probe.run(50);
  return milliseconds;
}

function atGate(page, from, to) {
  const state = teleportTo(
    lateCampaign(from),
    gatesOf(from).find((gate) => gate.to === to),
  );
  state.worlds[to - 1].visited = true;
  return page.evaluate((at) => probe.replay('campaign', { state: at, commands: [] }), state);
}

async function measureJumps() {
  const page = await openGame({}, COUNT_HELD);
  const cdp = await page.context().newCDPSession(page);
  const times = [];
  for (const [from, to] of FIRST_JUMPS) {
    await atGate(page, from, to);
    times.push(await page.evaluate(jump));
  }
  report('A jump to a new world, its frame and its save: longest', Math.max(...times), 'ms', 300);

  const after = async (jumps) => {
    for (let count = 0; count < jumps; count++) await page.evaluate(jump);
    await cdp.send('HeapProfiler.collectGarbage');
    return { ...(await page.evaluate('held')), heap: (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6 };
  };
  const [before, then] = [await after(10), await after(50)];
  report('50 jumps: mesh buffers gained', then.Buffer - before.Buffer, '', 0);
  report('50 jumps: textures gained', then.Texture - before.Texture, '', 0);
  report('50 jumps: heap before', before.heap, 'MB');
  report('50 jumps: heap gained', then.heap - before.heap, 'MB', 1);
  await page.close();
}

export async function measureCampaign() {
  const script = await bundle('tests/bench/campaign.page.ts');
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  const { minutes, largest: json, busiest } = await page.evaluate((seed) => playCampaign(seed), SEED);
  await page.close();
  report('Campaign, explorer bot: the whole game', minutes, 'min');

  await measureFight(`Busiest stretch (${busiest.kind})`, 'campaign', BUSIEST_TICKS, {
    state: JSON.parse(busiest.json),
  });
  await measureFight('Late campaign, zoomed out', 'campaign', 2000, { zoomedOut: true, state: JSON.parse(json) });
  await measureFight('A raid, zoomed out', 'campaign', 150, { zoomedOut: true, state: raidClip().state });
  await measureJumps();
  await measureSave('A late save', 'campaign', json);
}
