import type { Text } from '@/engine/i18n/messages';
import type { Guest } from '../speakers';

/** `ask` is on the contract, and `thanks` is said when it is done. */
type ContractText = Record<'title' | 'ask' | 'thanks', Text>;

export interface ClientText extends Guest {
  role: Text;
  chain: readonly [ContractText, ContractText, ContractText];
  /** Said with the gift. */
  lastWord: Text;
}
