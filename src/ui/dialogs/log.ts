import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type LoggedScene, logOf } from '../../engine/log.ts';
import type { Run } from '../../engine/run.ts';
import type { Beat } from '../../engine/step.ts';
import { bookOf, lookUp, type Story } from '../../engine/story.ts';
import { turnView } from '../interactions/turn.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';

function beatView(story: Story, { line, state, aside }: Beat): TemplateResult {
  const speaker = lookUp(story.characters, line.speaker ?? '');
  return html`<p class=${aside ? 'apart' : nothing}>${speaker ? html`<b style="color: ${speaker.color}">${speaker.name}:</b> ` : nothing}${proseView(line.text, state)}</p>`;
}

function episodeView({ story, t }: Uses<'story' | 't'>, episode: LoggedScene): TemplateResult {
  const { scene, beats, turns, answer } = episode;
  const byBeat = new Map<number, TemplateResult[]>();
  for (const turn of turns) byBeat.set(turn.beats, [...(byBeat.get(turn.beats) ?? []), turnView(t, turn)]);
  const turnsBefore = (index: number): unknown => byBeat.get(index);
  return html`<div class="episode">
    <h3>${scene.title}</h3>
    ${beats.map((beat, index) => [turnsBefore(index), beat.returns ? nothing : beatView(story, beat)])}
    ${turnsBefore(beats.length)}${answer === null ? nothing : turnView(t, episode, 'answer')}
  </div>`;
}

export function transcriptDialog({ story, t }: Uses<'story' | 't'>, run: Run): DialogContent {
  const body = guard([run, t.locale], () => logOf(story, run).map((episode) => episodeView({ story, t }, episode)));
  return { title: t('log.transcript'), note: bookOf(story, run.book).title, size: 'tall', body };
}

export function logDialog(ui: Uses<'story' | 't' | 'reader'>): DialogContent {
  const run = ui.reader.place.value?.run;
  return { body: nothing, ...(run && transcriptDialog(ui, run)), title: ui.t('log.title'), startsAtEnd: true };
}
