/** Works out hints off the page's thread. One can take seconds, and each ending's working is kept. */
import { type Explored, type Hint, hintsToward } from '../../engine/analysis/hints.ts';
import type { Story } from '../../engine/story.ts';

export interface HintRequest {
  ending: string;
  explored: Explored;
}

export type HintAnswer = { hint: Hint | null } | { failed: true };

function serve(story: Story): void {
  const known = new Map<string, ReturnType<typeof hintsToward>>();
  self.onmessage = ({ data: { ending, explored }, ports: [reply] }: MessageEvent<HintRequest>) => {
    try {
      const hintFor = known.get(ending) ?? hintsToward(story, ending);
      known.set(ending, hintFor);
      reply?.postMessage({ hint: hintFor(explored) } satisfies HintAnswer);
    } catch (error) {
      console.error(error);
      reply?.postMessage({ failed: true } satisfies HintAnswer);
    }
  };
}

self.onmessage = ({ data }: MessageEvent<Story>) => serve(data);
postMessage('ready');
