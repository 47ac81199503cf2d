import { POKER } from '../../src/games/poker/definition.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { pokerConfig } from '../../src/games/poker/settings.ts';
import { facesOf, VARIANTS } from '../../src/games/poker/variants.ts';
import { parseAmount } from '../../src/games/shared/amount.ts';
import { DECK, numberOf } from '../../src/games/shared/cards.ts';
import { openContext, seeded } from './context.ts';
import { frozen } from './frozen.ts';
import { resolveSettings } from './settings.ts';

const DEFAULTS = resolveSettings([]);

export const cardsIn = (text) => text.match(/\S\S/g) ?? [];
export const buyIn = (amount) => ({ type: 'sit', buyIn: parseAmount(`${amount}`) });
export const addChips = (amount) => ({ type: 'addChips', amount: parseAmount(`${amount}`) });

export function shuffled(chance) {
  const pack = [...DECK.keys()];
  for (let last = pack.length - 1; last > 0; last -= 1) {
    const other = Math.floor(chance() * (last + 1));
    [pack[last], pack[other]] = [pack[other], pack[last]];
  }
  return pack;
}

/** The pure rules, with wallets beside them. `settings` is by key, and house players are off unless it says so. */
export function pokerTable(stakes = 'holdem-low', settings = {}, seed = 1) {
  const configWith = (more) => pokerConfig({ ...DEFAULTS, 'house.enabled': false, ...settings, ...more }, stakes);
  const standings = new Map();
  const context = openContext({
    config: configWith({}),
    chance: seeded(seed),
    pack(label) {
      const order = shuffled(seeded(seed * 7919 + Number(context.roundId) * 31 + POKER.proof.labels.indexOf(label)));
      return label === 'deck' ? [...new Set([...table.top.map(numberOf), ...order])] : order;
    },
    standingOf: (id) => ({
      bar: null,
      allowance: Number.POSITIVE_INFINITY,
      isNewAccount: false,
      hasWonHouseLimit: false,
      ...standings.get(id),
    }),
  });
  const wallets = new Map();
  const wallet = (id) => wallets.get(id) ?? 100_000;

  function take(result) {
    if ('refused' in result) return result;
    for (const { kind, playerId, amount } of result.movements) {
      wallets.set(playerId, wallet(playerId) + ({ buyIn: -amount, cashOut: amount }[kind] ?? 0));
    }
    if (result.events[0]?.type === 'roundStarted') table.events = [];
    table.events.push(...result.events);
    if (result.events.at(-1)?.type === 'roundEnded') {
      context.roundId = `${Number(context.roundId) + 1}`;
      table.top = [];
    }
    table.state = frozen(result.state);
    return null;
  }

  const table = {
    context,
    standings,
    wallets,
    wallet,
    take,
    state: poker.open(context),
    /** The cards on top of the next deck. */
    top: [],
    /** The record of the latest hand. */
    events: [],
    actor: (id) => ({ player: { id, name: id, username: `user_${id}` }, wallet: wallet(id) }),
    /** Returns the refusal, if there is one. */
    act: (id, action) => take(poker.act(table.state, table.actor(id), action, context)),
    expire: (key) => take(poker.expire(table.state, key, context)),
    /** Runs out the clock that play waits on. */
    tick: () => table.expire(table.clocks()[0].key),
    close: () => take(poker.close(table.state, context)),
    reconfigure(more = {}) {
      context.config = configWith(more);
      take(poker.reconfigure(table.state, context));
    },
    clocks: () => poker.clocks(table.state),
    view: () => poker.tableView(table.state),
    seat: (id) => poker.seatView(table.state, id),
    hand: () => table.view().hand,
    turn: () => table.hand()?.turn?.playerId,
    options: () => table.hand().turn.options,
    chips: () => Object.fromEntries(poker.seats(table.state).map(({ playerId, chips }) => [playerId, chips])),
    tickUntil(isDone) {
      for (let ticks = 0; !isDone(table.view()); ticks += 1) {
        if (ticks > 500) throw new Error('The table never got there');
        table.tick();
      }
    },
    /** Plays on, on the clocks alone, to the next time that this phase is reached. */
    reach: (name) => table.tickUntil(({ phase }) => phase.name === name),
    /** Such as "a call, b raise 200, c allIn, a discard 0 1". A refusal throws. */
    play(script) {
      for (const line of script.split(', ')) {
        const [id, type, ...words] = line.split(' ');
        const numbers = words.map(Number);
        const [number] = numbers;
        const refusal = table.act(id, {
          type,
          to: number,
          position: number,
          positions: numbers,
          isOn: true,
          isSure: true,
        });
        if (refusal) throw new Error(`${line}: ${JSON.stringify(refusal)}`);
      }
    },
    /** Everyone checks, calls and stands pat until the hand is over. */
    callDown() {
      while (!table.hand().result) {
        const { turn } = table.hand();
        if (turn?.kind === 'bet') table.play(`${turn.playerId} ${turn.options.toCall > 0 ? 'call' : 'check'}`);
        else if (turn?.kind === 'draw') table.play(`${turn.playerId} discard`);
        else table.tick();
      }
    },
  };
  return table;
}

/**
 * A hand just dealt. `stacks` is by id, clockwise from the button's left, and `cards` holds each one's cards in the
 * order that they get them. With a `variant` it is dealer's choice.
 */
export function dealtHand({ stacks, cards = {}, rest = '', variant, isWild, game = 'holdem', settings, seed }) {
  const anyBuyIn = { 'poker.low.min_buyin': 1, 'choice.min_buyin': 1, ...settings };
  const table = pokerTable(variant ? 'dealers-choice' : `${game}-low`, anyBuyIn, seed);
  const ids = Object.keys(stacks);
  // Whoever sits first has the button.
  for (const id of [ids.at(-1), ...ids.slice(0, -1)]) table.act(id, buyIn(stacks[id]));

  const hands = ids.map((id) => cardsIn(cards[id] ?? ''));
  const dealt = VARIANTS[variant ?? game].streets.flatMap(facesOf).flatMap((_, nth) => hands.map((hand) => hand[nth]));
  const wanted = [...dealt, ...cardsIn(rest)];
  const spare = shuffled(seeded(seed ?? 1))
    .map((number) => DECK[number])
    .filter((card) => !wanted.includes(card));
  table.top = wanted.map((card) => card ?? spare.pop());
  table.tick();
  if (variant) table.act(ids.at(-1), { type: 'pick', variant, isWild });
  return table;
}

/** Any legal move for whoever must bet, draw or pick, by their own view. */
export function randomDecision({ options, draw, menu }, chance) {
  const anyOf = (items) => items[Math.floor(chance() * items.length)];
  if (menu) {
    const variant = anyOf(menu.games).variant;
    return { type: 'pick', variant, isWild: VARIANTS[variant].allowsWild && chance() < 0.5 };
  }
  if (!options)
    return { type: 'discard', positions: [0, 1, 2, 3, 4].filter(() => chance() < 0.7).slice(0, draw.maxDiscards) };
  const { toCall, raise, allIn } = options;
  const roll = chance();
  if (roll < 0.1) return { type: 'fold' };
  if (roll < 0.16 && allIn) return { type: 'allIn', isSure: true };
  if (roll < 0.45 && raise?.presets.length > 0) return { type: 'raise', to: anyOf(raise.presets).to };
  return { type: toCall > 0 ? 'call' : 'check' };
}
