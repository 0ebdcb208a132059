// Law 8: words and amounts that float over the world, and never pile up.

import type { Colour } from '@/space/content/world-palettes';
import { formatCount } from '../i18n/numbers';
import { distance, type Point } from '../sim/vector';

export const LABEL_SECONDS = 1.1;
export const LINE_METRES = 27;
const CLOSE_METRES = 90;

export interface LabelOptions extends Point {
  /** With an amount, this names what is counted and is not shown. */
  text: string;
  amount?: number;
  /** Shown after the amount. */
  unit?: string;
  colour: Colour;
  /** Times the usual height. */
  size?: number;
}

export interface FloatingLabel extends LabelOptions {
  ageSeconds: number;
  /** What is shown. */
  displayText: string;
}

function displayTextOf({ text, amount, unit }: LabelOptions): string {
  return amount === undefined ? text : `+${formatCount(amount)}${unit ? ` ${unit}` : ''}`;
}

export class FloatingText {
  labels: FloatingLabel[] = [];

  add(note: LabelOptions): void {
    const twin = this.labels.find((label) => label.text === note.text && distance(label, note) < CLOSE_METRES);
    const amount = twin?.amount === undefined ? note.amount : twin.amount + (note.amount ?? 0);
    this.labels = this.labels.filter((label) => label !== twin);
    const label = { ...note, amount, ageSeconds: 0, displayText: displayTextOf({ ...note, amount }) };
    const inTheWay = (other: FloatingLabel): boolean =>
      Math.abs(other.x - label.x) < CLOSE_METRES && Math.abs(other.y - label.y) < LINE_METRES - 1e-6;
    for (let under = this.labels.find(inTheWay); under; under = this.labels.find(inTheWay)) {
      label.y = under.y + LINE_METRES;
    }
    this.labels.push(label);
  }

  /** All rise at one speed, so lines that began apart stay apart. */
  advance(elapsed: number): void {
    for (const label of this.labels) {
      label.ageSeconds += elapsed;
      label.y += elapsed * LINE_METRES;
    }
    this.labels = this.labels.filter((label) => label.ageSeconds < LABEL_SECONDS);
  }
}
