import { html, type TemplateResult } from 'lit-html';
import { chronicleOf } from '../../engine/chronicle.ts';
import { isFinished, pageOf } from '../../engine/run.ts';
import { bookOf } from '../../engine/story.ts';
import { loadSave } from '../../systems/commands.ts';
import { HISTORY_LIMIT, type Save } from '../../systems/storage/saves.ts';
import { buttonView } from '../parts/buttons.ts';
import { endingLabelView, runFactsView, timeView } from '../parts/text.ts';
import type { Ui } from '../ui.ts';
import { listView, type Sheet } from './sheet.ts';

function runView(ui: Ui, { key, record }: Save): TemplateResult[] {
  const { story, saves, dialogs } = ui;
  const run = saves.open(record)?.run;
  if (!run) return [];
  const page = pageOf(story, run);
  const { title, ending } = page.scene;
  const answers = chronicleOf(story, run).flatMap(({ answer }) => answer ?? []);
  return [
    html`<li class="entry past-run" data-save=${key}>
      <div>
        <p class="eyebrow">${bookOf(story, run.book).title} · ${timeView(record.savedAt)}</p>
        <div class="row">
          <h3>${title}</h3>
          ${ending && isFinished(page) ? endingLabelView(ending) : html`<p class="aside">Left unfinished</p>`}
        </div>
        ${runFactsView(story, run.book, page.state)}
        <ol class="answers" aria-label="Choices">${answers.map((answer) => html`<li><bdi>${answer}</bdi></li>`)}</ol>
        <div class="row">
          ${buttonView('Read', () => dialogs.open({ name: 'transcript', run }), { name: `Read the transcript: ${title}` })}
          ${buttonView('Resume', () => loadSave(ui, record), { name: `Resume: ${title}` })}
        </div>
      </div>
    </li>`,
  ];
}

export function historySheet(ui: Ui): Sheet {
  const rows = ui.saves.on('history').flatMap((save) => runView(ui, save));
  return {
    title: 'Run history',
    note: `Your last ${HISTORY_LIMIT} runs, finished or left.`,
    size: 'tall',
    body: listView(rows, 'Nothing here yet. A run is kept when it ends, or when you start another.'),
  };
}
