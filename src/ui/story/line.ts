import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { repeats } from '../../engine/interactions/question.ts';
import { type InlineAnswer, inlineAnswersOf } from '../../engine/log.ts';
import type { Beat } from '../../engine/step.ts';
import { lookUp } from '../../engine/story.ts';
import { truthAt } from '../../systems/reading/news.ts';
import { newBeats, type Place } from '../../systems/reading/reader.ts';
import { turnView } from '../interactions/turn.ts';
import { portraitView } from '../parts/pictures.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';

type Needs = Uses<'story' | 't' | 'reader' | 'thumbnails'>;

/** A line that is still typing is hidden from screen readers, which have had it whole from the announcer. */
function lineView(ui: Needs, { line, state, aside }: Beat, isNew: boolean, revealed: number | null): TemplateResult {
  const speaker = lookUp(ui.story.characters, line.speaker ?? '');
  return html`<div class="line ${isNew ? 'new' : ''} ${aside ? 'apart' : ''}" data-line ?data-new-line=${isNew} style=${speaker ? `--voice: ${speaker.color}` : nothing}
    aria-hidden=${revealed === null ? nothing : 'true'}>
    ${speaker ? portraitView(ui, line.speaker ?? '', line.emotion ?? 'neutral') : nothing}
    <p>${speaker ? html`<span class="speaker eyebrow">${speaker.name}</span> ` : nothing}${proseView(line.text, state, revealed)}</p>
  </div>`;
}

/** By line, the answer that brought it. One that brought no line is shown with its question instead. */
const TURNS = new WeakMap<Place, Map<number, InlineAnswer>>();

function turnBefore({ t }: Needs, place: Place, index: number, isNew: boolean): unknown {
  const { made } = place;
  const truth = index === 0 && place.cause === 'move' && truthAt(place);
  if (truth) return turnView(t, { ...made, answer: truth }, 'new');
  const bringing = (): InlineAnswer[] =>
    inlineAnswersOf(place).filter(({ exchange: { way } }) => !way || way.lines || !repeats(way));
  const turns = TURNS.get(place) ?? new Map(bringing().map((turn) => [turn.beats, turn]));
  TURNS.set(place, turns);
  const turn = turns.get(index);
  return turn ? turnView(t, turn, isNew ? 'new' : '') : nothing;
}

export function linesView(ui: Needs, place: Place): unknown {
  const { scene, beats, carried } = place;
  const hasNewLine = newBeats(place).length > 0;
  const firstNew = hasNewLine ? carried : beats.length - 1;
  return repeat(
    beats,
    ({ line }, index) => `${scene.id}/${line.id}/${index}`,
    (beat, index) => {
      const isNew = index >= firstNew;
      // Coming back from an aside shows the line that it was opened from, until the next one comes.
      if (beat.returns && (hasNewLine || !isNew)) return nothing;
      const revealed = index === beats.length - 1 ? ui.reader.typewriter.revealed.value : null;
      const turn = guard([place, ui.t.locale], () => turnBefore(ui, place, index, isNew));
      return [
        turn,
        guard([beat.line, beat.state.variables, isNew, revealed], () => lineView(ui, beat, isNew, revealed)),
      ];
    },
  );
}
