// The page for a design's name, and for the choices that hold for all of it.

import { useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import type { EditorDefinition, EditorSetting } from '@/engine/game/editor';
import { cleanName } from '@/engine/i18n/clean-name';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';
import { Button } from '@/engine/ui/button';
import { Menu } from '@/engine/ui/menu';
import { NameInput } from '../screens/name-input';
import { DesignPicture } from './design-picture';
import type { Draft } from './draft';
import './settings-screen.css';

function Choices({ setting, draft }: { setting: EditorSetting<unknown>; draft: Draft }): VNode {
  const { design } = draft.entry.value;
  return (
    <div class="design-setting" role="group" aria-label={setting.label()}>
      {setting.choices.map((choice, index) => (
        <Button
          key={index}
          class="tile"
          pressed={index === setting.read(design)}
          onPress={() => draft.change(setting.write(design, index))}
        >
          {choice()}
        </Button>
      ))}
    </div>
  );
}

export function DesignSettingsScreen({ editor, draft }: { editor: EditorDefinition; draft: Draft }): VNode {
  const { title, design } = draft.entry.value;
  const typed = useSignal(title);
  const opened = useSignal(0);
  const setting = editor.settings[opened.value];
  const rename = (name: string): void => {
    typed.value = name;
    if (cleanName(name)) draft.store({ title: cleanName(name) });
  };
  const actions = (
    <>
      <NameInput label={t('Name')} placeholder={title} value={typed.value} onInput={rename} />
      <ActionButton class="wide primary" action="back" focused>
        <Check /> {t('Done')}
      </ActionButton>
    </>
  );
  const heading = (
    <>
      <h1 class="spoken">{t('Name and settings')}</h1>
      <div>
        <DesignPicture editor={editor} design={design} />
      </div>
    </>
  );
  return (
    <Menu name="design-settings" heading={heading} actions={actions}>
      <div class="design-setting-tabs">
        {editor.settings.map((one, index) => (
          <Button key={one.id} class="tile" expanded={one === setting} onPress={() => (opened.value = index)}>
            <small>{one.label()}</small> {one.choices[one.read(design)]?.()}
          </Button>
        ))}
      </div>
      {setting && <Choices key={setting.id} setting={setting} draft={draft} />}
    </Menu>
  );
}
