/** Works out hints off the page's thread. One can take seconds, and each ending's working is kept. */
import { type EndingHint, type Explored, hintsToward } from '../../engine/analysis/ending-hints.ts';
import type { Story } from '../../engine/story.ts';

export interface EndingHintRequest {
  ending: string;
  explored: Explored;
}

export type EndingHintAnswer = { hint: EndingHint | null } | { failed: true };

function serve(story: Story): void {
  const known = new Map<string, ReturnType<typeof hintsToward>>();
  self.onmessage = ({ data: { ending, explored }, ports: [reply] }: MessageEvent<EndingHintRequest>) => {
    try {
      const hintFor = known.get(ending) ?? hintsToward(story, ending);
      known.set(ending, hintFor);
      reply?.postMessage({ hint: hintFor(explored) } satisfies EndingHintAnswer);
    } catch (error) {
      console.error(error);
      reply?.postMessage({ failed: true } satisfies EndingHintAnswer);
    }
  };
}

self.onmessage = ({ data }: MessageEvent<Story>) => serve(data);
postMessage('ready');
