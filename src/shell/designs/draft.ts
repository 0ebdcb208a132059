// A design that is being edited: the tool in hand, the stroke under the finger, and what can be undone.

import { batch, computed, signal } from '@preact/signals';
import type { Edit, EditorDefinition, EditorTool } from '@/engine/game/editor';
import type { Point } from '@/engine/sim/vector';
import type { Shelf } from './shelf';
import { isSameDesign, type ShelfEntry } from './shelf-format';

const MAX_UNDO_STEPS = 200;

export class Draft {
  /** A new design is put on the shelf by its first change, so that a look at the editor leaves nothing behind. */
  readonly entry = computed(() => this.shelf.get(this.first.id) ?? this.first);
  readonly tools = computed(() => this.editor.tools(this.entry.value.design));
  private readonly toolId = signal('');
  readonly tool = computed(() => this.tools.value.find(({ id }) => id === this.toolId.value) ?? this.tools.value[0]);
  readonly stroke = signal<readonly Point[]>([]);
  /** Computed when it is drawn, so a pointer that reports faster than the screen costs no more. */
  private readonly edit = computed((): Edit<unknown> => {
    const [{ design }, stroke] = [this.entry.value, this.stroke.value];
    return (stroke.length > 0 && this.tool.value?.apply(design, stroke)) || { design };
  });
  /** The design with the stroke that is under way. */
  readonly preview = computed(() => this.edit.value.design);
  /** What the tool said of the last stroke. */
  readonly note = signal<string | undefined>(undefined);
  readonly undoable = signal<readonly unknown[]>([]);
  readonly redoable = signal<readonly unknown[]>([]);

  constructor(
    private readonly shelf: Pick<Shelf, 'get' | 'put'>,
    private readonly editor: Pick<EditorDefinition, 'tools'>,
    private readonly first: ShelfEntry,
  ) {}

  take({ id }: EditorTool<unknown>): void {
    this.cancelStroke();
    this.toolId.value = id;
  }

  extendStroke(point: Point): void {
    this.stroke.value = [...this.stroke.value, point];
  }

  endStroke(): void {
    const { design, note } = this.edit.value;
    batch(() => {
      this.change(design);
      this.note.value = note;
    });
  }

  cancelStroke(): void {
    this.stroke.value = [];
    this.note.value = undefined;
  }

  /** One step that can be undone, unless it changes nothing. */
  change(design: unknown): void {
    const { design: before } = this.entry.value;
    if (isSameDesign(design, before)) return this.cancelStroke();
    this.undoable.value = [...this.undoable.value, before].slice(-MAX_UNDO_STEPS);
    this.redoable.value = [];
    this.store({ design });
  }

  undo(): void {
    this.travel(this.undoable, this.redoable);
  }

  redo(): void {
    this.travel(this.redoable, this.undoable);
  }

  private travel(from: Draft['undoable'], to: Draft['undoable']): void {
    if (from.value.length === 0) return;
    const design = from.value.at(-1);
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.entry.value.design];
    this.store({ design });
  }

  store(change: Partial<Pick<ShelfEntry, 'design' | 'title'>> = {}): void {
    this.cancelStroke();
    this.shelf.put({ ...this.entry.value, ...change });
  }
}
