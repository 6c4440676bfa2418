/**
 * Whole messages with named values, in the page's language. A template must be a literal, or it cannot be extracted.
 * The server puts each template's translation in its place when it bundles a script.
 * A number is written as the language writes it, so one that only identifies something is given as text.
 */

/** A name with grammatical forms, of which a translation chooses one: `{side:genitive}`. */
export class Name {
  /** @param {Record<string, string>} forms The usual one is under "". */
  constructor(forms) {
    this.forms = forms;
  }

  /** @param {string} [form] */
  toString(form = "") {
    return this.forms[form] ?? this.forms[""];
  }
}

/** @typedef {Record<string, string | number | Name>} Values */

export const locale = document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang;

const PLURALS = new Intl.PluralRules(locale);
const ENGLISH_PLURALS = new Intl.PluralRules("en");
const SLOT = /\{([\w-]+)(?::([\w-]+))?\}|<(\w+)>(.*?)<\/\3>/g;

/** @param {string} template @param {Values} [values] */
export function _(template, values = {}) {
  return filled(template, values).join("");
}

/** A message whose form follows a number, which it calls `{count}`.
 * @param {string | Record<string, string>} singular In translation, a text for each plural category.
 * @param {string} plural @param {number} count @param {Values} [values] */
export function counted(singular, plural, count, values = {}) {
  const forms = typeof singular === "string" ? { one: singular, other: plural } : singular;
  const rules = typeof singular === "string" ? ENGLISH_PLURALS : PLURALS;
  return filled(forms[rules.select(count)] ?? forms.other, { ...values, count }).join("");
}

/** For words that English uses in two senses. @param {string} _context @param {string} template @param {Values} [values] */
export function inContext(_context, template, values = {}) {
  return filled(template, values).join("");
}

/**
 * A message with elements in it. One stands in for `{name}`, or is wrapped round the words of `<name>…</name>`.
 * @param {string} template @param {Record<string, Values[string] | Element>} values
 */
export function withNodes(template, values) {
  return filled(template, values);
}

/** "a, b and c". @param {string[]} items */
export function allOf(items) {
  return new Intl.ListFormat(locale).format(items);
}

/** Whole sentences, one after another, without the empty ones. @param {(string | false | null | undefined)[]} whole */
export function sentences(...whole) {
  return whole.filter(Boolean).join(" ");
}

export const FACT_SEPARATOR = " · ";

/** Labels that stand side by side, without the empty ones. @param {(string | 0 | false | null | undefined)[]} labels */
export function facts(...labels) {
  return labels.filter(Boolean).join(FACT_SEPARATOR);
}

/** @param {string} template @param {Record<string, Values[string] | Element>} values @returns {(string | Element)[]} */
function filled(template, values) {
  const parts = [];
  let end = 0;
  for (const { 0: slot, 1: name, 2: form, 3: tag, 4: inner, index } of template.matchAll(SLOT)) {
    const value = values[name ?? tag];
    if (value === undefined) throw new Error(`No value was given for ${slot} in "${template}".`);
    if (tag && value instanceof Element) value.replaceChildren(...filled(inner, values));
    parts.push(template.slice(end, index), written(value, form));
    end = index + slot.length;
  }
  return [...parts, template.slice(end)];
}

/** @param {Values[string] | Element} value @param {string} [form] */
function written(value, form) {
  if (value instanceof Name) return value.toString(form);
  return typeof value === "number" ? value.toLocaleString(locale) : value;
}
