import { computed, type Signal, signal } from '@preact/signals-core';
import type { MessageKey } from '../../messages/keys.ts';

export type { MessageKey };
export type MessageValues = Record<string, string | number>;

/** The interface text of one language, compiled from messages/<locale>/. */
export interface Catalogue {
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

export class Language {
  readonly catalogue: Signal<Catalogue>;
  readonly t: Translate;

  /** `source` has every message, and stands in for any that another language lacks. */
  constructor(source: Catalogue) {
    const catalogue = signal(source);
    const formatters = computed(() => formattersFor(catalogue.value.locale));
    const word = (key: MessageKey, values: MessageValues = {}): string =>
      (catalogue.value.messages[key] ?? source.messages[key])?.(values) ?? key;
    const t = Object.assign(word, {
      locale: source.locale,
      number: (value: number, options?: Intl.NumberFormatOptions) => formatters.value.number(value, options),
      list: (names: readonly string[]) => formatters.value.list(names),
      time: (at: number) => formatters.value.time(at),
    });
    this.catalogue = catalogue;
    this.t = Object.defineProperty(t, 'locale', { get: () => catalogue.value.locale });
  }
}
