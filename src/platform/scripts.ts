import { fetchFile } from './downloads.ts';

type ScriptLoader = (path: string, base: string) => Promise<unknown>;

declare global {
  /** The build turns every `import()` into a call of this: see tools/build/retried-imports.ts. */
  var loadScript: ScriptLoader;
}

/** A built chunk's static imports. */
const IMPORTS = /(?<=\b(?:from|import)\s*")\.\/[\w.-]+\.js(?=")/g;

function run(address: string): Promise<unknown> {
  return import(/* @vite-ignore */ address);
}

/**
 * An `import()` that outlasts failed downloads. A browser may remember a failed address until the page is reloaded, and
 * fail all that imports it. So such a chunk is fetched as text and run from a blob, as are the chunks that need it.
 */
export function scriptLoader(): ScriptLoader {
  /** Where each chunk runs from, kept from the first failure on so that none runs twice. */
  const addresses = new Map<string, Promise<string>>();

  const addressOf = (url: string): Promise<string> => {
    const address = addresses.get(url) ?? findAddress(url);
    addresses.set(url, address);
    return address;
  };

  const findAddress = async (url: string): Promise<string> => {
    const source = await fetchFile(url, (response) => response.text());
    const paths: string[] = source.match(IMPORTS) ?? [];
    const needs = await Promise.all(paths.map((path) => addressOf(new URL(path, url).href)));
    const needsCopy = needs.some((address) => address.startsWith('blob:'));
    if (!needsCopy && (await run(url).catch(() => null))) return url;
    const copy = source
      .replace(IMPORTS, (path) => needs[paths.indexOf(path)] ?? path)
      .replace(/\bimport\.meta\.url\b/g, JSON.stringify(url));
    return URL.createObjectURL(new Blob([copy], { type: 'text/javascript' }));
  };

  return async (path, base) => {
    const url = new URL(path, base).href;
    const module = addresses.size === 0 && (await run(url).catch(() => null));
    return module || run(await addressOf(url));
  };
}
