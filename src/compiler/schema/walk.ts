/** Walks a story entry beside its schema, and finds each field that has a role. */
import * as z from 'zod';
import { type Role, roles } from './roles.ts';

export type Path = (string | number)[];

interface FieldLocation {
  /** Within the entry, as it is written. */
  path: Path;
  /** What an error calls it, such as "lines[k3f].emotion". */
  field: string;
  /** Its part of a translation key, which holds ids in place of positions wherever it can. */
  name: string;
  /** The conditions that stand over it. */
  conditions: unknown[];
  speaker?: string;
  /** The field of the outermost condition that it is in. */
  conditionField?: string;
}

export interface Field extends FieldLocation {
  role: Role;
  /** A list of typed words is joined with commas. */
  value: string;
  /** The value is the last name of the path, and not what is under it. */
  isKey?: boolean;
}

type Schema = z.core.$ZodType;
type Written = Record<string, unknown>;

/** The schemas that only wrap another are passed through, and their roles gathered. */
function unwrap(schema: Schema): { core: Schema; role: Role } {
  const own = roles.get(schema);
  let inner: Schema | undefined;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodLazy || schema instanceof z.ZodDefault)
    inner = schema.unwrap();
  else if (schema instanceof z.ZodPipe) inner = schema.out instanceof z.ZodTransform ? schema.in : schema.out;
  if (!inner) return { core: schema, role: own ?? {} };
  const { core, role } = unwrapped(inner);
  return { core, role: { ...role, ...own } };
}

const UNWRAPPED = new WeakMap<Schema, ReturnType<typeof unwrap>>();

function unwrapped(schema: Schema): ReturnType<typeof unwrap> {
  const found = UNWRAPPED.get(schema) ?? unwrap(schema);
  UNWRAPPED.set(schema, found);
  return found;
}

function mayFit(schema: Schema, value: unknown): boolean {
  const { core } = unwrapped(schema);
  if (!(core instanceof z.ZodObject && core.def.catchall instanceof z.ZodNever)) return true;
  return typeof value === 'object' && Object.keys(value ?? {}).every((key) => Object.hasOwn(core.shape, key));
}

/** Its keys nearly always tell. Parsing again at each level would take time quadratic in the depth. */
function branchOf({ options }: z.ZodUnion, value: unknown): Schema | undefined {
  const fitting = options.filter((option) => mayFit(option, value));
  return fitting.length === 1 ? fitting[0] : fitting.find((option) => z.safeParse(option, value).success);
}

function ownIdOf({ shape }: z.ZodObject, value: Written): string | undefined {
  const key = Object.keys(value).find((it) => Object.hasOwn(shape, it) && unwrapped(shape[it]).role.isOwnId);
  return key && String(value[key]);
}

function joined(...parts: string[]): string {
  return parts.filter(Boolean).join('.');
}

function under(at: FieldLocation, key: string): FieldLocation {
  const name = key === 'text' && at.name ? at.name : joined(at.name, key);
  return { ...at, name, field: joined(at.field, key), path: [...at.path, key] };
}

/** `entry` must have passed `schema`. Within a scene, own ids are unique, so a line keeps its name when it is moved. */
export function fieldsOf(schema: Schema, entry: unknown, { isScene = false } = {}): Field[] {
  const found: Field[] = [];

  const addKey = (role: Role, key: string, holder: FieldLocation): void => {
    if (role.refersTo ?? role.declares)
      found.push({ ...holder, path: [...holder.path, key], role, value: key, isKey: true });
  };

  const namedBy = (id: string | undefined, at: FieldLocation): FieldLocation => {
    if (id === undefined) return at;
    const isAmongLines = at.path.at(-2) === 'lines' || at.path.at(-2) === 'else';
    return {
      ...at,
      name: isScene ? id : at.name.replace(/\d+$/, id),
      field: isAmongLines ? `lines[${id}]` : at.field.replace(/\[\d+\]$/, `[${id}]`),
    };
  };

  const visitObject = (object: z.ZodObject, value: Written, outer: FieldLocation): void => {
    const { shape, catchall } = object.def;
    const speaker = typeof value.speaker === 'string' ? value.speaker : undefined;
    const at = { ...namedBy(ownIdOf(object, value), outer), speaker };
    for (const [key, child] of Object.entries(value)) {
      const conditions = value.if ? [...at.conditions, key === 'else' ? { not: value.if } : value.if] : at.conditions;
      const known = Object.hasOwn(shape, key) && shape[key];
      if (known) visit(known, child, { ...under(at, key), conditions });
      else if (catchall) addKey(unwrapped(catchall).role, key, at);
    }
  };

  const visit = (wrapped: Schema, value: unknown, outer: FieldLocation): void => {
    const { core, role } = unwrapped(wrapped);
    const conditionField = outer.conditionField ?? outer.field;
    const at = role.isCondition ? { ...outer, field: conditionField, conditionField } : outer;
    if (core instanceof z.ZodUnion) {
      const branch = branchOf(core, value);
      if (branch) visit(branch, value, at);
    } else if (typeof value === 'string' || role.prose) {
      if (role.prose ?? role.refersTo ?? role.declares)
        found.push({ ...at, role, value: [value].flat().join(', ').trim() });
    } else if (core instanceof z.ZodArray || core instanceof z.ZodTuple) {
      for (const [index, item] of (value as unknown[]).entries()) {
        const element = core instanceof z.ZodArray ? core.element : core.def.items[index];
        const field = typeof item === 'object' && !Array.isArray(item) ? `${at.field}[${index}]` : at.field;
        if (element) visit(element, item, { ...under(at, String(index)), field, path: [...at.path, index] });
      }
    } else if (core instanceof z.ZodRecord) {
      for (const [key, child] of Object.entries(value as Written)) {
        addKey(unwrapped(core.keyType).role, key, at);
        visit(core.valueType, child, { ...under(at, key), name: joined(at.name, key) });
      }
    } else if (core instanceof z.ZodObject) visitObject(core, value as Written, at);
  };

  visit(schema, entry, { path: [], field: '', name: '', conditions: [] });
  return found;
}
