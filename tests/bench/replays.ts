// A replay of 25 minutes in the viewer: how long it takes to index, and then to scrub to any point.

import { ticksIn } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
import { journalOf } from '@tests/games/bot-recordings';
import { median } from './ranks';
import { openGame, report } from './rig';
import { replayFileOf } from '@tests/fixtures/sample-saves';

const TICKS = seconds(25 * 60);
const SCRUBS = 60;
/** A prime number of seconds, so that most scrubs change world and they fall everywhere between key frames. */
const STRIDE = 617;

/** Runs in the page. A scrub draws its frame before the slider's event returns. */
function scrub([count, stride]) {
  const slider = document.querySelector('.scrub input');
  return Array.from({ length: count }, (_, turn) => {
    slider.value = ((turn + 1) * stride) % slider.max;
    const start = performance.now();
    slider.dispatchEvent(new Event('input'));
    return performance.now() - start;
  });
}

export async function measureReplays() {
  const recording = journalOf('arcade', TICKS, { setup: { level: 'chill', endless: true } });
  const text = replayFileOf('arcade', recording);
  report('Replay: length', ticksIn(recording.runs) / seconds(60), 'min');
  report('Replay: file', text.length / 1000, 'KB');
  const page = await openGame();
  const start = performance.now();
  await page.evaluate((file) => probe.openReplay(file), text);
  await page.waitForFunction(
    () => document.querySelector('.scrub')?.style.getPropertyValue('--indexed') === '1',
    null,
    {
      polling: 100,
      timeout: 0,
    },
  );
  report('Replay: opened and indexed', (performance.now() - start) / 1000, 's');
  const times = await page.evaluate(scrub, [SCRUBS, STRIDE]);
  report('Replay: a scrub, median', median(times), 'ms');
  report('Replay: a scrub, slowest', Math.max(...times), 'ms', 300);
  await page.close();
}
