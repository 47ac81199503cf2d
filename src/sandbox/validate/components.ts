import { z } from 'zod';
import type { Component, Modal } from '../page/protocol.ts';
import { areUnique, check, object, parse, text } from './check.ts';

export const TYPE = {
  row: 1,
  button: 2,
  stringSelect: 3,
  textInput: 4,
  userSelect: 5,
  roleSelect: 6,
  channelSelect: 8,
  text: 10,
  label: 18,
} as const;

/** What each of Discord's own menus may start with. Type 7 takes users and roles. */
const DEFAULT_KINDS: Record<number, string[]> = {
  [TYPE.userSelect]: ['user'],
  [TYPE.roleSelect]: ['role'],
  7: ['user', 'role'],
  [TYPE.channelSelect]: ['channel'],
};

const id = z.int32().nonnegative().optional();
const customId = text(1, 100);
const alt = text(1, 1024).nullish();
const media = object({ url: z.string().regex(/^(attachment|https?):\/\/./) });
const emoji = object({ id: z.string().nullish(), name: z.string().nullish() }).refine(
  (given) => given.id || /^\p{Emoji}[\p{Emoji}\p{Emoji_Component}]*$/u.test(given.name ?? ''),
  'Invalid emoji',
);
const typed = <const Type extends number | readonly number[], Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  object({ type: z.literal(typeof type === 'number' ? [type] : (type as readonly number[])), id, ...shape });

const button = typed(TYPE.button, {
  style: z.int().min(1).max(5),
  label: text(1, 80).optional(),
  emoji: emoji.optional(),
  custom_id: customId.optional(),
  url: text(1, 512)
    .refine((url) => /^(https?|discord):\/\//.test(url) && URL.canParse(url), 'Not a well formed URL')
    .optional(),
  disabled: z.boolean().optional(),
}).superRefine((given, context) => {
  const { style, url, custom_id, label, emoji } = given as Partial<Component> & { emoji?: object };
  if (!label && !emoji) context.addIssue('A button needs a label or an emoji');
  if (style === 5 ? !url || custom_id : url || !custom_id)
    context.addIssue('A link needs a url, any other a custom_id');
});

const selectFields = {
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: z.boolean().optional(),
};
const option = object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
});
const options = (least: number, most: number) => z.array(option).min(least).max(most);
const stringSelect = typed(TYPE.stringSelect, { ...selectFields, options: options(1, 25) });
const entitySelect = typed([5, 6, 7, 8], {
  ...selectFields,
  channel_types: z.array(z.literal([0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15])).optional(),
  default_values: z.array(object({ id: z.string().regex(/^\d{17,20}$/), type: z.string() })).optional(),
});

const row = typed(TYPE.row, {
  components: z
    .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === TYPE.button),
      'A select needs a row of its own',
    ),
});
const textDisplay = typed(TYPE.text, { content: text(1, 4000) });
const thumbnail = typed(11, { media, description: alt });
const blocks = [
  row,
  textDisplay,
  typed(9, {
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  typed(12, {
    items: z
      .array(object({ media, description: alt }))
      .min(1)
      .max(10),
  }),
  typed(13, { file: object({ url: z.string().startsWith('attachment://') }) }),
  typed(14, { divider: z.boolean().optional(), spacing: z.literal([1, 2]).optional() }),
] as const;
const container = typed(17, {
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

const v2Message = object({ components: z.array(z.discriminatedUnion('type', [...blocks, container])) });
const legacyMessage = object({ components: z.array(row).max(5) });

const input = z.discriminatedUnion('type', [
  typed(TYPE.textInput, {
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  }),
  stringSelect,
  entitySelect,
  typed(19, {
    custom_id: customId,
    min_values: z.int().min(0).max(10).optional(),
    max_values: z.int().max(10).optional(),
  }),
  typed(21, { custom_id: customId, options: options(2, 10) }),
  typed(22, { custom_id: customId, options: options(1, 10) }),
  typed(23, { custom_id: customId, required: z.literal(false).optional() }),
]);
const label = typed(TYPE.label, { label: text(1, 45), description: text(0, 100).optional(), component: input });
const modal = object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5),
});

/** Every component, nested ones included. */
export function flatten(components: Component[]): Component[] {
  const all: Component[] = [];
  function add(one: Component | undefined): void {
    if (!one) return;
    all.push(one);
    one.components?.forEach(add);
    add(one.accessory);
    add(one.component);
  }
  components.forEach(add);
  return all;
}

export function validComponents(given: unknown, isV2: boolean): Component[] {
  const { components } = parse<unknown>(isV2 ? v2Message : legacyMessage, { components: given }) as Modal;
  const all = flatten(components);
  const characters = all.reduce((sum, { type, content = '' }) => sum + (type === TYPE.text ? content.length : 0), 0);
  check(all.length <= 40, 'A message holds at most 40 components', 'components');
  check(characters <= 4000, 'A message holds at most 4000 characters of text', 'components');
  checkTogether(all);
  return components;
}

export function validModal(given: unknown): Modal {
  const valid = parse<unknown>(modal, given) as Modal;
  const all = flatten(valid.components);
  check(!all.some(({ disabled }) => disabled), 'Nothing in a modal can be disabled', 'components');
  check(
    !all.some(({ required = true, min_values }) => required && min_values === 0),
    'Required needs a value',
    'components',
  );
  checkTogether(all);
  return valid;
}

/** Also numbers the components that came without an id, as Discord does. */
function checkTogether(all: Component[]): void {
  check(areUnique(all.flatMap(({ custom_id }) => custom_id ?? [])), 'A custom_id must be unique', 'components');
  const ids = all.flatMap((component) => component.id || []);
  check(areUnique(ids), 'An id must be unique', 'components');
  for (const { options, min_values = 1, max_values = 1 } of all.filter(({ type }) => type === TYPE.stringSelect)) {
    const values = options?.map(({ value }) => value) ?? [];
    check(areUnique(values), 'Option values must be unique', 'components');
    check(min_values <= max_values && max_values <= values.length, 'max_values must fit the options', 'components');
    check((options?.filter((one) => one.default).length ?? 0) <= max_values, 'Too many default options', 'components');
  }
  for (const { type, default_values: picked, min_values = 1, max_values = 1 } of all) {
    if (!picked) continue;
    const areOfItsKind = picked.every((one) => DEFAULT_KINDS[type]?.includes(one.type));
    check(areOfItsKind, "Default values must be of the menu's kind", 'components');
    check(
      picked.length >= min_values && picked.length <= max_values,
      'Default values must fit the range',
      'components',
    );
  }
  for (const { value = '', max_length = 4000 } of all)
    check(value.length <= max_length, 'A value must fit its max_length', 'components');
  let next = Math.max(0, ...ids);
  for (const component of all) component.id ||= ++next;
}
