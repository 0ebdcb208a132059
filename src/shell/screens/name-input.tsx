import type { Ref, VNode } from 'preact';
import { limitName } from '@/engine/i18n/clean-name';

interface NameInputProps {
  label: string;
  placeholder: string;
  value: string;
  onInput: (name: string) => void;
  /** By default, Enter only puts the keyboard away. */
  onEnter?: () => void;
  inputRef?: Ref<HTMLInputElement>;
  autocomplete?: 'nickname' | 'off';
}

/** A field for a name, which is cut to its limit as it is typed. */
export function NameInput(props: NameInputProps): VNode {
  const { label, placeholder, value, onInput, onEnter, inputRef, autocomplete = 'off' } = props;
  return (
    <input
      ref={inputRef}
      type="text"
      aria-label={label}
      {...{ placeholder, value, autocomplete }}
      spellcheck={false}
      enterKeyHint="done"
      onInput={({ currentTarget, isComposing }) => {
        // Changing the text while an input method is composing it would break the composition.
        const name = isComposing ? currentTarget.value : limitName(currentTarget.value);
        if (name !== currentTarget.value) currentTarget.value = name;
        onInput(name);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        // Otherwise the same key would press the button that takes the focus next.
        event.preventDefault();
        if (onEnter) onEnter();
        else event.currentTarget.blur();
      }}
    />
  );
}
