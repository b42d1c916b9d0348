import { pathToFileURL } from 'node:url';
import { fileFor } from './address.ts';

/** Answers a request on the game's scheme. `fetchFile` rejects when there is no such file. */
export async function respond(
  url: string,
  dist: string,
  fetchFile: (fileUrl: string) => Promise<Response>,
): Promise<Response> {
  const notFound = (): Response => new Response('Not found', { status: 404 });
  const file = fileFor(url, dist);
  return file ? fetchFile(pathToFileURL(file).href).catch(notFound) : notFound();
}
