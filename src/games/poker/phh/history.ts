import * as z from 'zod';
import { type Chips, total } from '../../game.ts';
import type { HandSetup } from '../hand/start.ts';
import type { HandRules } from '../hand/state.ts';
import { type Action, readAction } from './actions.ts';
import { differs, type Failure, quoted, unsupported } from './verdict.ts';

/** One hand, in the engine's terms. Its players are called `p1`, `p2` and so on. */
export interface History {
  setup: HandSetup;
  actions: Action[];
  finishingStacks: number[] | undefined;
  unit: Unit;
}

const MOST_PLAYERS = 23;

const amount = z.number('must be a number').nonnegative('must not be negative');
const size = amount.positive('must be more than 0');
/** `inf` stands for a stack that is not known. */
const stack = z.union([amount, z.literal(Number.POSITIVE_INFINITY)], 'must be a number, 0 or more');
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, 'must be a list');

const common = z.object({
  antes: listOf(amount).default([]),
  ante_trimming_status: z.boolean('must be true or false').default(false),
  starting_stacks: listOf(stack.refine((chips) => chips > 0, 'must be more than 0'))
    .min(2, 'must list at least 2 players')
    .max(MOST_PLAYERS, `must list at most ${MOST_PLAYERS} players`),
  actions: listOf(z.string('must be text')),
  finishing_stacks: listOf(stack).optional(),
});
/** A negative blind is a late post: it is live, but does not move the first turn. */
const blinds = { blinds_or_straddles: listOf(z.number('must be a number')) };
const fixedLimit = { small_bet: size, big_bet: size };

const schema = z.discriminatedUnion('variant', [
  common.extend({ variant: z.enum(['NT', 'PO']), ...blinds, min_bet: size }),
  common.extend({ variant: z.literal('FT'), ...blinds, ...fixedLimit }),
  common.extend({ variant: z.literal('F7S'), bring_in: size, ...fixedLimit }),
]);
type Fields = z.infer<typeof schema>;

const GAMES = { NT: 'holdem', PO: 'omaha', FT: 'holdem', F7S: 'stud7' } as const;

export function readHistory(table: unknown): History | Failure {
  const variant = z.object({ variant: z.string() }).safeParse(table).data?.variant;
  if (variant === undefined) return differs("`variant` must be given, such as 'NT'");
  if (!Object.hasOwn(GAMES, variant)) {
    return unsupported(`the variant ${quoted(variant)} is not one of ${Object.keys(GAMES).join(', ')}`);
  }
  const { data: fields, error } = schema.safeParse(table);
  if (!fields)
    return differs(
      error.issues
        .slice(0, 3)
        .map(({ path, message }) => `\`${String(path[0])}\` ${message}`)
        .join('; '),
    );

  const count = fields.starting_stacks.length;
  const misfit = misfitIn(fields, count);
  if (misfit) return differs(`\`${misfit}\` must have one entry for each of the ${count} players`);
  const actions: Action[] = [];
  for (const [index, text] of fields.actions.entries()) {
    const action = readAction(text, index + 1, count);
    if (action && 'verdict' in action) return action;
    if (action) actions.push(action);
  }

  const { finishing_stacks: finishingStacks, ...played } = fields;
  const bets = actions.flatMap((action) => (action.verb === 'cbr' ? action.to : []));
  const amounts = [...Object.values(played).flat(), ...bets].filter((value) => typeof value === 'number');
  const unit = unitFor(amounts, finishingStacks ?? []);
  const setup = setupOf(fields, unit.toChips);
  const chips = [total(setup.players.map((player) => player.stack)), ...amounts.map(unit.toChips)];
  if (!chips.every(Number.isSafeInteger)) return unsupported('its amounts are too large to count exactly');
  return { setup, actions, finishingStacks, unit };
}

/** The name of a list whose length does not fit the players. The lists of antes and blinds may be shorter. */
function misfitIn(fields: Fields, count: number): string | undefined {
  if (fields.antes.length > count) return 'antes';
  if (fields.variant !== 'F7S' && fields.blinds_or_straddles.length > count) return 'blinds_or_straddles';
  return fields.finishing_stacks && fields.finishing_stacks.length !== count ? 'finishing_stacks' : undefined;
}

function setupOf(fields: Fields, toChips: (amount: number) => Chips): HandSetup {
  const count = fields.starting_stacks.length;
  // Heads-up, the lists of antes and blinds are the other way round.
  const placeOf = (entry: number): number => (count === 2 ? 1 - entry : entry);
  const posts = fields.variant === 'F7S' ? [] : fields.blinds_or_straddles;
  const biggest = Math.max(0, ...posts);
  return {
    rules: rulesOf(fields, toChips),
    players: fields.starting_stacks.map((stack, place) => ({
      id: `p${place + 1}`,
      stack: toChips(stack),
      ante: toChips(fields.antes[placeOf(place)] ?? 0),
    })),
    blinds: posts
      .map((post, entry) => ({
        place: placeOf(entry),
        kind: entry === 0 ? ('smallBlind' as const) : ('bigBlind' as const),
        amount: toChips(Math.abs(post)),
      }))
      .filter((blind) => blind.amount > 0),
    opener: biggest > 0 ? (placeOf(posts.lastIndexOf(biggest)) + 1) % count : 0,
    areAntesDead: !fields.ante_trimming_status,
  };
}

function rulesOf(fields: Fields, toChips: (amount: number) => Chips): HandRules {
  return {
    variant: GAMES[fields.variant],
    isWild: false,
    betting:
      'min_bet' in fields
        ? { limit: fields.variant === 'PO' ? 'potLimit' : 'noLimit', minBet: toChips(fields.min_bet) }
        : { limit: 'fixedLimit', minBet: toChips(fields.small_bet), bigBet: toChips(fields.big_bet) },
    bringIn: fields.variant === 'F7S' ? { amount: toChips(fields.bring_in), option: 'none' } : null,
    maxDiscards: 0,
  };
}

/** The engine counts whole chips, and a history may count dollars and cents. */
export interface Unit {
  toChips(amount: number): Chips;
  fromChips(chips: Chips): number;
  /** Whether a recorded stack is this many chips, to the digits that it gives. */
  isSame(recorded: number, chips: Chips): boolean;
}

const MOST_DECIMALS = 6;
/** Any number of winners up to ten can share a multiple of this. */
const EVEN_SPLIT = 2520;
/** This stands in for an unknown stack. It is more than is ever bet, and well within the safe integers. */
const UNKNOWN_STACK = 2 ** 47;

function decimalsOf(amounts: readonly number[]): number {
  const isExact = (decimals: number): boolean => amounts.every((amount) => Number(amount.toFixed(decimals)) === amount);
  return [...Array(MOST_DECIMALS).keys()].find(isExact) ?? MOST_DECIMALS;
}

/** If finishing stacks have more decimals than any bet, pots were split exactly, so the unit must leave no odd chip. */
function unitFor(played: readonly number[], finishingStacks: readonly number[]): Unit {
  const [betDecimals, resultDecimals] = [decimalsOf(played), decimalsOf(finishingStacks)];
  const splitsExactly = resultDecimals > betDecimals;
  const scale = 10 ** betDecimals * (splitsExactly ? EVEN_SPLIT : 1);
  const tolerance = 10 ** -Math.max(betDecimals, resultDecimals) * 0.75;
  const hasUnknownStack = played.includes(Number.POSITIVE_INFINITY);
  const fromChips = (chips: Chips): number =>
    hasUnknownStack && chips > UNKNOWN_STACK / 2 ? Number.POSITIVE_INFINITY : chips / scale;
  return {
    toChips: (amount) => (Number.isFinite(amount) ? Math.round(amount * scale) : UNKNOWN_STACK),
    fromChips,
    isSame: (recorded, chips) => recorded === fromChips(chips) || Math.abs(recorded - fromChips(chips)) < tolerance,
  };
}
