import { msg, t } from '@/engine/i18n/messages';
import type { PULSE_CARDS } from '../../content/cards/pulse';
import type { CardTexts } from './card-text';

export const PULSE_TEXT: CardTexts<keyof typeof PULSE_CARDS> = {
  implosion: { name: msg('Implosion'), description: () => t('The pulse pulls raiders together, and hits 40% harder.') },
  echo: { name: msg('Echo'), description: () => t('The pulse goes off again a second later, at half strength.') },
  coldSnap: { name: msg('Cold Snap'), description: () => t('Raiders that survive the pulse are slowed for 4 s.') },
  backlash: {
    name: msg('Backlash'),
    description: () => t('Your shield fires a pulse as it breaks, at most every 10 s.'),
  },
  graze: { name: msg('Graze'), description: () => t('Each near miss charges the pulse by 8%.') },
  volley: { name: msg('Volley'), description: () => t('The pulse launches five missiles.') },
  wideband: { name: msg('Wideband'), description: () => t('The pulse reaches 40% farther.') },
  shortCircuit: {
    name: msg('Short Circuit'),
    short: msg('Circuit'),
    description: () => t('The pulse hits twice as hard, but takes half your shield.'),
  },
};
