import type { ComponentChild } from 'preact';

/** Puts elements into a translated sentence, at marks such as `<name/>`, so that a translation can reorder them. */
export function richText(text: string, elements: Readonly<Record<string, ComponentChild>>): ComponentChild[] {
  return text.split(/<(\w+)\/>/).map((part, index) => (index % 2 === 0 ? part : elements[part]));
}
