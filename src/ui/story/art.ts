import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { lookUp } from '../../engine/story.ts';
import { stagingOn } from '../../systems/pictures.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { creditsListView } from '../dialogs/credits.ts';
import { asidesView } from '../interactions/aside.ts';
import { newsView } from '../interactions/news.ts';
import { takeoverAt, viewUnderWay } from '../interactions/views.ts';
import { describeEmblem } from '../page/emblem.ts';
import { iconButtonView, soundAndScreenView } from '../parts/buttons.ts';
import { describePicture } from '../parts/pictures.ts';
import { proseView } from '../parts/text.ts';
import type { Ui, Uses } from '../ui.ts';
import { chapterCardView } from './chapter.ts';
import { invitationsView } from './invitations.ts';
import { switchLayout } from './layout.ts';
import './art.css';

function namesView({ story, stage }: Uses<'story' | 'stage'>): unknown {
  const { cast } = stage.picture.value;
  const { feet } = stage.anchors.value;
  const lowest = 1 - stage.covered.value;
  return html`<div class="names" aria-hidden="true" style="--cast: ${cast.length}; --lowest: ${lowest}">
    ${repeat(
      cast.filter(({ id }) => feet[id]),
      ({ id }) => id,
      ({ id, lit }) =>
        html`<span class=${lit ? 'lit' : ''} style="--x: ${feet[id]?.x}; --y: ${feet[id]?.y}">${lookUp(story.characters, id)?.name}</span>`,
    )}
  </div>`;
}

/** A screen reader is told the shape at each casting. */
function emblemView(ui: Uses<'t' | 'stage' | 'emblem' | 'pacing'>): TemplateResult {
  const { blazing, cue } = ui.stage.picture.value;
  const emblem = ui.pacing.mode.value !== 'skip' && (blazing || cue?.effect === 'power') && ui.emblem.value;
  return html`<p class="unseen" aria-live="polite" data-emblem-news>${emblem ? describeEmblem(ui, emblem) : nothing}</p>`;
}

function cornerView(ui: Uses<'t' | 'settings' | 'dialogs' | 'isFullscreen'>): TemplateResult {
  const { t, dialogs } = ui;
  const { layout, focusMode } = ui.settings.value;
  const isTheater = layout === 'theater';
  const switching = { pressed: isTheater, look: 'layout-switch' };
  return html`<div class="corner">
    ${isTheater && !focusMode ? iconButtonView('picture', t('layout.hide'), () => dialogs.open({ name: 'picture' })) : nothing}
    ${soundAndScreenView(ui)}
    ${iconButtonView(isTheater ? 'pages' : 'theater', t('layout.switch'), () => switchLayout(ui), switching)}
    ${focusMode ? iconButtonView('bars', t('story.menu'), () => dialogs.open('pause')) : nothing}
  </div>`;
}

function overPictureView(ui: Ui, place: Place): unknown {
  const takeover = takeoverAt(ui, place);
  const rest = takeover ? takeover.overPicture?.() : html`${newsView(ui, place)}${asidesView(ui, place)}`;
  return html`${viewUnderWay(ui, place).overPicture?.(ui, place)}${rest}`;
}

/** The corner's buttons come early, so that one Shift+Tab from the text reaches what lies on the picture. */
export function artView(ui: Ui, place: Place): TemplateResult {
  const { stage, reader, t } = ui;
  const rollsCredits = place.scene.ending?.credits && reader.waiting.value === 'ending' && !stage.reducedMotion.value;
  return html`<div class="art" data-picture style="--covered: ${stage.covered.value}">
    <div class="host" data-host="story" role="img" aria-label=${describePicture(ui, stage.picture.value)}></div>
    ${emblemView(ui)}${namesView(ui)}
    <p class="caption">${proseView(stagingOn(ui.story, place).caption, place.state)}</p>
    ${rollsCredits ? html`<div class="roll">${creditsListView(t)}</div>` : nothing}
    ${cornerView(ui)}${overPictureView(ui, place)}
    ${chapterCardView(ui)}${invitationsView(ui, place)}
  </div>`;
}
