/** Replays a scene from its entry, with the answers given in it, as far as its first open question. */
import { holds } from './conditions.ts';
import { type Aside, isWithdrawnBy } from './interactions/aside.ts';
import {
  type AutomaticWay,
  isOpen,
  type Move,
  type Question,
  type Reaction,
  repeats,
  type Way,
} from './interactions/question.ts';
import { isLine, questionIn, questionOf } from './interactions/questions.ts';
import type { Line, Passage } from './schema.ts';
import { type Answer, applyWay, gain, type State } from './state.ts';
import { type Story, sceneOf } from './story.ts';

/** One line as it is read in a run, with the state after it. The same written line can be several beats. */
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
  /** The question that it is read in the course of, and that stands again afterward. */
  during?: Question;
  /** The music is silent under it. */
  isSilent?: boolean;
  /** How many of the scene's answers came before it. */
  answered: number;
}

/** An answer given within a scene. */
export interface Exchange {
  move: Move;
  /** Left out for an aside. */
  question?: Question;
  way?: Way;
  reaction?: Reaction;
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

/** A save can be past a question that was added later, which is then skipped with this move. */
export const SKIP_QUESTION: Move = { type: 'continue' };

/** What the beats of a passage have in common. */
type BeatContext = Pick<Beat, 'aside' | 'during' | 'isSilent'>;

/** A scene is replayed several times at each turn of the page, and a puzzle's ways take long to work out. */
const BUILT = new WeakMap<object, { story: Story; question: Question | null }>();

function built(story: Story, written: object, build: () => Question | null): Question | null {
  const known = BUILT.get(written);
  if (known?.story === story) return known.question;
  const question = build();
  BUILT.set(written, { story, question });
  return question;
}

class Replay {
  readonly beats: Beat[] = [];
  readonly exchanges: Exchange[] = [];
  state: State;
  readonly #story: Story;
  #offered: Aside[] = [];
  /** The newest line outside any aside. */
  #line: Line | undefined;

  constructor(story: Story, entry: State) {
    this.#story = story;
    this.state = entry;
  }

  /** Returns the question that it stopped at, if any. */
  read(passage: Passage, marks: BeatContext = {}): Question | null {
    for (const [index, part] of passage.entries()) {
      if (isLine(part)) this.#readLine(part, marks);
      else if ('aside' in part) this.#offered = [...this.#offered, part];
      else {
        const question = built(this.#story, part, () => questionIn(this.#story, part));
        const block = 'if' in part ? (holds(part.if, this.state) ? part.lines : (part.else ?? [])) : [];
        const stop = question ? this.ask(question, marks) : this.read(block, marks);
        if (stop) return stop;
      }
      const next = passage[index + 1];
      if (!marks.aside && !(next && 'aside' in next)) this.#lookAround();
    }
    return null;
  }

  /** Takes the answers given to a question. Returns it, or a later one, if that is left open. */
  ask(asked: Question, marks: BeatContext = {}): Question | null {
    if (asked.tracks) this.state = { ...this.state, progress: {} };
    for (;;) {
      const question = asked.shownIn?.(this.state) ?? asked;
      const way = asked.automatic?.find((it) => isOpen(it, this.state));
      const taken = way ? this.#apply(way) : this.#takeAnswer(question);
      if (!taken) return question;
      if (taken === 'passed') return null;
      const stands = repeats(taken) || !asked.inline;
      const own: BeatContext = { ...(stands && { during: question }), ...(taken.silencesMusic && { isSilent: true }) };
      const stop = this.read(taken.lines ?? [], { ...marks, ...own });
      if (stop || !stands) return stop;
    }
  }

  #takeAnswer(question: Question): Way | 'passed' | undefined {
    this.#lookAround();
    const move = this.#nextAnswer(question.inline ?? '')?.move;
    if (!move) return undefined;
    const before = this.state;
    const taken = question.take(before, move);
    const exchange = { move, question, before, after: before, beats: this.beats.length };
    if ('refusal' in taken) {
      if (!question.inline || move.type !== SKIP_QUESTION.type) return undefined;
      this.exchanges.push(exchange);
      return 'passed';
    }
    const { way, reaction, variables = before.variables } = taken;
    if (!way.nextScene) this.state = applyWay({ ...before, variables }, way);
    this.exchanges.push({ ...exchange, way, reaction, after: this.state });
    return way;
  }

  #apply(way: AutomaticWay): AutomaticWay {
    this.state = applyWay(this.state, way);
    return way;
  }

  /** Reads the asides that were opened from the newest line. */
  #lookAround(): void {
    if (this.#offered.length === 0) return;
    for (let line = this.#line; line; ) {
      const asides = this.#offered.filter((aside) => holds(aside.if, this.state));
      const newest = this.beats.at(-1);
      if (newest) newest.asides = asides;
      const move = this.#nextAnswer(line.id)?.move;
      const aside = move?.type === 'look' && asides.find((it) => it.aside === move.aside);
      if (!aside) return;
      this.exchanges.push({ move, before: this.state, after: this.state, beats: this.beats.length });
      this.read(aside.lines, { aside });
      this.#addBeat(line, { returns: true });
    }
  }

  #nextAnswer(at: string): Answer | undefined {
    const answer = this.state.answers[this.exchanges.length];
    return answer?.at === at ? answer : undefined;
  }

  #readLine(line: Line, marks: BeatContext): void {
    if (!holds(line.if, this.state)) return;
    this.state = gain(this.state, line);
    if (!marks.aside) {
      this.#line = line;
      this.#offered = this.#offered.filter((it) => !isWithdrawnBy(it, line));
    }
    this.#addBeat(line, marks);
  }

  #addBeat(line: Line, marks: BeatContext & Pick<Beat, 'returns'>): void {
    this.beats.push({ line, state: this.state, asides: [], answered: this.exchanges.length, ...marks });
  }
}

export function readingOf(story: Story, entry: State): Reading {
  const scene = sceneOf(story, entry.scene);
  const replay = new Replay(story, entry);
  const stop = replay.read(scene.lines);
  const last = stop ? null : built(story, scene, () => questionOf(story, scene));
  const question = last ? replay.ask(last) : stop;
  return { beats: replay.beats, exchanges: replay.exchanges, state: replay.state, question };
}
