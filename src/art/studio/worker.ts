/** Bakes pictures off the page's thread, a layer at a time, always turning to the urgent orders first. */

import { fetchFile } from '../../platform/downloads.ts';
import { scriptLoader } from '../../platform/scripts.ts';
import { FONTS } from '../fonts.ts';
import { type Baking, createBakers } from './bakers.ts';
import type { Baked, FromStudio, Kind, Orders, ToStudio } from './jobs.ts';
import { DECODED } from './sources.ts';

interface Job {
  baking: Baking<Kind>;
  urgent: boolean;
  /** It is for the next line, and so comes before a setting that may be wanted in a scene or two. */
  soon: boolean;
  /** It is between steps, rather than waiting for its painter to download. */
  ready: boolean;
}

function send(message: FromStudio, transfer?: Transferable[]): void {
  postMessage(message, { transfer });
}

function serve(): void {
  const bakers = createBakers();
  async function* begin<Of extends Kind>(kind: Of, order: Orders[Of]): Baking<Kind> {
    const missedFont = FONTS.watch();
    const baked = yield* bakers[kind](order);
    if (!(await missedFont())) return baked;
    for (const image of baked.images) image.close();
    return yield* begin(kind, order);
  }
  const jobs = new Map<number, Job>();
  // A message to ourselves lets new orders in between layers, without a timer's delay.
  const turns = new MessageChannel();
  const takeTurn = (): void => turns.port1.postMessage(null);

  const deliver = (ticket: number, baked: Baked<Kind> | null): void => {
    if (jobs.delete(ticket)) send({ ticket, baked }, baked?.images);
  };

  turns.port2.onmessage = async () => {
    const waiting = [...jobs].filter(([, job]) => job.ready);
    const next = waiting.find(([, job]) => job.urgent) ?? waiting.find(([, job]) => job.soon) ?? waiting[0];
    if (!next) return;
    const [ticket, job] = next;
    job.ready = false;
    try {
      const step = await job.baking.next();
      if (step.done) deliver(ticket, step.value);
    } catch (error) {
      console.error(error);
      deliver(ticket, null);
    }
    job.ready = true;
    // Urgent orders take turns, so that a face does not wait for the whole of a setting.
    if (job.urgent && jobs.delete(ticket)) jobs.set(ticket, job);
    if (jobs.size === 0) DECODED.trim();
    takeTurn();
  };

  addEventListener('message', ({ data }: MessageEvent<ToStudio>) => {
    const job = jobs.get(data.ticket);
    if ('order' in data) {
      const soon =
        data.kind === 'part' || data.kind === 'exhibit' || ('view' in data.order && Boolean(data.order.view));
      jobs.set(data.ticket, { soon, baking: begin(data.kind, data.order), urgent: data.urgent, ready: true });
      takeTurn();
    } else if (data.change === 'withdraw') deliver(data.ticket, null);
    else if (job) job.urgent = true;
  });
}

FONTS.load = async (family, url) => {
  const font = new FontFace(family, await fetchFile(url, (response) => response.arrayBuffer()));
  (self as unknown as { fonts: FontFaceSet }).fonts.add(await font.load());
};
globalThis.loadScript = scriptLoader();
addEventListener('download', ({ detail }) => send({ download: detail }));
serve();
send('ready');
