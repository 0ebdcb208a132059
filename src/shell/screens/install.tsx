import { EllipsisVertical, Lock, Rocket, Share, SquarePlus, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { BackButton, Menu } from '@/engine/ui/menu';
import { msg, t, type Text } from '@/engine/i18n/messages';
import type { InstallMethod } from '@/engine/pwa/install-prompt';
import { TransferButton } from './shared-buttons';
import './install.css';

interface Guide {
  steps: readonly (readonly [LucideIcon, Text])[];
  note: Text;
}

const OPEN = [Rocket, msg('Open it from your home screen')] as const;

const GUIDES: Record<'ios' | 'menu' | 'insecure', Guide> = {
  ios: {
    steps: [[Share, msg('Tap Share in Safari')], [SquarePlus, msg('Choose Add to Home Screen')], OPEN],
    note: msg('The app keeps its own saves, so move yours across. Paste links from friends into its Open screen.'),
  },
  menu: {
    steps: [
      [EllipsisVertical, msg('Open your browser’s menu')],
      [SquarePlus, msg('Choose Install or Add to Home screen')],
      OPEN,
    ],
    note: msg('It then fills the screen, and plays with no connection.'),
  },
  insecure: {
    steps: [[Lock, msg('Installing needs HTTPS')]],
    note: msg('The game plays and saves at this address. To install it, open it from one that begins with https.'),
  },
};

export function InstallScreen({ method, onTransfer }: { method: InstallMethod; onTransfer: () => void }): VNode {
  const { steps, note } = GUIDES[method === 'ios' || method === 'insecure' ? method : 'menu'];
  const actions = (
    <>
      {(method === 'ios' || method === 'insecure') && <TransferButton onPress={onTransfer} />}
      <BackButton />
    </>
  );
  return (
    <Menu name="install shaded" heading={<h1>{t('Install')}</h1>} actions={actions}>
      <img src="icons/icon.svg" alt="" />
      <ol class="steps">
        {steps.map(([Icon, text]) => (
          <li key={text()}>
            <Icon />
            {text()}
          </li>
        ))}
      </ol>
      <p class="lead">{note()}</p>
    </Menu>
  );
}
