import { pathToFileURL } from 'node:url';
import { fileFor } from './address.ts';
import { policyFor } from './security.ts';

async function withPolicy(page: Response): Promise<Response> {
  const html = await page.text();
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policyFor(html) };
  return new Response(html, { headers });
}

/** Answers a request on the game's scheme. `fetchFile` rejects when there is no such file. */
export async function respond(
  url: string,
  dist: string,
  fetchFile: (fileUrl: string) => Promise<Response>,
): Promise<Response> {
  const notFound = (): Response => new Response('Not found', { status: 404 });
  const file = fileFor(url, dist);
  if (!file) return notFound();
  const response = fetchFile(pathToFileURL(file).href);
  return (file.endsWith('.html') ? response.then(withPolicy) : response).catch(notFound);
}
