import { expect, test } from 'vitest';
import { lineOf } from './locate.ts';

const TEXT = `{
  "gate": { "lines": [{ "id": "k3f", "text": "Elsewhere." }] },
  "hall": {
    "bg": "room",
    "lines": [
      { "text": "No id." },
      { "if": { "flag": "lit" }, "lines": [
        { "id": "k3f",
          "emotion": "glad" }
      ] },
      { "reply": "ask", "options": [
        { "id": "yes" }
      ] }
    ]
  },
  "hall/ask.label": "Sí"
}`;

test.each([
  [{ scene: 'hall' }, 3],
  [{ scene: 'hall', field: 'bg' }, 4],
  [{ scene: 'hall', field: 'title' }, 3],
  [{ scene: 'hall', field: 'lines[0].id' }, 6],
  [{ scene: 'hall', field: 'lines[1].if.flag' }, 7],
  [{ scene: 'hall', field: 'lines[k3f].emotion' }, 9],
  [{ scene: 'hall', field: 'lines[ask].options[yes].effects' }, 12],
  [{ field: 'hall/ask.label' }, 16],
  [{ field: 'line 5' }, 5],
])('%j is on line %i, with either kind of line ending', (problem, line) => {
  expect([TEXT, `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`].map((text) => lineOf(text, problem))).toEqual([line, line]);
});
