import { expect, test } from 'vitest';
import { ToastQueue } from '@/engine/ui/toast-queue';
import { UNLOCKS } from '@/games/arcade/content/unlocks';
import { describeRefusal } from '@/games/arcade/text/refusals';
import { describeUnlockGoal } from '@/games/arcade/text/unlocks';
import { showEventMessages } from '@/games/arcade/ui/event-messages';

test.each([
  [{ type: 'diceRolled', power: 1.1 }, 'The dice say 110%'],
  [{ type: 'heads', card: 'tailGunner' }, 'Heads: Tail Gunner'],
  [{ type: 'refused', refusal: { id: 'tooFar' } }, 'Fly nearer to the depot'],
])('%j is announced', (event, title) => {
  const toasts = new ToastQueue();
  showEventMessages(toasts, { world: 1 }, event);
  expect(toasts.current.title).toBe(title);
});

test('a refusal says how much salvage is missing', () => {
  expect(describeRefusal({ id: 'lacksSalvage', amount: 1250 })).toBe('You need 1,250 more salvage');
});

test('each unlock’s goal is worded from its own number', () => {
  expect(UNLOCKS.map(describeUnlockGoal)).toEqual([
    'Free a world',
    'Free 2 worlds in a run',
    'Free 3 worlds in a run',
    'Free 4 worlds in a run',
    'Free 6 worlds in a run',
    'Win a run',
    'Get 30 kills without being hit',
    'Chain a pulse 2 deep',
    'Have 60 near misses in a run',
    'Earn an S',
    'Free 4 worlds on Overload',
  ]);
});
