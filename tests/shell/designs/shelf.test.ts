import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newEntry } from '@/shell/designs/shelf';
import { bestOf, mergeEntries } from '@/shell/designs/shelf-format';
import { sampleShelf, winOn } from './sample-shelf';

test.each([
  ['score', [10, 30, 20], 30],
  ['ticks', [900, 700, 800], 700],
])('a design keeps its best %s', (field, marks, best) => {
  const { shelf } = sampleShelf();
  shelf.put(newEntry('One', 'a'));
  shelf.put(newEntry('Two', 'b'));
  for (const mark of marks) shelf.countWin(winOn('a', { [field]: mark }));
  expect(bestOf(shelf.find('a', 'own')).result[field]).toBe(best);
  expect(bestOf(shelf.find('b', 'own'))).toBeNull();
});

test('a change takes away a design’s best, which undoing it brings back, and any win on the new one replaces', () => {
  const { shelf } = sampleShelf();
  const { id } = newEntry('One', 'a');
  const change = (design) => shelf.put({ ...(shelf.get(id) ?? newEntry('One', design)), id, design });
  change('a');
  shelf.countWin(winOn('a', { score: 50 }));
  change('b');
  expect(bestOf(shelf.get(id))).toBeNull();
  change('a');
  expect(bestOf(shelf.get(id)).result.score).toBe(50);
  change('b');
  shelf.countWin(winOn('b', { score: 1 }));
  expect(bestOf(shelf.get(id)).result.score).toBe(1);
});

test('a design that is received again has one entry, with the best result to beat, beside the player’s copy', () => {
  const { shelf } = sampleShelf();
  shelf.put(newEntry('Mine', 'a'));
  const first = shelf.receive('Theirs', { from: 'Ann', ...winOn('a', { score: 5 }) });
  shelf.receive('Renamed', { from: 'Bo', ...winOn('a', { score: 9 }) });
  const last = shelf.receive('Theirs', { from: 'Cy', ...winOn('a', { score: 7 }) });
  expect(last).toMatchObject({ id: first.id, title: 'Theirs', received: { from: 'Bo' } });
  expect(shelf.entries()).toHaveLength(2);
  expect(shelf.find('a', 'own').title).toBe('Mine');
});

test('a design that cannot be read is not listed, and is not lost', () => {
  const { shelf, profile } = sampleShelf();
  shelf.put(newEntry('Strange', 7));
  shelf.put(newEntry('Plain', 'a'));
  expect(shelf.entries().map(({ title }) => title)).toEqual(['Plain']);
  expect(profile.value.progress['sample-shelf']).toMatchObject({ entries: [{ design: 'a' }, { design: 7 }] });
});

test('a merge loses no design and no best, gives each entry its own id, and changes nothing a second time', () => {
  const entry = fc
    .record({
      id: fc.constantFrom('w', 'x', 'y', 'z'),
      design: fc.constantFrom('a', 'b', 'c'),
      score: fc.nat(3),
      sent: fc.boolean(),
    })
    .map(({ id, design, score, sent }) => ({
      ...newEntry('', design),
      id,
      best: score ? winOn(design, { score }) : null,
      received: sent ? { from: 'Ann', ...winOn(design, { score: 2 }) } : null,
    }));
  const shelves = fc.uniqueArray(entry, { selector: ({ id }) => id });
  const scoreOf = (one) => bestOf(one)?.result.score ?? 0;
  fc.assert(
    fc.property(shelves, shelves, (mine, theirs) => {
      const merged = mergeEntries(mine, theirs);
      for (const one of [...mine, ...theirs]) {
        const same = merged.filter(({ design, received }) => design === one.design && !received === !one.received);
        expect(Math.max(...same.map(scoreOf))).toBeGreaterThanOrEqual(scoreOf(one));
      }
      expect(merged.slice(0, mine.length).map(({ id }) => id)).toEqual(mine.map(({ id }) => id));
      expect(new Set(merged.map(({ id }) => id)).size).toBe(merged.length);
      expect(mergeEntries(merged, theirs)).toEqual(merged);
    }),
    { seed: 1, numRuns: 300 },
  );
});
