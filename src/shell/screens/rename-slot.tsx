// The page on which the player names the game in a slot.

import { useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useHost } from '@/engine/game/host';
import { cleanName, MAX_NAME_GRAPHEMES } from '@/engine/i18n/clean-name';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import { slotTitleOf } from './describe-saved-game';
import { NameInput } from './name-input';

export function RenameSlotScreen({ slotKey }: { slotKey: string }): VNode {
  const host = useHost();
  const { [slotKey]: current = '', ...others } = host.profile.value.slotNames;
  const typed = useSignal(current);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const keep = (): void => {
    const name = cleanName(typed.value);
    host.configure({ slotNames: name ? { ...others, [slotKey]: name } : others });
    host.act('back');
  };
  const actions = (
    <>
      <BackButton />
      <Button class="wide primary" onPress={keep}>
        <Check /> {t('Save name')}
      </Button>
    </>
  );
  return (
    <Menu name="shaded" heading={<h1>{t('Rename')}</h1>} actions={actions}>
      <NameInput
        inputRef={field}
        label={t('Name')}
        placeholder={slotTitleOf(slotKey)}
        value={typed.value}
        onInput={(name) => (typed.value = name)}
        onEnter={keep}
      />
      <p class="lead">{t('Up to {count} characters.', { count: MAX_NAME_GRAPHEMES })}</p>
    </Menu>
  );
}
