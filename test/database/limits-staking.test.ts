import { describe, expect, it } from 'vitest';
import { shoeFor } from '../support/blackjack.ts';
import { useCasino } from '../support/casino.ts';
import { confirm, partsOf, shows, textOf } from '../support/guest.ts';
import { callToShowdown, pressBehind, says, sitTogether } from '../support/poker-guest.ts';

const casino = useCasino();

/** Each is put on a member who already has more than one chip at stake. */
const STOPS = [
  ['a break', /on a break/, (guest) => confirm(guest, '/break 7d', 'You are on a break')],
  ['a freeze', /frozen your chips/, (guest) => casino.moderator.run(`/floor freeze ${guest.member.nick}`)],
  ['a loss limit', /loss limit/, (guest) => guest.run('/losslimit 1')],
];

async function use(guest, find, verb, values) {
  const control = () => partsOf(find()).find((part) => part.custom_id?.includes(`:${verb}:`) && !part.disabled);
  await expect.poll(control).toBeDefined();
  return guest.useId(find(), control().custom_id, values);
}

describe.each(STOPS)('%s', (_, words, impose) => {
  /** A refusal stays on the panel until the next action, so the proof that this try got one is the bot's own request. */
  async function refused(guest, attempt) {
    const before = await guest.balance();
    const { token } = await attempt();
    const isRefusal = ({ path, json }) => path.includes(token) && words.test(JSON.stringify(json ?? ''));
    await expect.poll(() => casino.requests.some(isRefusal)).toBe(true);
    expect(await guest.balance()).toEqual(before);
  }

  it('stops every stake at roulette, and pays the one that is down', async () => {
    const { ann } = casino;
    await ann.run('/roulette red 100');
    casino.rig('1');
    await impose(ann);
    await refused(ann, () => ann.start('/roulette 17 10'));
    await refused(ann, () => use(ann, casino.table, 'bet'));
    await refused(ann, async () => ann.fill(await use(ann, casino.table, 'form'), { spots: '17', amount: '10' }));
    await refused(ann, () => use(ann, ann.panel, 'bet', ['black']));
    casino.rig('0');
    await ann.press(casino.table(), 'Ready');
    expect(textOf(await casino.spin())).toContain('lost 100');
    await refused(ann, () => use(ann, casino.table, 'repeat'));
  });

  it('stops every stake at blackjack, and lets the hand be finished', async () => {
    const { ann, admin } = casino;
    await admin.run('/casino set blackjack.side_bets PP');
    await ann.run('/blackjack 100');
    casino.stack('shoe', shoeFor(['8d 8h'], 'Ad 9c', '2s'));
    await impose(ann);
    await refused(ann, () => ann.start('/blackjack 200'));
    await refused(ann, async () => ann.fill(await use(ann, casino.table, 'form'), { amount: '200' }));
    await refused(ann, () => use(ann, ann.panel, 'chip'));
    await refused(ann, () => use(ann, ann.panel, 'side', ['PP']));
    await use(ann, casino.table, 'ready');
    await refused(ann, () => use(ann, casino.table, 'insure'));
    await use(ann, casino.table, 'decline');
    await refused(ann, () => use(ann, casino.table, 'double'));
    await refused(ann, () => use(ann, casino.table, 'split'));
    await use(ann, casino.table, 'hit');
    await casino.tableShows('2♠');
    await use(ann, casino.table, 'stand');
    await casino.playUntil(() => says(casino.table(), /lost 100/));
    await refused(ann, () => use(ann, casino.table, 'repeat'));
  });

  it('stops buy-ins, top-ups and the next deal at poker, and lets the hand be finished', async () => {
    const { ann, bob, otherChannel } = casino;
    const elsewhere = ann.in(otherChannel);
    await sitTogether(casino, [ann, bob]);
    await elsewhere.run('/poker house:false');
    await impose(ann);
    await refused(ann, () => elsewhere.start('/poker buyin:1000 house:false'));
    await refused(ann, () => use(elsewhere, elsewhere.panel, 'buyIn'));
    await refused(ann, async () => ann.fill(await pressBehind(ann, 'More', 'Add chips'), { amount: '500' }));
    await callToShowdown(casino, [ann, bob]);
    await casino.playUntil(() => says(casino.table(), /Waiting for players/));
    await ann.run('/leave');
    await shows(ann.panel, 'no longer at');
    expect((await ann.balance()).onTables).toBe(0);
  });
});
