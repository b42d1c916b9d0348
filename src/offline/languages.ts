/** Each language's text is in files of its own. The worker keeps those of the languages that its address lists. */

const OF_A_LANGUAGE = /(?:^|\/)(?:(?:edition|book-\d+)-in-([\w-]+)-[\w-]{8}\.js|manifest-in-([\w-]+)\.webmanifest)$/;

export function languageOfFile(path: string): string | undefined {
  const [, ofScript, ofManifest] = OF_A_LANGUAGE.exec(path) ?? [];
  return ofScript ?? ofManifest;
}

/** A worker from before there were languages lists none, and kept the English. */
export function languagesKeptBy(worker: string): string[] {
  return new URL(worker).searchParams.get('languages')?.split(',') ?? ['en'];
}

/** The address of a worker that keeps this language as well as those that the present worker does. */
export function workerFor(locale: string, present: string | undefined): string {
  const kept = [...new Set([...(present ? languagesKeptBy(present) : []), locale])].join();
  return kept === 'en' ? './sw.js' : `./sw.js?languages=${kept}`;
}
