import { expect, test } from 'vitest';
import { Draft } from '@/shell/designs/draft';
import { newEntry } from '@/shell/designs/shelf';
import { sampleShelf } from './sample-shelf';

const TOOLS = [
  { id: 'pen', apply: (design, stroke) => ({ design: design + stroke.map(({ x }) => x).join('') }) },
  { id: 'dry', apply: (design) => ({ design, note: 'No ink' }) },
];

function openDraft() {
  const { shelf } = sampleShelf();
  const draft = new Draft(shelf, { tools: () => TOOLS }, newEntry('One', ''));
  const draw = (...xs) => {
    for (const x of xs) draft.extendStroke({ x, y: 0 });
    draft.endStroke();
  };
  return { draft, draw, stored: () => shelf.entries().map(({ design }) => design) };
}

test('a stroke shows as it is drawn, and is stored when it ends', () => {
  const { draft, stored } = openDraft();
  for (const x of [1, 2]) draft.extendStroke({ x, y: 0 });
  expect([draft.preview.value, stored()]).toEqual(['12', []]);
  draft.endStroke();
  expect([draft.preview.value, stored()]).toEqual(['12', ['12']]);
});

test('undo and redo go a stroke at a time, and a new stroke ends the redoing', () => {
  const { draft, draw, stored } = openDraft();
  draw(1, 2);
  draw(3);
  const seen = ['undo', 'undo', 'undo', 'redo'].map((step) => (draft[step](), stored()[0]));
  expect(seen).toEqual(['12', '', '', '12']);
  draw(4);
  draft.redo();
  expect(stored()).toEqual(['124']);
});

test('a stroke that changes nothing stores nothing, is no step to undo, and says why', () => {
  const { draft, draw, stored } = openDraft();
  draft.take(TOOLS[1]);
  draw(1);
  expect([stored(), draft.undoable.value, draft.note.value]).toEqual([[], [], 'No ink']);
});

test('undo in mid-stroke drops that stroke too', () => {
  const { draft, draw, stored } = openDraft();
  draw(1);
  draft.extendStroke({ x: 2, y: 0 });
  draft.undo();
  draft.endStroke();
  expect(stored()).toEqual(['']);
});
