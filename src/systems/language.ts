import { computed, type Signal, signal } from '@preact/signals-core';
import type { MessageKey } from '../../messages/keys.ts';
import { holdsRightToLeft, isolated, UNTRANSLATED } from '../engine/languages.ts';

export type { MessageKey };
export type MessageValues = Record<string, string | number>;

/** The interface text of one language, compiled from messages/<locale>/. */
export interface MessageCatalogue {
  locale: string;
  messages: Record<string, (values: MessageValues) => string>;
}

/** Words a message, a number, a list or a time in the present language. Whatever calls it follows a change of language. */
export interface Translate {
  (key: MessageKey, values?: MessageValues): string;
  readonly locale: string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  list(names: readonly string[]): string;
  time(at: number): string;
}

/** The device's own way of writing a date, if it is a region of this language: en-GB puts the day first. */
function regionOf(locale: string): string {
  const device = new Intl.DateTimeFormat().resolvedOptions().locale;
  return new Intl.Locale(device).language === new Intl.Locale(locale).language ? device : locale;
}

/** Making a formatter is slow, and a long list of saves asks for hundreds in one drawing. */
function formattersFor(locale: string): Pick<Translate, 'number' | 'list' | 'time'> {
  const numbers = new Map<string, Intl.NumberFormat>();
  let lists: Intl.ListFormat | undefined;
  let times: Intl.DateTimeFormat | undefined;
  return {
    number(value, options = {}) {
      const name = JSON.stringify(options);
      const format = numbers.get(name) ?? new Intl.NumberFormat(locale, options);
      numbers.set(name, format);
      return format.format(value);
    },
    list(names) {
      lists ??= new Intl.ListFormat(locale);
      return lists.format(names);
    },
    time(at) {
      times ??= new Intl.DateTimeFormat(regionOf(locale), { dateStyle: 'medium', timeStyle: 'short' });
      return times.format(at);
    },
  };
}

/** A name in another language or direction must not reorder the message, nor pass its language on to the rest. */
function setApart(value: string | number): string | number {
  return typeof value === 'string' && (value.includes(UNTRANSLATED) || holdsRightToLeft(value))
    ? isolated(value)
    : value;
}

/** Marks each line that has words of its own. "{speaker}: {text}" has none, and is in the language of its values. */
function marked(message: MessageCatalogue['messages'][string], values: MessageValues): string {
  const blanked = Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? '' : value]);
  const text = message(values);
  return /\p{L}/u.test(message(Object.fromEntries(blanked))) ? text.replace(/^/gm, UNTRANSLATED) : text;
}

export class Language {
  /** The locale of whatever is marked as untranslated. */
  readonly source: string;
  readonly catalogue: Signal<MessageCatalogue>;
  readonly t: Translate;

  /** `source` has every message, and stands in for any that another language lacks. */
  constructor(source: MessageCatalogue, first = source) {
    const catalogue = signal(first);
    const formatters = computed(() => formattersFor(catalogue.value.locale));
    const word = (key: MessageKey, given: MessageValues = {}): string => {
      const values = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, setApart(value)]));
      const { locale, messages } = catalogue.value;
      const original = source.messages[key] ?? ((): string => key);
      return messages[key]?.(values) ?? (locale === source.locale ? original(values) : marked(original, values));
    };
    const t = Object.assign(word, {
      locale: source.locale,
      number: (value: number, options?: Intl.NumberFormatOptions) => formatters.value.number(value, options),
      list: (names: readonly string[]) => formatters.value.list(names),
      time: (at: number) => formatters.value.time(at),
    });
    this.source = source.locale;
    this.catalogue = catalogue;
    this.t = Object.defineProperty(t, 'locale', { get: () => catalogue.value.locale });
  }
}
