// A row of three buttons that chooses a difficulty.

import { Flame, Gauge, Leaf } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, t } from '../i18n/messages';
import { LEVEL_NAMES, type Level } from '../sim/game';
import { Button } from './button';
import './level-picker.css';

export const LEVEL_FACES = {
  chill: { name: msg('Chill'), Icon: Leaf },
  normal: { name: msg('Normal'), Icon: Gauge },
  overload: { name: msg('Overload'), Icon: Flame },
};

export function LevelPicker({ level, onPick }: { level: Level; onPick: (level: Level) => void }): VNode {
  return (
    <div class="level-picker" role="group" aria-label={t('Difficulty')}>
      {LEVEL_NAMES.map((one) => {
        const { name, Icon } = LEVEL_FACES[one];
        return (
          <Button key={one} class="tile" pressed={one === level} onPress={() => onPick(one)}>
            <Icon />
            {name()}
          </Button>
        );
      })}
    </div>
  );
}
