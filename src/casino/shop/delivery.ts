import type { Tx } from '../../db/database.ts';
import { type NoticeKind, queueNotice } from '../../db/notices.ts';
import type { Sale } from '../../db/schema/shop.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../platform/time.ts';
import { loadSettings, overridesIn, publicVoice, SERVER } from '../../settings/values.ts';
import type { UseCaseNeeds } from '../needs.ts';
import type { RoleHolder } from '../roster.ts';
import { BOUGHT, boughtUntil, type Grant, lockGrant, nextStep, type Step, saveGrant } from './grants.ts';
import { lockBuyer, refund } from './payments.ts';
import { givingProblem, type RoleQuestion, type RoleRefusal, reachProblem } from './role-checks.ts';

// Each step is claimed in one transaction, asked of Discord outside any, and stored in another. A claim lapses, so any
// process repeats a step that a crash cut short. Repeating is safe, because giving or taking a role twice changes nothing.

type Request = Extract<Step, 'look' | 'give' | 'take'>;

/**
 * A claim outlasts its request. That of a taking is long, because a request that timed out may still be carried out,
 * and must not land after the member has bought the role again.
 */
export const CLAIM_MS: Record<Request, number> = { look: 10 * SECOND_MS, give: 10 * SECOND_MS, take: MINUTE_MS };

/** After a refusal the wait doubles from a minute up to this, because only an admin can mend the cause. */
export const LONGEST_WAIT_MS = 60 * MINUTE_MS;

/**
 * What is known after a request. `stuck` is a refusal that has left the role as it was, and `gone` means that the role
 * or the member is no longer there.
 */
type Finding =
  | { kind: 'on' | 'off' | 'unknown' }
  | { kind: 'rateLimited'; waitMs: number }
  | { kind: 'stuck'; refusal: RoleRefusal }
  | { kind: 'gone'; refusal: RoleRefusal };

/** Where a delivery has got to. Anything that is `waiting` is tried again by itself. */
export type Delivery = { kind: 'settled' | 'waiting' } | { kind: 'refused'; refusal: RoleRefusal };

export interface StuckRole {
  memberId: string;
  roleId: string;
  change: 'sell' | 'award' | 'take';
  refusal: RoleRefusal;
}

export const STUCK_ROLE: NoticeKind<StuckRole> = { name: 'stuckRole', to: 'log.channel' };

export async function roleSetting(
  { db, roster }: UseCaseNeeds,
  guildId: string,
): Promise<Omit<RoleQuestion, 'roleId'>> {
  const moderatorRoleId = (await loadSettings(db, guildId, SERVER))['roles.moderator'];
  return { server: roster.rolesIn(guildId), guildId, moderatorRoleId };
}

/** Takes steps until Discord agrees with the grant, or until one has to wait. */
export async function deliver(needs: UseCaseNeeds, holder: RoleHolder): Promise<Delivery> {
  const { db, time, log, walletChanged } = needs;
  for (;;) {
    const claimed = await db.transaction((tx) => claim(tx, holder, time.now()));
    if (typeof claimed === 'string') return { kind: claimed };
    const finding = await ask(needs, claimed);
    if (finding.kind === 'unknown') {
      // The claim is left to lapse, since the request may still be on its way.
      log.warn({ guildId: holder.guildId, roleId: holder.roleId }, 'Discord gave no answer about a role');
      return { kind: 'waiting' };
    }
    const isStored = await db.transaction((tx) => store(tx, claimed, finding, time.now()));
    if (!isStored || finding.kind === 'rateLimited') return { kind: 'waiting' };
    if ('refusal' in finding) {
      if (claimed.grant.sale) walletChanged(holder);
      return { kind: 'refused', refusal: finding.refusal };
    }
  }
}

interface Claim {
  grant: Grant;
  request: Request;
}

const changeIn = ({ grant, request }: Claim): StuckRole['change'] =>
  request === 'take' ? 'take' : grant.sale ? 'sell' : 'award';

async function claim(tx: Tx, holder: RoleHolder, now: number): Promise<Claim | 'settled' | 'waiting'> {
  const found = await lockGrant(tx, holder);
  if (!found) return 'settled';
  const request = nextStep(found, now);
  if (request === 'rest' || request === 'drop' || found.busyUntil > now) {
    await saveGrant(tx, found, now);
    return request === 'rest' || request === 'drop' ? 'settled' : 'waiting';
  }
  const isInDoubt = request === 'take' || (request === 'give' && found.stage === 'untouched');
  const grant: Grant = { ...found, stage: isInDoubt ? 'unsure' : found.stage, busyUntil: now + CLAIM_MS[request] };
  await saveGrant(tx, grant, now);
  return { grant, request };
}

async function ask(needs: UseCaseNeeds, claimed: Claim): Promise<Finding> {
  const { grant, request } = claimed;
  const question = { ...(await roleSetting(needs, grant.guildId)), roleId: grant.roleId };
  // A request that is sure to fail is not made, because refusals count towards a ban of the bot's address.
  let refusal = request === 'take' ? reachProblem(question) : givingProblem(question);
  if (refusal?.refused === 'rolesUnknown') return { kind: 'unknown' };
  if (refusal?.refused === 'botAbsent') return { kind: 'stuck', refusal };
  if (!refusal && request !== 'look') {
    const { locale } = publicVoice(await overridesIn(needs.db, grant.guildId), null);
    const answer = await needs.roster.changeRole(grant, changeIn(claimed), locale);
    if (answer.kind === 'done') return { kind: request === 'give' ? 'on' : 'off' };
    if (answer.kind === 'unknown') return { kind: 'unknown' };
    if (answer.kind === 'rateLimited') return answer;
    refusal = { refused: answer.why };
  }
  if (refusal?.refused === 'roleGone') return { kind: 'gone', refusal };

  // A refusal does not show that the role is as it was, because an earlier try may have got through unanswered.
  const roleIds = await needs.roster.roleIdsOf(grant);
  if (roleIds === 'unknown') return { kind: 'unknown' };
  if (roleIds === 'left') return { kind: 'gone', refusal: refusal ?? { refused: 'discordRefused' } };
  const isOn = roleIds.includes(grant.roleId);
  return refusal && isOn === (request === 'take') ? { kind: 'stuck', refusal } : { kind: isOn ? 'on' : 'off' };
}

/** False if the claim had lapsed and another has been made, whose finding then counts instead. */
async function store(tx: Tx, claimed: Claim, finding: Finding, now: number): Promise<boolean> {
  const at = new Date(now);
  if (claimed.grant.sale && 'refusal' in finding) await lockBuyer(tx, claimed.grant, at);
  const found = await lockGrant(tx, claimed.grant);
  if (found?.busyUntil !== claimed.grant.busyUntil) return false;
  // A sale that was made during the request waits for a request of its own.
  const sale = claimed.grant.sale && found.sale;
  if (sale && 'refusal' in finding) await refund(tx, found, sale, at);
  if (finding.kind === 'stuck' && (sale || found.refusals === 0)) {
    const { guildId, memberId, roleId } = found;
    const facts = { memberId, roleId, change: changeIn(claimed), refusal: finding.refusal };
    await queueNotice(tx, STUCK_ROLE, { guildId, facts, at });
  }
  const { waitMs, ...change } = changeAfter(claimed.request, finding, found, sale, now);
  const isSettled = sale && finding.kind !== 'rateLimited';
  await saveGrant(tx, { ...found, ...change, busyUntil: 0, sale: isSettled ? null : found.sale }, now, waitMs);
  return true;
}

const NOT_OURS = { grounds: {}, stage: 'untouched' } as const;

/** What a finding changes in the grant, and how long its next step must wait. `sale` is the one that was asked about. */
function changeAfter(
  request: Request,
  finding: Finding,
  grant: Grant,
  sale: Sale | null,
  now: number,
): Partial<Grant> & { waitMs?: number } {
  const until = boughtUntil(grant, now);
  if (finding.kind === 'rateLimited') return { waitMs: finding.waitMs };
  if (finding.kind === 'gone') {
    // A member who has left keeps what they paid for, in case they come back.
    const isKept = until !== undefined && finding.refusal.refused !== 'roleGone';
    return isKept ? { grounds: { [BOUGHT]: until }, stage: 'given' } : NOT_OURS;
  }
  if (finding.kind === 'stuck') {
    const stage = request === 'give' && grant.stage === 'unsure' ? 'untouched' : grant.stage;
    if (grant.sale) return { stage };
    return { stage, refusals: grant.refusals + 1, waitMs: Math.min(MINUTE_MS * 2 ** grant.refusals, LONGEST_WAIT_MS) };
  }
  if (request === 'take') return { stage: 'untouched', refusals: 0 };
  if (request === 'look') return finding.kind === 'on' && !grant.sale ? NOT_OURS : { stage: 'unsure' };

  // The days run from when the role is on, so a delay costs the buyer none of them.
  const endsAt = sale?.days == null ? null : (until ?? now) + sale.days * DAY_MS;
  const grounds = sale ? { ...grant.grounds, [BOUGHT]: endsAt } : grant.grounds;
  return { grounds, stage: 'given', givenAt: Math.max(now, grant.givenAt + 1), refusals: 0 };
}
