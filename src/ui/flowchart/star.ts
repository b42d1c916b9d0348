/** What opens when a star is pressed. */
import { html, nothing } from 'lit-html';
import { hintFor } from '../../engine/hints.ts';
import { bookOf, isBookOpen, type Scene, sceneOf } from '../../engine/story.ts';
import { loadSave } from '../../systems/commands.ts';
import { framePicture } from '../../systems/frames.ts';
import type { Sheet } from '../dialogs/sheet.ts';
import { buttonView } from '../parts/buttons.ts';
import { thumbnailView } from '../parts/pictures.ts';
import { reportView, runFactsView } from '../parts/text.ts';
import type { Ui } from '../ui.ts';

export function starName({ unlocks }: Ui, scene: Scene): string {
  if (unlocks.value.scenes.includes(scene.id)) return scene.title;
  return scene.ending ? 'Unknown ending' : 'Unvisited scene';
}

function hintText({ story, saves, unlocks }: Ui, ending: Scene): string {
  const book = bookOf(story, ending.book);
  if (!isBookOpen(book, unlocks.value.endings)) return book.opensAfter?.hint ?? '';
  const entries = saves.on('checkpoint').flatMap(({ record }) => saves.open(record)?.run.entry ?? []);
  const checkpoints = Object.fromEntries(entries.reverse().map((entry) => [entry.scene, entry]));
  const scene = hintFor(story, ending.id, checkpoints, unlocks.value.chosen);
  return scene ? `Try another way from “${sceneOf(story, scene).title}”.` : `Begin ${book.title}, and ask again.`;
}

function unvisitedSheet(ui: Ui, scene: Scene): Omit<Sheet, 'title'> {
  if (!scene.ending)
    return { body: html`<p>No run of yours has come this way yet. The dotted threads are choices still to take.</p>` };
  return {
    body: html`<p>One of the ways that ${bookOf(ui.story, scene.book).title} can end.</p>`,
    footer: html`${reportView(ui.report.value)}
      ${buttonView(
        'Give me a hint',
        () => {
          ui.report.value = { text: hintText(ui, scene) };
        },
        { look: 'button primary', home: true },
      )}`,
  };
}

export function starSheet(ui: Ui, id: string): Sheet {
  const { story, saves, unlocks } = ui;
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
      ${run ? runFactsView(story, run.book, run.entry) : nothing}
      <p class="aside">${run ? 'You return as you last arrived here. The run in hand is kept.' : 'The save for this scene is missing. Reach it again to play from here.'}</p>`,
    footer: buttonView('Play from here', () => record && loadSave(ui, record), {
      look: 'button primary',
      home: true,
      disabled: !run,
    }),
  };
}
