// Controls for a cabinet whose player moves along one line: dragging, or buttons for left, right and fire.

import { signal } from '@preact/signals';
import { Pointer } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import type { Text } from '../i18n/messages';
import type { InputSample } from '../input/controls';
import { HorizontalDrag } from '../input/horizontal-drag';
import { padChips } from '../input/key-chips';
import type { CabinetContext, CabinetControls } from './definition';
import { CabinetKey } from './frame';
import './drag-controls.css';

interface DragOptions {
  /** The player's present x. */
  x: () => number;
  fire?: 'shoot' | 'launch';
  /** Explains dragging, until `hideHint` is called. */
  hint?: Text;
  /** Stands in the gap between the buttons. */
  Between?: FunctionComponent;
}

interface DragControls extends CabinetControls {
  /** Call once a tick. `lifted` is true on the tick after a touch ends. */
  read(input: InputSample): ReturnType<HorizontalDrag['read']> & { lifted: boolean };
  hideHint(): void;
}

export function createDragControls({ host, camera, field }: CabinetContext, options: DragOptions): DragControls {
  const drag = new HorizontalDrag({ now: options.x, width: field.width, unitsPerPixel: () => camera.metresPerPixel });
  const hint = signal(options.hint);
  let wasTouching = false;
  const Buttons = (): VNode => (
    <>
      {hint.value && !host.controls.usingKeys.value && !padChips.value && (
        <p class="touch-hint">
          <Pointer /> {hint.value()}
        </p>
      )}
      <div class="controls pad">
        <CabinetKey action="left" />
        <CabinetKey action="right" />
        {options.Between && <options.Between />}
        {options.fire && <CabinetKey action={options.fire} />}
      </div>
    </>
  );
  return {
    Buttons,
    surface: drag.handlers,
    read(input) {
      const sample = drag.read(input);
      const lifted = wasTouching && !sample.touching;
      wasTouching = sample.touching;
      return { ...sample, lifted };
    },
    release() {
      drag.release();
      wasTouching = false;
    },
    hideHint: () => (hint.value = undefined),
  };
}
