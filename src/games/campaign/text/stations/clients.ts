import type { ClientId } from '../../content/stations/clients';
import type { ClientText } from './client-text';
import { INNER_CLIENTS } from './inner-clients';
import { OUTER_CLIENTS } from './outer-clients';

export const CLIENT_TEXT: Readonly<Record<ClientId, ClientText>> = { ...INNER_CLIENTS, ...OUTER_CLIENTS };
