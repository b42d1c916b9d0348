export interface PackedFile {
  /** The path inside the zip, with forward slashes. */
  path: string;
  bytes: number;
}

const MEGABYTE = 1_000_000;
const MOST_FILES = 1000;
const LONGEST_PATH = 240;
const MOST_MEGABYTES_IN_FILE = 200;
const MOST_MEGABYTES_IN_ALL = 500;

const megabytes = (bytes: number): number => Math.ceil(bytes / MEGABYTE);

/** Folders count too: Art/ and art/ become one folder on Windows and macOS. */
function caseClashes(files: PackedFile[]): string[] {
  const spellings = new Map<string, Set<string>>();
  for (const { path } of files) {
    const parts = path.split('/');
    for (let depth = 1; depth <= parts.length; depth++) {
      const name = parts.slice(0, depth).join('/');
      spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? new Set<string>()).add(name));
    }
  }
  return [...spellings.values()]
    .filter((names) => names.size > 1)
    .map((names) => `${[...names].join(' and ')} differ only by case. Rename one.`);
}

/** One sentence for each of itch.io's limits that these files break. */
export function limitProblems(files: PackedFile[]): string[] {
  const problems = caseClashes(files);
  if (files.length > MOST_FILES) problems.push(`There are ${files.length} files; the limit is ${MOST_FILES}.`);
  for (const { path, bytes } of files) {
    if (path.length > LONGEST_PATH) {
      problems.push(`${path} is ${path.length} characters long; the limit is ${LONGEST_PATH}.`);
    }
    if (megabytes(bytes) > MOST_MEGABYTES_IN_FILE) {
      problems.push(`${path} is ${megabytes(bytes)} MB; the limit for one file is ${MOST_MEGABYTES_IN_FILE} MB.`);
    }
  }
  const total = megabytes(files.reduce((sum, { bytes }) => sum + bytes, 0));
  if (total > MOST_MEGABYTES_IN_ALL) {
    problems.push(`The files come to ${total} MB; the limit is ${MOST_MEGABYTES_IN_ALL} MB.`);
  }
  return problems;
}
