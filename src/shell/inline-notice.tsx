import { Check, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Notice } from './error-messages';

export function InlineNotice({ notice: { title, text, good } }: { notice: Notice }): VNode {
  return (
    <p key={title()} class={good ? 'remark good' : 'remark warning'} role="alert">
      {good ? <Check /> : <TriangleAlert />}
      <span>
        <strong>{title()}</strong>
        {text()}
      </span>
    </p>
  );
}
