// Plays a chapter's staged scene in place of the flight's picture, in a view of the same world with the fight left out.

import type { PresentationContext } from '@/engine/game/definition';
import { effectSettings } from '@/engine/game/feedback-settings';
import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { ORIGIN } from '@/engine/sim/vector';
import type { FlightScene } from '@/space/sim/scene';
import type { FlightFrame } from '@/space/view/flight-frame';
import { FlightView, type ViewOptions } from '@/space/view/flight-view';
import { CLIMAX_SOUNDS } from '../../audio/assists/climax-sounds';
import { CLIMAX_LEAD_SECONDS } from '../../content/story/climaxes';
import { stagedClimax } from '../../sim/assists/queries';
import type { CampaignState } from '../../sim/state';
import { systemDrawingsIn } from '../systems';
import { CLIMAX_SCRIPTS } from '.';
import { eased, type Setting, type Shot } from './script';
import { paintClimax, sceneFrom, settingOfClimax, shotAt } from './staging';

const FADE_IN_SECONDS = 0.35;
/** A pool of darkness this many times the view is even all over it. */
const GLOOM_SPANS = 6;

function drawGloom({ sprites, camera }: FlightFrame, height: number, alpha: number): void {
  const { height: before } = sprites;
  sprites.height = height;
  if (alpha > 0) sprites.blot(camera, camera.span * GLOOM_SPANS).tint(PALETTE.night, alpha);
  sprites.height = before;
}

interface Showing {
  setting: Setting;
  view: FlightView;
  scene: FlightScene;
  shot: Required<Shot>;
  ticks: number;
}

export class ClimaxView {
  private showing: Showing | undefined;

  constructor(
    private readonly campaign: CampaignState,
    private readonly context: PresentationContext,
  ) {}

  tick(): void {
    const { campaign, context } = this;
    const climax = stagedClimax(campaign);
    const ticks = (climax?.ticks ?? 0) - seconds(CLIMAX_LEAD_SECONDS);
    const setting = climax && ticks >= 0 && (this.showing?.setting ?? settingOfClimax(campaign, climax.chapter));
    if (!climax || !setting) return void (this.showing = undefined);
    const { chapter } = climax;
    const script = CLIMAX_SCRIPTS[chapter];
    const { calm } = effectSettings(context.host);
    const shot = shotAt(script.shots(setting), campaign.flight.player, ticks * TICK_SECONDS, calm);
    const scene = sceneFrom(campaign, shot);
    const view = this.showing?.view ?? new FlightView(context.renderer, scene, { shake: false, slowMotion: false });
    this.showing = { setting, view, scene, shot, ticks };
    view.tick(scene, [], this.optionsFor(this.showing));
    for (const [time, burst] of script.bursts) if (seconds(time) === ticks) burst(view.effects, setting);
    for (const [time, sound] of CLIMAX_SOUNDS[chapter]) if (seconds(time) === ticks) context.audio.play(sound);
  }

  /** Returns whether there was a scene to draw. */
  draw(blend: number): boolean {
    const { showing } = this;
    showing?.view.draw(showing.scene, blend, this.optionsFor(showing));
    return showing !== undefined;
  }

  private optionsFor({ setting, shot, ticks }: Showing): ViewOptions {
    const { campaign } = this;
    const timeOf = ({ blend }: FlightFrame): number => (ticks - 1 + blend) * TICK_SECONDS;
    return {
      ...effectSettings(this.context.host),
      zoom: shot.zoom,
      clearArea: null,
      focus: ORIGIN,
      drawings: systemDrawingsIn(campaign.world),
      paintUnderlay: (frame) => drawGloom(frame, LAYER_HEIGHT.under, shot.dark),
      paintLandmarks: (frame) => paintClimax(frame, setting, timeOf(frame)),
      paint: (frame) => drawGloom(frame, LAYER_HEIGHT.top, 1 - eased(timeOf(frame), 0, FADE_IN_SECONDS)),
    };
  }
}
