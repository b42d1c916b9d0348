/** Brings a stored record up to the present format, one version at a time. The result is validated afterwards. */
import * as z from 'zod/mini';

const versioned = z.looseObject({ version: z.number(), unlocks: z.optional(z.looseObject({})) });
type Versioned = z.infer<typeof versioned>;

/** What version 2 adds to a run is all optional. */
function fromVersion1(record: Versioned): Versioned {
  return { ...record, version: 2, ...(record.unlocks && { unlocks: { ...record.unlocks, firstChosenIn: {} } }) };
}

/** Version 3 allows any type of move, and adds optional drafts. Every record of version 2 already fits. */
function fromVersion2(record: Versioned): Versioned {
  return { ...record, version: 3 };
}

const MIGRATIONS = new Map([
  [1, fromVersion1],
  [2, fromVersion2],
]);

/** Anything but a record of an earlier version comes back as it is. */
export function migrate(value: unknown): unknown {
  const record = versioned.safeParse(value).data;
  const step = record && MIGRATIONS.get(record.version);
  return step ? migrate(step(record)) : value;
}
