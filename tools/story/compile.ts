import type * as z from 'zod';
import { bookSchema, catalogueSchemas, fileOf, sceneSchema } from '../../src/engine/schema.ts';
import type { CatalogueName, Story } from '../../src/engine/story.ts';

export interface Problem {
  file: string;
  scene?: string;
  field?: string;
  message: string;
}

export interface Compiled {
  story: Story;
  /** The file that each entry came from, by keys such as "scenes/crest" and "books/main". */
  files: Record<string, string>;
  problems: Problem[];
}

export function describeProblem({ file, scene, field, message }: Problem): string {
  return `story/${[file, scene, field].filter(Boolean).join(' › ')}: ${message}`;
}

/** Of a union's branches, the one with the fewest complaints is what the author meant. */
function leafIssues(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [issue];
  const [closest = []] = issue.errors.toSorted((a, b) => a.length - b.length);
  return closest.flatMap(leafIssues).map((leaf) => ({ ...leaf, path: [...issue.path, ...leaf.path] }));
}

export function compileStory(texts: Record<string, string>): Compiled {
  const story: Story = {
    books: {},
    scenes: {},
    characters: {},
    backgrounds: {},
    tracks: {},
    sounds: {},
    evidence: {},
    items: {},
    achievements: {},
  };
  const files: Record<string, string> = {};
  const problems: Problem[] = [];

  for (const [file, text] of Object.entries(texts)) {
    const parts = file.replace(/\.json$/, '').split('/');
    const name = parts.at(-1) ?? '';
    const book = parts.length > 1 ? parts[0] : undefined;
    const table = name === 'book' ? 'books' : name in catalogueSchemas ? (name as CatalogueName) : 'scenes';
    const entry = table === 'books' ? bookSchema : table === 'scenes' ? sceneSchema : catalogueSchemas[table];
    let json: Record<string, unknown>;
    try {
      const { $schema: _, ...content } = JSON.parse(text);
      json = table === 'books' ? { [book ?? name]: content } : content;
    } catch (error) {
      problems.push({ file, message: String(error) });
      continue;
    }
    const parsed = fileOf(entry).safeParse(json);
    for (const { path, message } of parsed.error?.issues.flatMap(leafIssues) ?? []) {
      problems.push({ file, scene: String(path[0]), field: path.slice(1).join('.'), message });
    }
    for (const [id, value] of Object.entries(parsed.data ?? {})) {
      const earlier = files[`${table}/${id}`];
      if (earlier) problems.push({ file, scene: id, message: `This id is already used in story/${earlier}` });
      files[`${table}/${id}`] = file;
      const place = table === 'books' ? { id } : table === 'scenes' ? { id, book } : { book };
      Object.assign(story[table], { [id]: { ...value, ...place } });
    }
  }
  return { story, files, problems };
}
