import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { turnsOf } from '../../engine/chronicle.ts';
import type { Beat } from '../../engine/step.ts';
import { lookUp } from '../../engine/story.ts';
import { hintsOn } from '../../systems/reading/draft.ts';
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
    <p>${speaker ? html`<span class="speaker eyebrow">${speaker.name}</span> ` : nothing}${proseView(line.text, state.variables, revealed)}</p>
  </div>`;
}

/** The answer that brought this line. A wrong sentence that brought none is on its notice instead. */
function turnBefore({ t }: Needs, place: Place, index: number, isNew: boolean): unknown {
  const turn = turnsOf(place).findLast(
    ({ beats, exchange }) => beats === index && (exchange.way || !exchange.question),
  );
  const truth = index === 0 && truthAt(place);
  if (truth) return turnView(t, 'say', truth, 'new');
  if (!turn) return nothing;
  const { type } = turn.exchange.move;
  return turnView(t, type, turn.answer, `${type === 'say' ? 'wrong' : ''} ${isNew ? 'new' : ''}`);
}

/** The latest hint is shown with the sentence. */
function earlierHints({ t }: Needs, place: Place): unknown {
  const hints = place.scene.sentence && place.atEnd ? hintsOn(place, place.scene.sentence) : [];
  return hints.slice(0, -1).map((hint) => turnView(t, 'hint', proseView(hint, place.state.variables)));
}

export function linesView(ui: Needs, place: Place): unknown {
  const { scene, beats, carried } = place;
  const hasNewLine = newBeats(place).length > 0;
  const firstNew = hasNewLine ? carried : beats.length - 1;
  const lines = repeat(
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
  return [lines, earlierHints(ui, place)];
}
