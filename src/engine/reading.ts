/** Replays a scene from its entry, with the answers given in it, as far as its first open question. */
import { holds } from './conditions.ts';
import { type Aside, isWithdrawnBy } from './interactions/aside.ts';
import { isOpen, type Move, type Question, type Way } from './interactions/question.ts';
import { isLine, questionIn, questionOf } from './interactions/questions.ts';
import type { Line, Passage } from './schema.ts';
import { type Answer, applyWay, grant, type State } from './state.ts';
import { type Story, sceneOf } from './story.ts';

/** A line as it comes up in play. */
export interface Beat {
  line: Line;
  /** The state once it has been read. */
  state: State;
  /** The asides on offer while it is the newest line. */
  asides: Aside[];
  /** The aside that it is part of. */
  aside?: Aside;
  /** It is no new line, but the one that an aside was opened from, come back to. */
  returns?: boolean;
  /** How many of the scene's answers came before it. */
  answered: number;
}

/** An answer given within a scene. */
export interface Exchange {
  move: Move;
  /** Left out for an aside. */
  question?: Question;
  way?: Way;
  before: State;
  after: State;
  /** How many beats came before it. */
  beats: number;
}

export interface Reading {
  beats: Beat[];
  exchanges: Exchange[];
  state: State;
  /** What stands after the last beat; null at an ending. */
  question: Question | null;
}

/** A save can be past a question that was added later, and is then let by with this. */
export const PASS: Move = { type: 'continue' };

class Replay {
  readonly beats: Beat[] = [];
  readonly exchanges: Exchange[] = [];
  state: State;
  #offered: Aside[] = [];
  /** The newest line outside any aside. */
  #line: Line | undefined;

  constructor(entry: State) {
    this.state = entry;
  }

  /** Returns the question that it stopped at, if any. */
  read(passage: Passage, aside?: Aside): Question | null {
    for (const [index, part] of passage.entries()) {
      if ('aside' in part) this.#offered = [...this.#offered, part];
      else if (isLine(part)) this.#readLine(part, aside);
      else {
        const question = questionIn(part);
        const block = 'if' in part ? (holds(part.if, this.state) ? part.lines : (part.else ?? [])) : [];
        const stop = question ? this.ask(question) : this.read(block, aside);
        if (stop) return stop;
      }
      const next = passage[index + 1];
      if (!aside && !(next && 'aside' in next)) this.lookAround();
    }
    return null;
  }

  /** Takes the answers given to a question. Returns it, or a later one, if that is left open. */
  ask(asked: Question): Question | null {
    for (;;) {
      this.lookAround();
      const question = this.#answerable(asked);
      const answer = this.#nextAnswer(asked.inline ?? '');
      if (!answer) return question;
      const taken = asked.inline && answer.move.type === PASS.type ? {} : question.take(this.state, answer.move);
      if ('refusal' in taken) return question;
      const { way } = taken;
      const before = this.state;
      if (way && !way.nextScene) this.state = applyWay(before, way.gives);
      this.exchanges.push({ move: answer.move, question, way, before, after: this.state, beats: this.beats.length });
      const stop = this.read(way?.lines ?? []);
      if (stop || asked.inline) return stop;
    }
  }

  /** Reads the asides that were opened from the newest line. */
  lookAround(): void {
    if (this.#offered.length === 0) return;
    for (let line = this.#line; line; ) {
      const asides = this.#offered.filter((aside) => holds(aside.if, this.state));
      const newest = this.beats.at(-1);
      if (newest) newest.asides = asides;
      const move = this.#nextAnswer(line.id)?.move;
      const aside = move?.type === 'look' && asides.find((it) => it.aside === move.aside);
      if (!aside) return;
      this.exchanges.push({ move, before: this.state, after: this.state, beats: this.beats.length });
      this.read(aside.lines, aside);
      this.#addBeat(line, { returns: true });
    }
  }

  /** The proof finds every question answerable, but a save may have been made against another edition. */
  #answerable(question: Question): Question {
    const hasWayOn = question.ways.some((way) => (question.inline || way.nextScene) && isOpen(way, this.state));
    if (hasWayOn || this.beats.at(-1)?.asides.some((aside) => this.#hasMoreToGive(aside))) return question;
    return question.rescue?.(this.state) ?? question;
  }

  /** One that was opened already may have, now that another has been. */
  #hasMoreToGive(aside: Aside): boolean {
    const trial = new Replay(this.state);
    trial.read(aside.lines, aside);
    return JSON.stringify(trial.state) !== JSON.stringify(this.state);
  }

  #nextAnswer(at: string): Answer | undefined {
    const answer = this.state.answers[this.exchanges.length];
    return answer?.at === at ? answer : undefined;
  }

  #readLine(line: Line, aside: Aside | undefined): void {
    if (!holds(line.if, this.state)) return;
    this.state = grant(this.state, line);
    if (!aside) {
      this.#line = line;
      this.#offered = this.#offered.filter((it) => !isWithdrawnBy(it, line));
    }
    this.#addBeat(line, aside && { aside });
  }

  #addBeat(line: Line, kind: Pick<Beat, 'aside' | 'returns'> = {}): void {
    this.beats.push({ line, state: this.state, asides: [], answered: this.exchanges.length, ...kind });
  }
}

export function readingOf(story: Story, entry: State): Reading {
  const scene = sceneOf(story, entry.scene);
  const replay = new Replay(entry);
  const stop = replay.read(scene.lines);
  const last = stop ? null : questionOf(story, scene);
  const question = last ? replay.ask(last) : stop;
  return { beats: replay.beats, exchanges: replay.exchanges, state: replay.state, question };
}
