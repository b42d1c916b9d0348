/** Tells the game's files from what a host, a proxy or a captive portal has sent in their place. */

/** A file of this build. The page has no `integrity`, since many hosts add to the HTML that they serve. */
export interface BuildFile {
  url: string;
  revision: string | null;
  integrity?: string;
}

async function integrityOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** A whole page that loads this build's files: not an error page, nor the page of another release. */
function isOwnPage(entries: BuildFile[], html: string): boolean {
  const needed = html.match(/(?<="\.\/)assets\/[^"]+/g);
  return html.includes('</html>') && !!needed?.every((path) => entries.some(({ url }) => url === path));
}

/** Whether the response is the file of this build at `url`. Entries are relative to `base`. */
export async function isGenuine(entries: BuildFile[], base: string, url: string, response: Response): Promise<boolean> {
  const { pathname } = new URL(url);
  const integrity = entries.find((entry) => new URL(entry.url, base).pathname === pathname)?.integrity;
  return integrity ? integrity === (await integrityOf(response)) : isOwnPage(entries, await response.text());
}

/** For a file of any release, whose hash may not be known. */
export async function isErrorPage(url: string, response: Response): Promise<boolean> {
  if (new URL(url).pathname.endsWith('.html')) return !(await response.text()).includes('data-screen=');
  return response.headers.get('Content-Type')?.includes('text/html') ?? false;
}
