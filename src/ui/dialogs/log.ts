import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { chronicleOf, type Episode } from '../../engine/chronicle.ts';
import { questionOf } from '../../engine/interactions/questions.ts';
import type { Run } from '../../engine/run.ts';
import type { Beat } from '../../engine/step.ts';
import { bookOf, lookUp, type Story } from '../../engine/story.ts';
import { turnView } from '../interactions/turn.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import type { Sheet } from './sheet.ts';

const MOVES = { line: 'continue', choice: 'choose', input: 'submit', evidence: 'present', sentence: 'say' } as const;

function beatView(story: Story, { line, state, aside }: Beat): TemplateResult {
  const speaker = lookUp(story.characters, line.speaker ?? '');
  return html`<p class=${aside ? 'apart' : nothing}>${speaker ? html`<b style="color: ${speaker.color}">${speaker.name}:</b> ` : nothing}${proseView(line.text, state.variables)}</p>`;
}

function episodeView({ story, t }: Uses<'story' | 't'>, { scene, beats, turns, answer }: Episode): TemplateResult {
  const turnsBefore = (index: number): unknown[] =>
    turns
      .filter((turn) => turn.beats === index)
      .map(({ answer: text, exchange: { move } }) => turnView(t, move.type, text, move.type === 'say' ? 'wrong' : ''));
  const ending = questionOf(story, scene)?.waiting ?? 'line';
  return html`<div class="episode">
    <h3>${scene.title}</h3>
    ${beats.map((beat, index) => [turnsBefore(index), beat.returns ? nothing : beatView(story, beat)])}
    ${turnsBefore(beats.length)}${answer === null ? nothing : turnView(t, MOVES[ending], answer, 'answer')}
  </div>`;
}

export function transcriptSheet({ story, t }: Uses<'story' | 't'>, run: Run): Sheet {
  const body = guard([run, t.locale], () =>
    chronicleOf(story, run).map((episode) => episodeView({ story, t }, episode)),
  );
  return { title: t('log.transcript'), note: bookOf(story, run.book).title, size: 'tall', body };
}

export function logSheet(ui: Uses<'story' | 't' | 'reader'>): Sheet {
  const run = ui.reader.place.value?.run;
  return { body: nothing, ...(run && transcriptSheet(ui, run)), title: ui.t('log.title'), startsAtEnd: true };
}
