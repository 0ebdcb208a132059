import type { EditorDefinition } from '@/engine/game/editor';
import { TURN } from '@/engine/sim/maths';

const LOOP_POINTS = 60;

/** A wavy loop round the board, drawn with the first tool. */
export function sampleDesign(editor: EditorDefinition, waves: number): unknown {
  const { width, height } = editor.board;
  const stroke = Array.from({ length: LOOP_POINTS + 1 }, (_, index) => {
    const angle = (TURN * index) / LOOP_POINTS;
    const reach = 0.3 + 0.06 * Math.cos(waves * angle);
    return { x: width * (0.5 + reach * Math.sin(angle)), y: height * (0.5 + reach * Math.cos(angle)) };
  });
  const blank = editor.blank();
  return editor.tools(blank)[0]?.apply(blank, stroke).design;
}
