const STEPS = 'C.D.EF.G.A.B';
const TOKEN = /^([^:'!?]+)(['!?]*)(?::([\d.]+))?$/;
export const EPSILON = 1e-6;

/** One written symbol, with its time counted in beats. */
export interface Token {
  name: string;
  beat: number;
  length: number;
  marks: string;
}

export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(octave) + 1) + STEPS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
}

export function countBars(line: string): number {
  return line.split('|').length;
}

/** Reads a line of bars, repeating it to fill `barCount`. Rests are dropped and ties are joined. */
export function readBars(line: string, beats: number, barCount: number): Token[] {
  const bars = line.split('|').map((bar) => bar.trim());
  if (barCount % bars.length !== 0) throw new Error(`${bars.length} bars do not fit a section of ${barCount}`);
  const tokens: Token[] = [];
  for (let index = 0; index < barCount; index++) {
    let filled = 0;
    let length = beats;
    for (const word of (bars[index % bars.length] ?? '').split(/\s+/)) {
      const [, name, marks = '', count] = TOKEN.exec(word) ?? [];
      if (count) length = Number(count);
      if (!name || !(length > 0)) throw new Error(`cannot read "${word}" in bar ${index + 1}`);
      const previous = tokens.at(-1);
      if (name !== '_') tokens.push({ name, beat: index * beats + filled, length, marks });
      else if (previous) previous.length += length;
      else throw new Error('a line cannot start with a tie');
      filled += length;
    }
    if (Math.abs(filled - beats) > EPSILON) throw new Error(`bar ${index + 1} has ${filled} beats, not ${beats}`);
  }
  return tokens.filter((token) => token.name !== 'r');
}
