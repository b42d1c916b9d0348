const COMMENT = /<!--.*?-->/gs;
const SCRIPT_BODY = /(?<=<script\b[^>]*>).*?(?=<\/script>)/gis;
const LOADING_ATTRIBUTE = /<(?!a\s)[a-z]+\b[^>]*?\s(?:src|href)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;
const CSS_URL = /\burl\(\s*(?:"([^"]*)"|'([^']*)'|([^\s)]+))/gi;
const NEEDS_NO_FILE = /^(?:data:|#|$)/i;
const ABSOLUTE = /^(?:\/|[a-z][a-z\d+.-]*:)/i;

/** The addresses a page loads. Links that a reader follows are not among them. */
function loadedUrls(html: string): string[] {
  const markup = html.replace(COMMENT, '').replace(SCRIPT_BODY, '');
  return [...markup.matchAll(LOADING_ATTRIBUTE), ...markup.matchAll(CSS_URL)]
    .map((match) => (match[1] ?? match[2] ?? match[3] ?? '').trim())
    .filter((url) => !NEEDS_NO_FILE.test(url));
}

/** One sentence for each address in index.html that would fail under a sub-path holding only these files. */
export function linkProblems(html: string, paths: string[]): string[] {
  const resolve = (url: string): string => new URL(url, 'file:///upload/').pathname;
  const packed = new Set(paths.map(resolve));
  return loadedUrls(html).flatMap((url) => {
    if (ABSOLUTE.test(url)) {
      return `index.html loads the absolute URL ${url}. itch.io serves the game from a sub-path: make it relative.`;
    }
    return packed.has(resolve(url))
      ? []
      : `index.html loads ${url}, which is not in the zip. Names are case-sensitive.`;
  });
}
