/** What opens when a star is pressed. */
import { html, nothing } from 'lit-html';
import { hintsToward } from '../../engine/analysis/hints.ts';
import { bookOf, isBookOpen, type Scene, sceneOf } from '../../engine/story.ts';
import { loadSave } from '../../systems/commands.ts';
import { framePicture } from '../../systems/frames.ts';
import type { Sheet } from '../dialogs/sheet.ts';
import { buttonView } from '../parts/buttons.ts';
import { thumbnailView } from '../parts/pictures.ts';
import { reportView, runFactsView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';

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
  | 'report'
>;

export function starName({ unlocks, t }: Uses<'t' | 'unlocks'>, scene: Scene): string {
  if (unlocks.value.scenes.includes(scene.id)) return scene.title;
  return scene.ending ? t('flowchart.unknownEnding') : t('flowchart.unvisited');
}

function hintText({ story, saves, unlocks, t }: Needs, ending: Scene): string {
  const book = bookOf(story, ending.book);
  if (!isBookOpen(book, unlocks.value.endings)) return book.opensAfter?.hint ?? '';
  const entries = saves.on('checkpoint').flatMap(({ record }) => saves.open(record)?.run.entry ?? []);
  const checkpoints = Object.fromEntries(entries.reverse().map((entry) => [entry.scene, entry]));
  const scene = hintsToward(story, ending.id)({ checkpoints, chosen: unlocks.value.chosen });
  return scene
    ? t('flowchart.hint', { title: sceneOf(story, scene).title })
    : t('flowchart.beginFirst', { title: book.title });
}

function unvisitedSheet(ui: Needs, scene: Scene): Omit<Sheet, 'title'> {
  const { t } = ui;
  if (!scene.ending) return { body: html`<p>${t('flowchart.unvisitedNote')}</p>` };
  return {
    body: html`<p>${t('flowchart.unknownEndingNote', { title: bookOf(ui.story, scene.book).title })}</p>`,
    footer: html`${reportView(ui)}
      ${buttonView(
        t('flowchart.askHint'),
        () => {
          ui.report.value = { text: hintText(ui, scene) };
        },
        { look: 'button primary', home: true },
      )}`,
  };
}

export function starSheet(ui: Needs, id: string): Sheet {
  const { story, saves, unlocks, t } = ui;
  const scene = sceneOf(story, id);
  const heading = { title: starName(ui, scene), size: 'small' } as const;
  if (!unlocks.value.scenes.includes(id)) return { ...heading, ...unvisitedSheet(ui, scene) };
  const record = saves.checkpoint(id);
  const run = record && saves.open(record)?.run;
  const isSpoiler = scene.ending && !unlocks.value.endings.includes(id);
  return {
    ...heading,
    body: html`${isSpoiler ? nothing : thumbnailView(ui, framePicture(ui, scene))}
      <p class="eyebrow">${scene.chapter}</p>
      ${run ? runFactsView(ui, run.book, run.entry) : nothing}
      <p class="aside">${run ? t('flowchart.returnNote') : t('flowchart.noCheckpoint')}</p>`,
    footer: buttonView(t('flowchart.play'), () => record && loadSave(ui, record), {
      look: 'button primary',
      home: true,
      disabled: !run,
    }),
  };
}
