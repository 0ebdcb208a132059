// The editor: a board, a rack of tools, a line on what to do next, and Test.

import { ArrowLeft, CircleAlert, Play, Redo2, Settings2, Share2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { EditorDefinition } from '@/engine/game/editor';
import { useHost } from '@/engine/game/host';
import type { DesignRules } from '@/engine/game/rules';
import { t } from '@/engine/i18n/messages';
import { ACTIONS, TOOL_ACTIONS } from '@/engine/input/actions';
import { namesOfKey } from '@/engine/input/keyboard-layout';
import { ActionButton } from '@/engine/ui/action-button';
import { Button } from '@/engine/ui/button';
import { Menu } from '@/engine/ui/menu';
import { Board } from './board';
import type { Draft } from './draft';
import './editor-screen.css';

interface EditorProps {
  editor: EditorDefinition;
  rules: DesignRules;
  draft: Draft;
  onSetUp: () => void;
  /** Undefined until the design has been won as it stands. */
  onShare: (() => void) | undefined;
}

function ToolRack({ draft }: Pick<EditorProps, 'draft'>): VNode {
  const { value: tools } = draft.tools;
  const columns = tools.length > 5 ? Math.ceil(tools.length / 2) : tools.length;
  return (
    <div class="design-tools" role="group" aria-label={t('Tools')} style={`--columns:${columns}`}>
      {tools.map((tool, index) => (
        <Button
          key={tool.id}
          class="tile"
          action={TOOL_ACTIONS[index]}
          pressed={tool.id === draft.tool.value?.id}
          onPress={() => draft.take(tool)}
        >
          {tool.icon}
          <span>{tool.label()}</span>
        </Button>
      ))}
    </div>
  );
}

/** The action table has no chords, but every editor answers these. */
function useUndoChords(draft: Draft): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const [key] = namesOfKey(event);
      if (!(event.ctrlKey || event.metaKey) || (key !== 'Z' && key !== 'Y')) return;
      event.preventDefault();
      if (key === 'Y' || event.shiftKey) draft.redo();
      else draft.undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [draft]);
}

export function EditorScreen({ editor, rules, draft, onSetUp, onShare }: EditorProps): VNode {
  const { usingKeys } = useHost().controls;
  useUndoChords(draft);
  const { title, design } = draft.entry.value;
  const fault = useMemo(() => rules.faultOf(design), [rules, design]);
  const problem = draft.note.value ?? (fault && editor.describeFault(fault));
  const heading = (
    <>
      <ActionButton class="wide" action="back" label={t('Back')}>
        <ArrowLeft />
      </ActionButton>
      <Button class="wide design-name" label={t('Name and settings')} onPress={onSetUp}>
        <span>
          <bdi role="heading" aria-level={1}>
            {title}
          </bdi>
          <small>{editor.describe(design)}</small>
        </span>
        <Settings2 />
      </Button>
      {onShare && (
        <Button class="wide design-share" label={t('Share')} onPress={onShare}>
          <Share2 />
        </Button>
      )}
    </>
  );
  const actions = (
    <>
      <p class="design-status" role="status">
        {problem && (
          <strong>
            <CircleAlert /> {problem}
          </strong>
        )}
        <span>
          {usingKeys.value && !problem ? t('Drag, or hold Space and use the arrows.') : draft.tool.value?.hint()}
        </span>
      </p>
      <ToolRack draft={draft} />
      <div class="design-actions">
        <ActionButton class="wide" action="undo" label={ACTIONS.undo.label()} dimmed={!draft.undoable.value.length}>
          <Undo2 />
        </ActionButton>
        <ActionButton class="wide" action="redo" label={ACTIONS.redo.label()} dimmed={!draft.redoable.value.length}>
          <Redo2 />
        </ActionButton>
        <ActionButton class="wide primary" action="test" dimmed={fault !== null}>
          <Play /> {ACTIONS.test.label()}
        </ActionButton>
      </div>
    </>
  );
  return (
    <Menu name="design-editor" heading={heading} actions={actions}>
      <Board editor={editor} draft={draft} fault={fault ? editor.locateFault?.(fault, design) : undefined} />
    </Menu>
  );
}
