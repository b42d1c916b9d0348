/** Bakes pictures off the page's thread, a layer at a time, the urgent ones first. */
import { fetchFile } from '../../platform/downloads.ts';
import { scriptLoader } from '../../platform/scripts.ts';
import { type Priority, type Task, TaskQueue } from '../../platform/task-queue.ts';
import { FONTS } from '../fonts.ts';
import { type Baking, createBakers } from './bakers.ts';
import type { Baked, FromWorker, JobKind, Orders, ToWorker } from './jobs.ts';
import { DECODED } from './sources.ts';

const bakers = createBakers();
const queue = new TaskQueue();
const tasks = new Map<number, Task>();

function send(message: FromWorker, transfer?: Transferable[]): void {
  postMessage(message, { transfer });
}

function close(baked: Baked<JobKind> | null): void {
  for (const image of baked?.images ?? []) image.close();
}

/** Answers an order, unless it has been withdrawn. */
function deliver(ticket: number, baked: Baked<JobKind> | null): void {
  const task = tasks.get(ticket);
  if (task) {
    tasks.delete(ticket);
    queue.remove(task);
    send({ ticket, baked }, baked?.images);
  } else close(baked);
  if (tasks.size === 0) DECODED.trim();
}

async function* bake<Of extends JobKind>(kind: Of, order: Orders[Of]): Baking<JobKind> {
  const missedFont = FONTS.watch();
  const baked = yield* bakers[kind](order);
  if (!(await missedFont())) return baked;
  close(baked);
  return yield* bake(kind, order);
}

/** What is for the next line comes before a setting that may be wanted in a scene or two. */
function priorityOf({ kind, order, urgent }: Extract<ToWorker, { order: unknown }>): Priority {
  if (urgent) return 'urgent';
  return kind === 'part' || kind === 'exhibit' || ('view' in order && order.view) ? 'soon' : 'later';
}

function accept(message: Extract<ToWorker, { order: unknown }>): void {
  const { ticket, kind, order } = message;
  const baking = bake(kind, order);
  const step = async (): Promise<boolean> => {
    try {
      const { done, value } = await baking.next();
      if (done) deliver(ticket, value);
      return !done;
    } catch (error) {
      // A withdrawn order may have had its picture file closed under it.
      if (tasks.has(ticket)) console.error(error);
      deliver(ticket, null);
      return false;
    }
  };
  const task = { step, priority: priorityOf(message) };
  tasks.set(ticket, task);
  queue.add(task);
}

FONTS.load = async (family, url) => {
  const font = new FontFace(family, await fetchFile(url, (response) => response.arrayBuffer()));
  (self as unknown as { fonts: FontFaceSet }).fonts.add(await font.load());
};
globalThis.loadScript = scriptLoader();
addEventListener('download', ({ detail }) => send({ download: detail }));
addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  const task = tasks.get(data.ticket);
  if ('order' in data) accept(data);
  else if (data.change === 'withdraw') deliver(data.ticket, null);
  else if (task) task.priority = 'urgent';
});
send('ready');
