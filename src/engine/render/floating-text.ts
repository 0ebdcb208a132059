// Words and amounts that float over the world. They merge or stack, so that they never overlap.

import { formatCount } from '../i18n/format-quantities';
import { distance, type Point } from '../sim/vector';
import type { Colour } from './palette';
import type { Sprites } from './sprites';

export const LABEL_SECONDS = 1.1;
export const LINE_METRES = 27;
const CLOSE_METRES = 90;

export interface LabelOptions extends Point {
  /** Nearby labels with the same id merge, and their amounts add up. Defaults to `text`. */
  id?: string;
  text?: string;
  /** Shown as "+12", in place of `text`. */
  amount?: number;
  /** Shown after the amount. */
  unit?: string;
  colour: Colour;
  /** A multiple of the usual height. */
  size?: number;
}

interface FloatingLabel extends LabelOptions {
  ageSeconds: number;
  displayText: string;
}

function displayTextOf({ text = '', amount, unit }: LabelOptions): string {
  return amount === undefined ? text : `+${formatCount(amount)}${unit ? ` ${unit}` : ''}`;
}

export class FloatingText {
  labels: FloatingLabel[] = [];

  add(options: LabelOptions): void {
    const id = options.id ?? options.text;
    const twin = this.labels.find((label) => label.id === id && distance(label, options) < CLOSE_METRES);
    const amount = twin?.amount === undefined ? options.amount : twin.amount + (options.amount ?? 0);
    this.labels = this.labels.filter((label) => label !== twin);
    const label = { ...options, id, amount, ageSeconds: 0, displayText: displayTextOf({ ...options, amount }) };
    const inTheWay = (other: FloatingLabel): boolean =>
      Math.abs(other.x - label.x) < CLOSE_METRES && Math.abs(other.y - label.y) < LINE_METRES - 1e-6;
    for (let under = this.labels.find(inTheWay); under; under = this.labels.find(inTheWay)) {
      label.y = under.y + LINE_METRES;
    }
    this.labels.push(label);
  }

  /** Labels all rise at one speed, so lines that began apart stay apart. */
  advance(elapsed: number): void {
    for (const label of this.labels) {
      label.ageSeconds += elapsed;
      label.y += elapsed * LINE_METRES;
    }
    this.labels = this.labels.filter((label) => label.ageSeconds < LABEL_SECONDS);
  }

  /** `styleOf` gives a label's half height, before its own `size` scales it, and its opacity. */
  draw(sprites: Sprites, styleOf: (label: FloatingLabel) => { radius: number; alpha: number }): void {
    for (const label of this.labels) {
      const { radius, alpha } = styleOf(label);
      sprites.text({ ...label, radius: radius * (label.size ?? 1) }, label.displayText, label.colour, alpha);
    }
  }
}
