import type { VNode } from 'preact';
import { CabinetStartScreen, CourseTile, type OwnStartScreenProps } from '@/engine/cabinet/start-and-result-screen';
import { COURSES } from '../content/modes';
import type { BreakerState } from '../sim/state';
import { PerkBadges } from './perk-badges';

/** A cabinet's start screen, which after a run also shows the perks that it ended with. */
export function StartScreen(props: OwnStartScreenProps<BreakerState>): VNode {
  const { meta, content, ended } = props;
  const tiles = (
    <>
      {Object.values(COURSES).map((course) => (
        <CourseTile key={course} meta={meta} content={content} course={course} />
      ))}
      {ended && <PerkBadges ranks={ended.state.perks.ranks} />}
    </>
  );
  return <CabinetStartScreen {...props} tiles={tiles} />;
}
