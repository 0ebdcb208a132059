import { expect, test } from 'vitest';
import { ToastQueue } from '@/engine/ui/toast-queue';
import { FEAT_NAMES, FEATS } from '@/games/arcade/content/feats';
import { prizeToastFor } from '@/games/arcade/text/prizes';
import { describeRefusal } from '@/games/arcade/text/refusals';
import { describeFeatGoal, featName } from '@/games/arcade/text/logbook/feats';
import { showEventMessages } from '@/games/arcade/ui/event-messages';

test.each([
  [{ type: 'diceRolled', power: 1.1 }, 'The dice say 110%'],
  [{ type: 'refused', refusal: { id: 'tooFar' } }, 'Fly nearer to the depot'],
])('%j is announced', (event, title) => {
  const toasts = new ToastQueue();
  showEventMessages(toasts, { world: 1 }, event);
  expect(toasts.current.title).toBe(title);
});

test.each([
  ['heads', 'Heads: Tail Gunner'],
  ['ambushBroken', 'You won Tail Gunner'],
])('a card won by %s is named', (type, title) => {
  expect(prizeToastFor({ type, card: 'tailGunner' })).toEqual({ title });
});

test('a refusal says how much salvage is missing', () => {
  expect(describeRefusal({ id: 'lacksSalvage', amount: 1250 })).toBe('You need 1,250 more salvage');
});

test('each feat has a name of its own, and a goal that is worded from its own numbers', () => {
  expect(new Set(FEAT_NAMES.map(featName)).size).toBe(FEAT_NAMES.length);
  for (const feat of FEAT_NAMES) {
    const { goal, limit } = FEATS[feat];
    const numbers = describeFeatGoal(feat).replaceAll(',', '').match(/\d+/g) ?? [];
    expect(numbers.map(Number), feat).toEqual([goal, limit].filter((number) => number > 1));
  }
});
