import fc from 'fast-check';
import { expect } from 'vitest';
import { z } from 'zod';
import { isHousePlayer, isRefusal } from '../../src/games/game.ts';
import { PACK_LABELS } from '../../src/games/poker/hand/dealing.ts';
import { openContext, seeded } from './context.ts';
import { frozen } from './frozen.ts';
import { runs } from './runs.ts';

/** One more member than there are seats, so that somebody always acts without one. */
const MEMBERS = [...'abcdefg'];
const WALLETS = [0, 7, 150, 20_000, 20_000, 20_000, 10 ** 12];
const ALLOWANCES = [0, 35, ...Array(6).fill(Number.POSITIVE_INFINITY)];

/** The direction in which each movement changes a player's chips on the table, and their wallet. */
const TO_TABLE = { stake: 1, buyIn: 1, win: 1, jackpot: 1, refund: -1, payout: -1, cashOut: -1, loss: -1, pot: -1 };
const TO_WALLET = { stake: -1, buyIn: -1, refund: 1, payout: 1, cashOut: 1 };

function valuesOf(node, words) {
  const choices = node.oneOf ?? node.anyOf;
  if (choices) return fc.oneof(...choices.map((choice) => valuesOf(choice, words)));
  if ('const' in node) return fc.constant(node.const);
  if (node.enum) return fc.constantFrom(...node.enum);
  switch (node.type) {
    case 'object': {
      const fields = Object.entries(node.properties).map(([name, field]) => [name, valuesOf(field, words)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: node.required });
    }
    case 'array': {
      const [items, minLength] = [valuesOf(node.items, words), node.minItems ?? 0];
      const longest = fc.array(items, { minLength, maxLength: node.maxItems, size: 'max' });
      return fc.oneof({ arbitrary: fc.array(items, { minLength, maxLength: 6 }), weight: 20 }, longest);
    }
    case 'integer':
      return fc.oneof(fc.nat(7), fc.nat(3000), fc.maxSafeNat(), fc.constantFrom(0, 10, 100, node.maximum));
    case 'number':
      return fc.oneof(fc.nat(node.maximum), fc.double({ min: 0, max: node.maximum, noNaN: true }));
    case 'boolean':
      return fc.boolean();
    case 'string':
      return words;
    default:
      throw new Error(`No values are known for ${JSON.stringify(node)}`);
  }
}

/** Any action that the schema lets through, or joining or leaving. Its strings come from `words`. */
export function anyAction(schema, words = fc.string()) {
  const parsed = valuesOf(z.toJSONSchema(schema), words)
    .map((action) => schema.safeParse(action).data)
    .filter((action) => action !== undefined);
  const seating = fc.constantFrom({ type: 'join' }, { type: 'leave' }, { type: 'leave', isSure: true });
  return fc.oneof({ arbitrary: parsed, weight: 12 }, seating);
}

function shuffled(size, chance) {
  const keys = Array.from({ length: size }, chance);
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

/** Checks a step as the runtime does, and returns its state as it comes back from storage. */
function checked(rules, before, { state, movements }, walletOf) {
  const held = new Map(rules.seats(before).map(({ playerId, chips }) => [playerId, chips]));
  const add = (playerId, chips) => held.set(playerId, (held.get(playerId) ?? 0) + chips);
  const wallets = new Map();
  for (const { kind, playerId, toId, amount } of movements) {
    add(playerId, (TO_TABLE[kind] ?? 0) * amount);
    if (toId) add(toId, amount);
    if (isHousePlayer(playerId)) continue;
    wallets.set(playerId, (wallets.get(playerId) ?? walletOf(playerId)) + (TO_WALLET[kind] ?? 0) * amount);
  }
  const loaded = rules.load(JSON.parse(JSON.stringify(state)), rules.version);
  for (const { playerId, chips } of rules.seats(loaded)) {
    add(playerId, -chips);
    rules.seatView(loaded, playerId);
  }
  rules.tableView(loaded);
  expect({
    brokenAmounts: movements.filter(({ amount }) => !Number.isSafeInteger(amount) || amount <= 0),
    unaccounted: [...held].filter(([, chips]) => chips !== 0),
    overdrawn: [...wallets].filter(([, chips]) => chips < 0),
  }).toEqual({ brokenAmounts: [], unaccounted: [], overdrawn: [] });
  expect(loaded).toEqual(state);
  // The runtime keeps a state in memory after a refusal or a rollback, so the rules must never change one in place.
  return frozen(loaded);
}

/**
 * Plays tables forward with `sensible` actions and clocks. In each state on the way it also tries arbitrary actions,
 * and sometimes plays on from one. It fails if the rules throw, or if a step is one that the runtime would reject.
 * It returns the phases in which actions were tried, and the types of the actions that were accepted.
 */
export function tryAnyActions({ rules, actions, configs, sensible, phaseOf, runs: usualRuns }) {
  const [phases, accepted] = [new Set(), new Set()];
  const attempts = fc.array(fc.array(actions, { minLength: 3, maxLength: 3 }), { minLength: 80, maxLength: 80 });

  function play(config, seed, turns) {
    const chance = seeded(seed);
    const anyOf = (items) => items[Math.floor(chance() * items.length)];
    let round = 1;
    const context = (allowance = Number.POSITIVE_INFINITY) =>
      openContext({
        config,
        chance,
        roundId: `${round}`,
        pack: (label, size) => shuffled(size, seeded(seed + 31 * round + Math.max(0, PACK_LABELS.indexOf(label)))),
        standingOf: () => ({ bar: null, allowance, isNewAccount: false, hasWonHouseLimit: false }),
      });
    let state = rules.open(context());

    function attempt(id, action, wallet, allowance) {
      const result = rules.act(state, { player: { id, name: id, username: id }, wallet }, action, context(allowance));
      if (isRefusal(result)) return undefined;
      accepted.add(action.type);
      return { ...result, state: checked(rules, state, result, (other) => (other === id ? wallet : 0)) };
    }

    function expire({ key }) {
      const result = rules.expire(state, key, context());
      return { ...result, state: checked(rules, state, result, () => 0) };
    }

    for (const tried of turns) {
      phases.add(phaseOf(state));
      const clocks = rules.clocks(state).filter(({ key }) => !key.startsWith('idle:'));
      const awaited = clocks.find(({ turnOf }) => turnOf)?.turnOf;
      const anyone = () => (awaited && chance() < 0.7 ? awaited : anyOf(MEMBERS));
      const steps = tried.map((action) => attempt(anyone(), action, anyOf(WALLETS), anyOf(ALLOWANCES)));

      const id = anyone();
      const view = rules.seats(state).some(({ playerId }) => playerId === id) ? rules.seatView(state, id) : undefined;
      const action = sensible(view, chance);
      let next = chance() < 0.3 ? steps.find(Boolean) : undefined;
      if (action && chance() < 0.7) next ??= attempt(id, action, 20_000);
      if (clocks.length > 0) next ??= expire(anyOf(clocks));
      if (next?.events.some(({ type }) => type === 'roundEnded')) round += 1;
      state = next?.state ?? state;
    }
  }

  // The seed is fixed, so that the phases and actions which a test expects are always reached.
  fc.assert(fc.property(fc.constantFrom(...configs), fc.nat(), fc.noShrink(attempts), play), {
    numRuns: runs(usualRuns),
    seed: 1,
  });
  return { phases: [...phases].sort(), accepted: [...accepted].sort() };
}

/** Every type of action that the schema has, with joining and leaving. */
export function typesIn(schema) {
  const within = (node) =>
    (node.oneOf ?? node.anyOf)?.flatMap(within) ?? node.properties.type.enum ?? node.properties.type.const;
  return [...within(z.toJSONSchema(schema)), 'join', 'leave'].sort();
}
