import type { ComponentChildren, VNode } from 'preact';
import type { EditorDefinition } from '@/engine/game/editor';
import './design-picture.css';

interface DesignPictureProps {
  editor: EditorDefinition;
  design: unknown;
  /** Marks over the design, in the board's units. */
  children?: ComponentChildren;
}

/** Fills its parent as far as its shape allows. The inner `<svg>` clips the picture to the board. */
export function DesignPicture({ editor, design, children }: DesignPictureProps): VNode {
  const { width, height } = editor.board;
  return (
    <svg class="design-picture" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <svg viewBox={`0 0 ${width} ${height}`} width={width} height={height}>
        <editor.Picture design={design} />
      </svg>
      {children}
    </svg>
  );
}
