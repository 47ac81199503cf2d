import { decodeControl } from '../../src/discord/custom-id.ts';
import { GAMES } from '../../src/registry.ts';

/** A game's command is run with no options, unless it is listed here. Each set of options gets a channel. */
const OPTIONS = {
  blackjack: [{}, {}],
  poker: [{ game: 'holdem' }, { game: 'omaha' }, { game: 'dealers-choice' }],
  flip: [{ amount: '100' }, { amount: '250', opponent: '11' }],
};

export const TABLES = GAMES.flatMap(({ id }) =>
  (OPTIONS[id] ?? [{}]).map((options) => ({ commandName: id, options })),
).map((table, index) => ({ ...table, guildId: '1', channelId: `${100 + index}` }));

/** More than a table seats, and each at several tables at once. */
export const MEMBER_IDS = ['11', '12', '13', '14', '15', '16', '17'];

const TYPED = ['100', '250', '1k', '2,500', 'min', 'max', 'half', '0', 'lots'];
const QUITS = /:(leave|sitOut|rules|another|clear|undo|fold|allIn):/;

/** Members who press whatever they can see, and some things that they saw a while ago. */
export function createMembers(discord, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const earlier = [];
  let count = 0;

  function choose() {
    const place = pick(TABLES);
    // Some members play much more than others, or no hand would be played to its end.
    const memberId = MEMBER_IDS[Math.floor(random() ** 3 * MEMBER_IDS.length)];
    if (place.commandName === 'poker' && random() < 0.04)
      return { ...place, memberId, action: { type: pick(['join', 'askForSeat']), chair: pick([0, 1, 2, 3, 4, 5]) } };
    const { table, panel, reply } = discord.seenBy(memberId, place.channelId);
    const message = pick([panel, panel, panel, table, reply]);
    const controls = discord.controlsOf(message).filter(({ custom_id }) => !custom_id.includes(':another:'));
    const keen = controls.filter(({ custom_id }) => !QUITS.test(custom_id));
    const control = pick(random() < 0.85 ? keen : controls);
    if (!control) return panel && random() < 0.9 ? undefined : { ...place, memberId };
    const values = control.options && [pick(control.options).value];
    return {
      ...place,
      memberId,
      message,
      customId: control.custom_id,
      values,
      typed: [pick(TYPED), pick(['17', 'red'])],
    };
  }

  /** Discord has no button for this, so it is sent as the live page sends it. */
  async function pickChair({ id, guildId, channelId, memberId, action }, play) {
    const [table] = await play.tablesIn(guildId, channelId);
    const player = { id: memberId, name: `Member ${memberId}`, username: `member${memberId}` };
    const who = { guildId, channelId, player, roleIds: [], permission: null };
    return table && play.act(who, table, { requestId: id, action });
  }

  async function perform(press, { handlers, play }) {
    if (press.action) return pickChair(press, play);
    if (!press.message) return handlers.command(discord.interaction(press));
    const control = decodeControl(press.customId);
    if (control.kind !== 'play') return undefined;
    const interaction = discord.interaction(press);
    const form = (await handlers.form(interaction, control))?.modal;
    if (!form) return handlers.press(interaction, control);
    const inputs = form.components.flatMap(({ component }) => component ?? []);
    const fields = new Map(
      inputs.map(({ custom_id: id, type }) => [id, { type, value: press.typed[id === 'amount' ? 0 : 1] }]),
    );
    return handlers.press(discord.interaction({ ...press, fields }), decodeControl(form.custom_id));
  }

  return {
    perform,
    /** The presses of one instant: new ones, double taps, stale ones and repeated deliveries. */
    next() {
      const fresh = Array.from({ length: Math.floor(random() * (TABLES.length + 1)) }, choose).filter(Boolean);
      const doubles = fresh.filter(() => random() < 0.15);
      const stale = random() < 0.15 && earlier.length > 0 ? [pick(earlier)] : [];
      const presses = [...fresh, ...doubles, ...stale].map((press) => ({ ...press, id: `${++count}` }));
      earlier.push(...presses.filter(({ message }) => message));
      earlier.splice(0, earlier.length - 100);
      return random() < 0.2 && earlier.length > 0 ? [...presses, pick(earlier)] : presses;
    },
  };
}
