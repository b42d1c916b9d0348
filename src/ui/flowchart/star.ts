/** What opens when a star is pressed. */
import { html, nothing } from 'lit-html';
import { scenesAfter } from '../../engine/interactions/questions.ts';
import { bookOf, booksInOrder, isBookOpen, type Scene, sceneOf } from '../../engine/story.ts';
import { loadSave } from '../../systems/commands.ts';
import { framePicture } from '../../systems/frames.ts';
import type { DialogContent } from '../dialogs/content.ts';
import { buttonView } from '../parts/buttons.ts';
import { thumbnailView } from '../parts/pictures.ts';
import { reportView, runFactsView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import type { Chart } from './chart.ts';

type Needs = Uses<
  | 'story'
  | 't'
  | 'library'
  | 'router'
  | 'unlocks'
  | 'saves'
  | 'dialogs'
  | 'notices'
  | 'reader'
  | 'thumbnails'
  | 'settings'
  | 'report'
>;

export function starName({ unlocks, t }: Uses<'t' | 'unlocks'>, scene: Scene): string {
  if (unlocks.value.scenes.includes(scene.id)) return scene.title;
  return scene.ending ? t('flowchart.unknownEnding') : t('flowchart.unvisited');
}

/** The threads, in words. */
export function waysText(ui: Uses<'story' | 't' | 'unlocks'>, scene: Scene): string {
  const { story, t } = ui;
  if (scene.ending) {
    const opened = booksInOrder(story).filter(
      (book) => !book.opensAfter?.scenes && book.opensAfter?.endings?.includes(scene.id),
    );
    return [t('flowchart.anEnding'), ...opened.map(({ title }) => t('flowchart.opens', { title }))].join(' ');
  }
  return t('flowchart.leadsTo', {
    scenes: t.list(scenesAfter(story, scene).map((id) => starName(ui, sceneOf(story, id)))),
  });
}

/** Closes the dialog and goes to the hint's star. Where there is none, the dialog says why. */
async function giveHint(ui: Needs, chart: Chart, ending: Scene): Promise<void> {
  const { story, saves, unlocks, settings, dialogs, report, t } = ui;
  const book = bookOf(story, ending.book);
  if (!isBookOpen(book, unlocks.value)) {
    report.value = { text: book.opensAfter?.hint ?? '' };
    return;
  }
  const entries = saves
    .on('checkpoint')
    .flatMap(({ record }) => (saves.sceneOf(record)?.book === book.id && saves.open(record)?.run.entry) || []);
  const checkpoints = Object.fromEntries(entries.reverse().map((entry) => [entry.scene, entry]));
  const explored = { checkpoints, timersOn: settings.value.timedChoices !== 'off' };
  report.value = null;
  const answer = await chart.hints.ask({ ending: ending.id, explored });
  const { top } = dialogs;
  // The player has gone on to something else.
  if (top?.name !== 'star' || top.scene !== ending.id) return;
  if ('failed' in answer) report.value = { text: t('flowchart.noHint'), failed: true };
  else if (!answer.hint) report.value = { text: t('flowchart.beginFirst', { title: book.title }) };
  else {
    dialogs.close();
    chart.hint.value = { ...answer.hint, ending: ending.id };
    chart.moveTo(answer.hint.scene);
  }
}

function unvisitedDialog(ui: Needs, chart: Chart, scene: Scene): Omit<DialogContent, 'title'> {
  const { t } = ui;
  if (!scene.ending) return { body: html`<p>${t('flowchart.unvisitedNote')}</p>` };
  const isWaiting = chart.hints.pending.value.includes(scene.id);
  return {
    body: html`<p>${t('flowchart.unknownEndingNote', { title: bookOf(ui.story, scene.book).title })}</p>`,
    footer: html`<p class="note hint-wait" aria-live="polite">${isWaiting ? t('flowchart.working') : nothing}</p>
      ${reportView(ui)}
      ${buttonView(t('flowchart.askHint'), () => giveHint(ui, chart, scene), { look: 'button primary', home: true, disabled: isWaiting })}`,
  };
}

export function starDialog(ui: Needs, chart: Chart, id: string): DialogContent {
  const { story, saves, unlocks, t } = ui;
  const scene = sceneOf(story, id);
  const heading = { title: starName(ui, scene), size: 'small' } as const;
  if (!unlocks.value.scenes.includes(id)) return { ...heading, ...unvisitedDialog(ui, chart, scene) };
  const record = saves.checkpoint(id);
  const run = record && saves.open(record)?.run;
  const isSpoiler = scene.ending && !unlocks.value.endings.includes(id);
  return {
    ...heading,
    body: html`${isSpoiler ? nothing : thumbnailView(ui, framePicture(ui, scene))}
      <p class="eyebrow">${scene.chapter}</p>
      ${run ? runFactsView(ui, run.book, run.entry) : nothing}
      <p>${waysText(ui, scene)}</p>
      <p class="note">${run ? t('flowchart.returnNote') : t('flowchart.noCheckpoint')}</p>`,
    footer: buttonView(t('flowchart.play'), () => record && loadSave(ui, record), {
      look: 'button primary',
      home: true,
      disabled: !run,
    }),
  };
}
