import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../button';
import { formatCount } from '../format';
import { ICONS } from '../icons';
import { BackButton, Menu, type ScreenProps } from './parts';

export interface Summary {
  won: boolean;
  heading: string;
  /** A word on how it went, or how to do better. */
  remark: string;
  grade: string | null;
  score: number;
  figures: readonly (readonly [string, string])[];
}

export function Result({ shell, summary }: ScreenProps & { summary: Summary }): VNode {
  const { won, grade } = summary;
  const actions = (
    <>
      <BackButton shell={shell}>Title</BackButton>
      <Button class="wide primary" action="retry" focused onPress={() => shell.act('retry')}>
        <ICONS.retry />
        {won ? 'Fly again' : 'Retry'}
      </Button>
    </>
  );
  const heading = (
    <>
      <h1>{summary.heading}</h1>
      <p class="lead">{summary.remark}</p>
    </>
  );
  return (
    <Menu shell={shell} name={`result shaded ${won ? 'won' : 'lost'}`} heading={heading} actions={actions}>
      <div class="total">
        {grade && (
          <span class="grade" role="img" aria-label={`Grade ${grade}`}>
            {grade}
          </span>
        )}
        <p>
          <small>
            {shell.newRecord.value ? (
              <>
                <Trophy /> New record
              </>
            ) : (
              'Score'
            )}
          </small>
          <strong>{formatCount(summary.score)}</strong>
        </p>
      </div>
      <dl class="figures">
        {summary.figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </Menu>
  );
}
