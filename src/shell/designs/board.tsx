// The editor's drawing surface. A finger, a mouse or the keys make the same strokes on it.

import { useSignal } from '@preact/signals';
import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EditorDefinition } from '@/engine/game/editor';
import { t } from '@/engine/i18n/messages';
import { STEERING_KEYS } from '@/engine/input/actions';
import { namesOfKey } from '@/engine/input/keyboard-layout';
import { pressGuard } from '@/engine/input/press-guard';
import { clamp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { DesignPicture } from './design-picture';
import type { Draft } from './draft';

const DRAWING_KEYS = [' ', 'Enter'];
/** A thumb rolls this far in a tap, which must not make the tap a line. */
const TAP_SLOP_PIXELS = 6;
/** A stroke may begin this far outside the picture, where a thumb that meant its edge lands. */
const EDGE_SLOP_PIXELS = 16;
/** Keeps a point at the far edge inside the last square. */
const INSIDE = 1 - 1e-6;

type Size = EditorDefinition['board'];
type BoardPointer = TargetedPointerEvent<HTMLElement>;

/** The point on the board nearest to a pointer, and how far outside the board the pointer is. */
function locate({ clientX, clientY, currentTarget }: BoardPointer, size: Size): { at: Point; outsidePixels: number } {
  const box = currentTarget.getBoundingClientRect();
  const scale = Math.min(box.width / size.width, box.height / size.height);
  const x = (clientX - box.left - box.width / 2) / scale + size.width / 2;
  const y = (clientY - box.top - box.height / 2) / scale + size.height / 2;
  const at = { x: clamp(x, 0, size.width * INSIDE), y: clamp(y, 0, size.height * INSIDE) };
  return { at, outsidePixels: Math.hypot(x - at.x, y - at.y) * scale };
}

function squareNear({ x, y }: Point, { width, height, step }: Size): Point {
  const snap = (along: number, length: number): number =>
    (clamp(Math.floor(along / step), 0, Math.floor(length / step) - 1) + 0.5) * step;
  return { x: snap(x, width), y: snap(y, height) };
}

interface BoardProps {
  editor: EditorDefinition;
  draft: Draft;
  /** Where the design's fault is. */
  fault: Point | undefined;
}

export function Board({ editor, draft, fault }: BoardProps): VNode {
  const { board: size } = editor;
  const element = useRef<HTMLDivElement>(null);
  /** The pointer that is drawing. Any other, such as a palm, is ignored until it lifts. */
  const pointer = useRef<(Point & { id: number }) | null>(null);
  const cursor = useSignal(squareNear({ x: size.width / 2, y: size.height / 2 }, size));
  useLayoutEffect(() => {
    element.current?.focus({ preventScroll: true });
    return () => draft.cancelStroke();
  }, [draft]);
  const drawing = draft.stroke.value.length > 0;

  const onPointerDown = (event: BoardPointer): void => {
    const { at, outsidePixels } = locate(event, size);
    const busy = draft.stroke.value.length > 0;
    if (event.button !== 0 || busy || outsidePixels > EDGE_SLOP_PIXELS || pressGuard.isStray(event.pointerId)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointer.current = { id: event.pointerId, x: event.clientX, y: event.clientY };
    draft.extendStroke(at);
  };
  const onPointerMove = (event: BoardPointer): void => {
    const { current: landed } = pointer;
    const { length } = draft.stroke.value;
    if (landed?.id !== event.pointerId || length === 0) return;
    const moved = Math.hypot(event.clientX - landed.x, event.clientY - landed.y) > TAP_SLOP_PIXELS;
    if (moved || length > 1) draft.extendStroke(locate(event, size).at);
  };
  /** A stroke that the system interrupts is kept too, since it can be undone and cannot be brought back. */
  const onPointerEnd = ({ pointerId }: BoardPointer): void => {
    if (pointer.current?.id !== pointerId) return;
    pointer.current = null;
    draft.endStroke();
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const direction = STEERING_KEYS[event.key] ?? STEERING_KEYS[namesOfKey(event)[0] ?? ''];
    const draws = DRAWING_KEYS.includes(event.key);
    if (pointer.current || event.ctrlKey || event.metaKey || !(direction || draws)) return;
    const { value: from } = cursor;
    if (direction)
      cursor.value = squareNear({ x: from.x + direction.x * size.step, y: from.y - direction.y * size.step }, size);
    // At the board's edge an arrow is left unused, so that a gamepad can move the focus on.
    if (direction && cursor.value.x === from.x && cursor.value.y === from.y) return;
    event.preventDefault();
    const busy = draft.stroke.value.length > 0;
    if (direction ? busy : !busy && !event.repeat) draft.extendStroke(cursor.value);
  };
  const endKeyStroke = (): void => {
    if (!pointer.current && draft.stroke.value.length > 0) draft.endStroke();
  };
  /** A gamepad or a screen reader clicks, and has no key to hold. */
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail > 0) return;
    draft.extendStroke(cursor.value);
    draft.endStroke();
  };

  const { x, y } = cursor.value;
  return (
    <div
      ref={element}
      class="design-board"
      role="application"
      aria-label={t('Board. The arrows move, and Space draws while it is held.')}
      tabIndex={0}
      {...{ onPointerDown, onPointerMove, onKeyDown, onClick }}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
      onKeyUp={({ key }) => DRAWING_KEYS.includes(key) && endKeyStroke()}
      onBlur={endKeyStroke}
    >
      <DesignPicture editor={editor} design={draft.preview.value}>
        <rect class="design-edge" width={size.width} height={size.height} />
        {fault && !drawing && (
          <circle class="design-fault" cx={fault.x} cy={fault.y} r={Math.max(size.step * 0.8, size.width / 18)} />
        )}
        <rect class="design-cursor" x={x - size.step / 2} y={y - size.step / 2} width={size.step} height={size.step} />
      </DesignPicture>
    </div>
  );
}
