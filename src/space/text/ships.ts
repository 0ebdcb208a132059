import { msg, type Text } from '@/engine/i18n/messages';
import type { ShipName } from '../content/ships';

export const SHIP_TEXT: Readonly<Record<ShipName, { name: Text; description: Text }>> = {
  scout: { name: msg('Scout'), description: msg('Light, willing, and paid for.') },
  courier: { name: msg('Courier'), description: msg('The fastest cruise, but wide in a turn.') },
  prospector: { name: msg('Prospector'), description: msg('A slow, tough barge with a deep hold.') },
  interceptor: { name: msg('Interceptor'), description: msg('Turns on a coin. All shield, no hold.') },
  gunship: { name: msg('Gunship'), description: msg('Three guns behind thick plate.') },
  cruiser: { name: msg('Cruiser'), description: msg('Four guns, and it need not dodge.') },
};
