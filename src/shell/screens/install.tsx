import { EllipsisVertical, Lock, Rocket, Share, SquarePlus, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { TransferButton } from '../transfer/transfer-button';
import { BackButton, Menu, type ScreenProps } from '@/engine/ui/menu';

interface Guide {
  steps: readonly (readonly [LucideIcon, string])[];
  note: string;
}

const OPEN = [Rocket, 'Open it from your home screen'] as const;

const GUIDES: Record<'ios' | 'menu' | 'insecure', Guide> = {
  ios: {
    steps: [[Share, 'Tap Share in Safari'], [SquarePlus, 'Choose Add to Home Screen'], OPEN],
    note: 'The app keeps its own saves, so move yours across. Paste links from friends into its Open screen.',
  },
  menu: {
    steps: [[EllipsisVertical, 'Open your browser’s menu'], [SquarePlus, 'Choose Install or Add to Home screen'], OPEN],
    note: 'It then fills the screen, and plays with no connection.',
  },
  insecure: {
    steps: [[Lock, 'Installing needs HTTPS']],
    note: 'The game plays and saves at this address. To install it, open it from one that begins with https.',
  },
};

export function Install({ shell }: ScreenProps): VNode {
  const way = shell.installWay.value;
  const { steps, note } = GUIDES[way === 'ios' || way === 'insecure' ? way : 'menu'];
  const actions = (
    <>
      {(way === 'ios' || way === 'insecure') && <TransferButton shell={shell} />}
      <BackButton shell={shell} />
    </>
  );
  return (
    <Menu shell={shell} name="install shaded" heading={<h1>Install</h1>} actions={actions}>
      <img src="icons/icon.svg" alt="" />
      <ol class="steps">
        {steps.map(([Icon, text]) => (
          <li key={text}>
            <Icon />
            {text}
          </li>
        ))}
      </ol>
      <p class="lead">{note}</p>
    </Menu>
  );
}
