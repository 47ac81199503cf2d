import { partsOf } from '../guest.ts';

// Custom ids are read here without the bot's own decoder, so that a change to the decoder cannot hide a broken id.

/** Splits `play:game:table:surface:layout:moment:verb:argument`, `do:command:topic:argument` or `page:command:topic:page`. */
export function readId(customId) {
  const [kind, ...parts] = customId.split(':');
  if (kind !== 'play') return { kind, command: parts[0], verb: parts[1], argument: parts[2] };
  const [game, tableId, surface, layout, moment, verb, argument] = parts;
  return { kind, game, tableId, surface, layout, moment: moment === '' ? undefined : Number(moment), verb, argument };
}

export const controlsOf = (message) => partsOf(message).filter((part) => part.custom_id);

/** The moment of play that a message's controls were drawn for. */
export const momentOn = (message) =>
  Math.max(0, ...controlsOf(message).map(({ custom_id }) => readId(custom_id).moment ?? 0));

/** `name` is a verb or topic, as in `ready`, or one with its argument, as in `bet:red`, or a pattern for the latter. */
export function controlNamed(message, name) {
  return controlsOf(message).find(({ custom_id, disabled }) => {
    const { verb, argument } = readId(custom_id);
    const full = `${verb}:${argument}`;
    return !disabled && (name instanceof RegExp ? name.test(full) : name === verb || name === full);
  });
}

/** Ids have the same shape if they differ only in their table, their layout and their numbers. */
export function shapeOf(customId) {
  const { kind, game, surface, layout, moment, verb, argument } = readId(customId);
  const masked = (text) => text.replace(/(?<![a-z])\d+/gi, '#');
  if (kind !== 'play') return masked(customId);
  return [kind, game, '*', surface, layout && '*', moment === undefined ? '' : '#', verb, masked(argument)].join(':');
}
