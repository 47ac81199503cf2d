import { z } from 'zod';
import { LONGEST_API_REASON, LONGEST_PAGE } from '../../casino/api/api.ts';

// These schemas both validate requests and make the OpenAPI file. Each error follows the name of its field.

const LONGEST_KEY = 255;

const NOT_AN_ID = 'must be a Discord id of 17 to 20 digits';
const discordId = z.string().regex(/^[1-9]\d{16,19}$/, NOT_AN_ID);

export const guildPath = z.object({ guild_id: discordId.meta({ description: "The token's own server" }) });
export const userPath = guildPath.extend({ user_id: discordId });

function whyNotAnAmount({ input }: { input?: unknown }): string {
  const text = typeof input === 'string' || typeof input === 'number' ? `${input}` : '';
  if (/^[+-]?inf(inity)?$/i.test(text)) return 'cannot be Infinity: a wallet holds a finite whole number';
  if (/^[+-]?\d*\.\d*[1-9]\d*(e-\d+)?$|^[+-]?\d+e-\d+$/i.test(text)) return 'must be a whole number, not a fraction';
  if (Math.abs(Number(text)) > Number.MAX_SAFE_INTEGER) return 'is too large: it is past the wallet cap';
  return 'must be a whole number, such as 100 or "-100"';
}

/** A string may end in `.0`, because that is how Python writes a whole float. */
const amount = z
  .union([z.int({ error: whyNotAnAmount }), z.string().regex(/^[+-]?\d{1,16}(\.0+)?$/, { error: whyNotAnAmount })], {
    error: whyNotAnAmount,
  })
  .transform(Number)
  .pipe(z.int({ error: whyNotAnAmount }));

const reason = z
  .string('must be text or null')
  .max(LONGEST_API_REASON, `must be at most ${LONGEST_API_REASON} characters`)
  .nullish()
  .meta({ description: 'Staff see it in `/floor ledger`' });

const change = z
  .object({ cash: amount.nullish(), bank: amount.nullish(), reason }, 'must be a JSON object, such as {"cash": 100}')
  .refine(({ cash, bank }) => cash !== undefined || bank !== undefined, 'must have cash or bank')
  .refine(
    ({ cash, bank }) => (cash ?? bank ?? null) !== null,
    'must have a whole number as cash or bank, and not null, which is how JavaScript sends Infinity and NaN',
  );

/** A refinement does not reach the OpenAPI file by itself. */
const NEEDS_AN_AMOUNT = { anyOf: [{ required: ['cash'] }, { required: ['bank'] }] };

export const addBody = change
  .refine(
    ({ cash, bank }) => Number.isSafeInteger((cash ?? 0) + (bank ?? 0)),
    'has a cash and bank that add up past the wallet cap',
  )
  .meta({
    ...NEEDS_AN_AMOUNT,
    description: 'The sum of `cash` and `bank` is added to the wallet, and negatives subtract.',
  });

export const setBody = change
  .refine(({ cash }) => (cash ?? 0) >= 0, { path: ['cash'], error: 'cannot be negative: a wallet has no overdraft' })
  .refine(({ bank }) => !bank, { path: ['bank'], error: 'can only be set to 0, because it is the chips on tables' })
  .meta({ ...NEEDS_AN_AMOUNT, description: '`cash` cannot be negative, and `bank` must be 0.' });

export const writeHeaders = z.object({
  'idempotency-key': z
    .string()
    .regex(new RegExp(`^[ -~]{1,${LONGEST_KEY}}$`), `must be 1 to ${LONGEST_KEY} printable ASCII characters`)
    .optional()
    .meta({ description: 'For a day, a retry with the same key and request applies once and gets the first answer' }),
});

function count(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
}

export const listQuery = z.object({
  sort: z.enum(['cash', 'bank', 'total'], 'must be cash, bank or total').default('total'),
  // Clients ask for everyone with a vast limit, so one that is too large is lowered and not refused.
  limit: count(1, Number.MAX_SAFE_INTEGER)
    .default(LONGEST_PAGE)
    .meta({ description: `A larger one counts as ${LONGEST_PAGE}` }),
  offset: count(0, 2 ** 31 - 1)
    .default(1)
    .meta({ description: 'The place to start from, counted from 1. 0 counts as 1' }),
  page: count(1, 2 ** 31 - 1)
    .optional()
    .meta({ description: 'With it, the list comes inside an object that also has `total_pages`' }),
});

const figures = {
  user_id: discordId,
  cash: z.int().meta({ description: 'The wallet' }),
  bank: z.int().meta({ description: 'The chips on tables and in tournament fees' }),
  total: z.int(),
};

export const user = z.object(figures).meta({ id: 'User' });

export const rankedUser = z
  .object({ rank: z.string().meta({ description: 'Members who are level share a rank' }), ...figures })
  .meta({ id: 'RankedUser' });

export const userList = z.union([z.array(rankedUser), z.object({ users: z.array(rankedUser), total_pages: z.int() })]);

export const guild = z.object({
  id: discordId,
  name: z.string(),
  icon: z.string().nullable(),
  owner_id: discordId,
  symbol: z.string().meta({ description: 'The setting `economy.currency`' }),
  member_count: z.int(),
});

export const permissions = z.object({ permissions: z.int().meta({ description: '1 is the economy' }) });

export const failure = z
  .object({
    error: z.string().meta({ example: '404: Not found' }),
    message: z.string(),
    retry_after: z.int().optional().meta({ description: 'In a 429, the milliseconds to wait' }),
  })
  .meta({ id: 'Error' });
