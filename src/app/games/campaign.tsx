import { FlightMusic } from '../../audio/flight-music';
import { HazardSounds } from '../../audio/hazard-sounds';
import { campaignBot } from '../../bots/campaign';
import { CHAPTERS } from '../../content/story';
import { worldAt } from '../../content/worlds';
import { RECENT_PAGES } from '../../core/journal';
import { lerp } from '../../core/maths';
import type { ModeEvent } from '../../flight/events';
import type { Body } from '../../flight/state';
import { FLIGHT_ACTIONS, FLYING, PLAY_ACTIONS, type ActionName } from '../../input/actions';
import type { Reading } from '../../input/controls';
import { HeldStick } from '../../input/held-stick';
import type { CampaignCommand } from '../../modes/campaign/command';
import { campaignGame } from '../../modes/campaign/game';
import { mapOf, mapRock } from '../../modes/campaign/map';
import { campaignScene } from '../../modes/campaign/mission';
import { reserveOf } from '../../modes/campaign/rocks';
import type { CampaignEvent, CampaignState } from '../../modes/campaign/state';
import { CRUISING_PACE, isCruising } from '../../modes/campaign/voyage';
import { CAMPAIGN, CAMPAIGN_COMMAND, CAMPAIGN_FILING } from '../../saves/campaign';
import { zoomChart } from '../../ui/campaign/chart';
import { Coach, isLearning } from '../../ui/campaign/coach';
import { Deck, type Panel } from '../../ui/campaign/deck';
import { Dials } from '../../ui/campaign/dials';
import { BEHIND_MORE, CampaignHud, MoreTiles } from '../../ui/campaign/hud';
import { ICONS } from '../../ui/campaign/icons';
import { Panels } from '../../ui/campaign/panels';
import { announceTitle, reportCampaign, soundOf } from '../../ui/campaign/stories';
import type { News } from '../../ui/hud/news';
import { blameInFlight } from '../../ui/replay/blame';
import type { Faces, Screen } from '../../ui/shell';
import { cheer, drawGhost, drawStocks, drawWay, showCampaignEvent } from '../../view/campaign';
import type { ViewOptions } from '../../view/flight/flight-view';
import { showCount } from '../../view/flight/racing';
import { load, type Desk, type Presentation } from '../session';
import { FlightPresentation, type Outlets } from './flight';

const ANSWERS: readonly ActionName[] = ['first', 'second'];
const FLYING_ACTIONS: readonly ActionName[] = [...FLIGHT_ACTIONS, 'dock', ...BEHIND_MORE, 'skip'];
/** Tab and Space are left to the station's buttons. */
const DOCKED_ACTIONS: readonly ActionName[] = ['dock', 'next', 'collect', 'map', 'log', 'skip', 'pause'];
const PANEL_ACTIONS: Partial<Record<Panel, readonly ActionName[]>> = {
  chart: ['zoomIn', 'zoomOut'],
  question: ANSWERS,
  ending: ['skip'],
};
const MILESTONES: readonly CampaignEvent['type'][] = [
  'docked',
  'jumped',
  'bought',
  'sold',
  'collected',
  'built',
  'cache',
  'goal',
  'chapter',
  'signed',
  'answered',
];
const PACE_EASE = 0.04;
const CHART_ZOOM_STEP = 1.5;
const PLACING_ZOOM = 0.62;
/** Puts the station in the gap above its counters. */
const DOCKED_VIEW = { zoom: 0.85, upright: 0.28 };
const DOCKED_REFRESH_TICKS = 60;
/** A ship arrives within reach of the gate back, where a double tap would send it through again. */
const SETTLING_TICKS = 45;

type Event = ModeEvent<CampaignEvent>;

function isMilestone(event: CampaignEvent): boolean {
  return event.type === 'job' ? event.stage === 'won' || event.stage === 'failed' : MILESTONES.includes(event.type);
}

function labelOf({ world, story: { chapter } }: CampaignState): string {
  return `${worldAt(world).name} · ${chapter < CHAPTERS.length ? `Chapter ${chapter + 1}` : 'Story told'}`;
}

class CampaignPresentation implements Presentation<CampaignState, CampaignCommand, Event> {
  readonly faces: Faces;
  readonly news: News;
  private readonly deck: Deck;
  private readonly dials = new Dials();
  private readonly flight: FlightPresentation<CampaignState, CampaignEvent>;
  private hurry = 1;
  private readonly heldStick = new HeldStick();
  private readonly coach = new Coach();
  private ordered = false;
  /** This tick's command was the player's. A bot or a replay is never stopped for a question or the ending. */
  private played = false;
  private readonly hazardSounds: HazardSounds;

  constructor(
    private readonly campaign: CampaignState,
    private readonly desk: Desk,
  ) {
    const deck = new Deck(campaign, desk.shell, (pixel) => desk.stage.lens.toWorld(pixel));
    this.deck = deck;
    this.hazardSounds = new HazardSounds(desk.speaker);
    this.flight = new FlightPresentation(campaign, desk, {
      sceneOf: campaignScene,
      frame: (options) => this.frame(options),
      present: (event, outlets) => this.present(event, outlets),
      theme: ({ story }) => (story.chapter === CHAPTERS.length && !story.closed ? 'finale' : undefined),
      feel: { shake: false, slowMotion: false },
      exhibition: false,
      result: () => null,
    });
    this.news = this.flight.news;
    if (campaign.flight.tick === 0 && isLearning(campaign)) announceTitle(this.news, 0);
    this.teach();
    this.faces = {
      actions: [...FLYING_ACTIONS, ...ANSWERS, 'collect', ...PLAY_ACTIONS],
      icons: ICONS,
      steering: FLYING,
      unending: true,
      reward: () => deck.order({ type: 'prize' }),
      offered: (screen) => this.offered(screen),
      handlers: { ...this.flight.faces.handlers, ...this.handlers() },
      hud: () => <CampaignHud key={this} deck={deck} readings={this.flight.readings} dials={this.dials} />,
      result: () => null,
      panel: () => <Panels deck={deck} playFinale={() => this.playFinale()} />,
      more: () => <MoreTiles deck={deck} />,
    };
  }

  /** The music stops behind every other panel. */
  private playFinale(): void {
    const { shell, speaker } = this.desk;
    const { sound, musicVolume } = shell.profile.value;
    if (!this.deck.isUp('ending')) return;
    speaker.allowMusic(sound && musicVolume > 0 && !document.hidden);
    new FlightMusic(speaker).tick(this.campaign, 'finale');
  }

  private teach(): void {
    const hint = this.coach.hintFor(this.campaign);
    this.dials.hint.value = hint;
    for (const [name, learnt] of Object.entries(this.flight.readings.learnt)) learnt.value = name !== hint;
  }

  private offered(screen: Screen): readonly ActionName[] {
    if (screen === 'panel') return PANEL_ACTIONS[this.deck.panel.value] ?? [];
    if (screen === 'more') return BEHIND_MORE;
    return this.campaign.visit.docked ? DOCKED_ACTIONS : [...PLAY_ACTIONS, ...FLYING_ACTIONS];
  }

  private handlers(): Faces['handlers'] {
    const { deck } = this;
    const { shell, narrator } = deck;
    const inFlight = (type: 'drones' | 'formation') => () => {
      shell.open('play');
      deck.order({ type });
    };
    const zoom = (factor: number) => () => (deck.isUp('chart') ? zoomChart(deck, factor) : false);
    return {
      dock: () => {
        const { tick, arrivedTick } = this.campaign.flight;
        if (arrivedTick === 0 || tick - arrivedTick > SETTLING_TICKS) deck.order({ type: 'dock' });
      },
      collect: () => deck.tryOrder({ type: 'collect' }),
      drones: inFlight('drones'),
      formation: inFlight('formation'),
      skip: () => narrator.skip(),
      first: () => narrator.answer(0),
      second: () => narrator.answer(1),
      back: () => deck.isUp('ending') && narrator.leaveEnding(),
      log: () => deck.openPanel('log'),
      jobs: () => deck.openJobs(),
      map: () => deck.openPanel('chart'),
      build: () => deck.openPanel('build'),
      inventory: () => deck.openPanel('inventory'),
      next: () => deck.showStep(),
      zoomIn: zoom(CHART_ZOOM_STEP),
      zoomOut: zoom(1 / CHART_ZOOM_STEP),
    };
  }

  private frame(options: ViewOptions): ViewOptions {
    const { campaign, deck } = this;
    const { lens } = this.desk.stage;
    const ghost = deck.isUp('placing') ? deck.ghost : undefined;
    const guided = isLearning(campaign) && !campaign.attempt && !campaign.visit.docked && !campaign.visit.course;
    const framed: ViewOptions = {
      ...options,
      spent(body) {
        const rock = body.kind === 'ore' ? mapRock(campaign.world, body.id) : undefined;
        return rock !== undefined && reserveOf(campaign, rock) === 0;
      },
      paint(frame) {
        drawStocks(frame, campaign);
        if (guided) drawWay(frame);
        if (ghost) drawGhost(frame, campaign, ghost);
      },
    };
    if (ghost) return { ...framed, zoom: PLACING_ZOOM };
    if (!campaign.visit.docked) return framed;
    const upright = lens.heightPixels > lens.widthPixels;
    return {
      ...framed,
      zoom: DOCKED_VIEW.zoom,
      clearing: null,
      focus: { x: 0, y: upright ? DOCKED_VIEW.upright : -0.6 },
    };
  }

  private present(event: CampaignEvent, { news, effects, speaker }: Outlets): void {
    const sound = soundOf(event);
    if (sound) speaker.play(sound);
    reportCampaign(news, event);
    showCampaignEvent(effects, event);
    cheer(effects, this.campaign.flight.player, event);
    if (event.type === 'count') showCount(effects, this.campaign.flight.player, event.left);
  }

  command(campaign: CampaignState, reading: Reading): CampaignCommand {
    const order = this.deck.nextOrder();
    this.ordered = order !== null;
    this.played = true;
    const begins = reading.actions.has('next') || order?.type === 'course' || order?.type === 'formation';
    const { course, formation } = campaign.visit;
    const steered = this.heldStick.filter(reading, { begins, flying: course !== null || formation });
    return { ...this.flight.command(campaign, steered), order };
  }

  tick(campaign: CampaignState, events: readonly Event[]): void {
    const { visit, flight, world } = campaign;
    const { shell } = this.desk;
    this.flight.tick(campaign, events);
    this.teach();
    this.deck.narrator.show();
    if (this.played && shell.screen.value === 'play') this.deck.narrator.interrupt();
    this.played = false;
    this.deck.sawDeath ||= events.some((event) => event.type === 'kill' && event.target.kind === 'player');
    this.hurry = isCruising(campaign) ? lerp(this.hurry, CRUISING_PACE, PACE_EASE) : 1;
    const shopping = visit.docked || this.deck.docked.value;
    const changed =
      this.ordered || events.some(({ type }) => type === 'mode') || flight.tick % DOCKED_REFRESH_TICKS === 0;
    if ((shopping && changed) || shell.screen.value === 'panel') this.deck.refresh();
    if (!visit.docked) this.hazardSounds.tick(mapOf(world).hazards, flight);
  }

  draw(campaign: CampaignState, blend: number): void {
    this.flight.draw(campaign, blend);
  }

  report(campaign: CampaignState): void {
    this.flight.report();
    this.dials.show(campaign);
  }

  pace(): number {
    return this.hurry;
  }

  bodies(campaign: CampaignState): readonly Body[] {
    return this.flight.bodies(campaign);
  }
}

export default load<CampaignState, CampaignCommand, Event>({
  game: campaignGame,
  schemas: { state: CAMPAIGN, command: CAMPAIGN_COMMAND, filing: CAMPAIGN_FILING },
  label: labelOf,
  isMilestone: (event) => event.type === 'mode' && isMilestone(event.own),
  mostPages: RECENT_PAGES,
  blame: blameInFlight(campaignScene),
  ship: ({ flight }) => flight.player,
  expert: () => campaignBot('expert', 0),
  present: (campaign, desk) => new CampaignPresentation(campaign, desk),
});
