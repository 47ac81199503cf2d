import { expect, it } from 'vitest';
import { VARIANT_IDS } from '../../src/games/poker/variants.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';
import { enabledLabels } from '../support/poker-frames.ts';
import {
  callDown,
  callToShowdown,
  cardsIn,
  ownCards,
  pressBehind,
  pressOnPanel,
  says,
  sitTogether,
  takeYourTime,
  watchPublic,
  whoseIs,
} from '../support/poker-guest.ts';

const casino = useCasino();

it('takes a lone member from /poker to a showdown against three house players', async () => {
  const { ann } = casino;
  await takeYourTime(casino.admin);
  await ann.run('/poker');
  await pressOnPanel(ann, 'Buy in 5,000');
  await casino.playUntil(() => ownCards(ann).length === 2);
  const table = await casino.tableShows('Before the flop');
  expect(textOf(table).match(/^-# \S+ \*\*\w+\*\* \(house\)/gm)).toHaveLength(3);
  expect([table, ann.panel()].map(({ attachments }) => attachments.length)).toEqual([1, 1]);

  await callDown(casino, [ann], () => says(ann.panel(), /\*\*Showdown/));
  expect(textOf(await casino.tableShows('**Showdown'))).toMatch(/🏆 .* (wins|split) the (main )?pot of/);
  expect(ann.panels()).toHaveLength(1);
});

it('keeps hole cards off the table and out of the log until the showdown, then pays the winner', async () => {
  const { ann, bob } = casino;
  const seen = watchPublic(casino);
  await sitTogether(casino, [ann, bob]);
  const first = await whoseIs([ann, bob]);
  await expect.poll(() => [ann, bob].flatMap(ownCards)).toHaveLength(4);
  const holes = [ann, bob].map(ownCards);
  expect(cardsIn(textOf(ann.panel()))).toEqual(holes[0]);

  await first.press(casino.table(), 'Raise');
  await pressOnPanel(first, '150 (pot)');
  await shows(first.panel, 'raised to 150');
  const result = await callToShowdown(casino, [ann, bob]);
  for (const cards of holes) expect(result).toContain(` · ${cards.join(' ')} · `);
  expect(result).toContain('pot of 300');

  const before = [...seen].filter((version) => !version.includes('Showdown')).join();
  expect(before).toContain('Before the flop');
  expect(cardsIn(before).filter((card) => holes.flat().includes(card))).toEqual([]);
  expect(JSON.stringify(casino.logs)).not.toMatch(/[♣♦♥♠]|\b[2-9TJQKA][cdhs]\b/);

  const stack = Number(/Stack: ([\d,]+)/.exec(textOf(await shows(ann.panel, '🏆')))[1].replace(',', ''));
  expect([1850, 2000, 2150]).toContain(stack);
  await pressOnPanel(ann, 'Leave');
  await shows(ann.panel, 'no longer at');
  expect(await ann.balance()).toEqual({ wallet: 18_000 + stack, onTables: 0 });
});

it('acts once on a double tap, and not at all out of turn', async () => {
  const { ann, bob } = casino;
  await sitTogether(casino, [ann, bob]);
  const button = await whoseIs([ann, bob]);
  const blind = button === ann ? bob : ann;
  await blind.press(casino.table(), 'Fold');
  await shows(blind.lastPrivate, 'not your turn');
  await button.press(casino.table(), 'Call 25');

  // The big blind closes this betting round and opens the next, so a second tap would be legal.
  await casino.tableShows('nothing to call');
  await Promise.all([blind.press(casino.table(), 'Check'), blind.press(casino.table(), 'Check')]);
  await shows(blind.lastPrivate, 'had moved on');
  expect(textOf(await casino.tableShows('Flop'))).toContain(`**${blind.member.nick}** to act`);
});

it('takes a typed raise, gives time to type it, and asks again before an all-in', async () => {
  const { ann, bob } = casino;
  await sitTogether(casino, [ann, bob]);
  const first = await whoseIs([ann, bob]);
  const second = first === ann ? bob : ann;
  const deadline = () => Number(/runs out <t:(\d+)/.exec(textOf(casino.table()))[1]);
  const before = deadline();
  const form = await pressBehind(first, 'Raise', 'Raise…');
  await expect.poll(deadline).toBeGreaterThanOrEqual(before + 14);

  await first.fill(form, { amount: '60' });
  await shows(first.panel, 'The least you can make it is 100');
  await first.fill(await pressBehind(first, 'Raise', 'Raise…'), { amount: 'lots' });
  await shows(first.panel, 'or a share of the pot');
  await first.fill(await pressBehind(first, 'Raise', 'Raise…'), { amount: '0.3k' });
  await casino.tableShows('raised to 300');

  await pressBehind(second, 'Raise', 'All in');
  await shows(second.panel, 'Put in your whole stack of 1,950?');
  await expect.poll(() => enabledLabels(second.panel())).toEqual(['All in 1,950', 'Back']);
  await pressOnPanel(second, 'All in');
  expect(await callToShowdown(casino, [first])).toContain('pot of 4,000');
});

it('deals again at once when both members have pressed Next hand', async () => {
  const { ann, bob } = casino;
  await sitTogether(casino, [ann, bob]);
  await pressOnPanel(await whoseIs([ann, bob]), 'Fold');
  await pressOnPanel(ann, 'Next hand');
  await expect.poll(() => enabledLabels(ann.panel())).not.toContain('Next hand');
  expect(textOf(ann.panel())).toContain('🏆');
  await bob.press(casino.table(), 'Next hand');
  await shows(ann.panel, 'Before the flop');
});

it('folds in advance with Check/fold, and shows no card', async () => {
  const { ann, bob } = casino;
  await sitTogether(casino, [ann, bob]);
  const first = await whoseIs([ann, bob]);
  const second = first === ann ? bob : ann;
  await pressOnPanel(second, 'Check/fold');
  await shows(second.panel, 'check if that is free');
  await pressBehind(first, 'Raise', 'Raise to 100');
  await casino.tableShows('🏆');
  expect(textOf(casino.table())).toContain(`**${first.member.nick}** wins the pot of 100.`);
  expect(cardsIn(textOf(casino.table()))).toEqual([]);
});

const variantName = (variant) => ENGLISH(`poker.variants.${variant}`);

async function dealersChoice() {
  const guests = [casino.ann, casino.bob];
  await sitTogether(casino, guests, 'game:dealers-choice buyin:5000');
  return { guests, dealer: await whoseIs(guests, /Your deal/) };
}

it.each(VARIANT_IDS)("plays %s to a showdown in dealer's choice", async (variant) => {
  const { guests, dealer } = await dealersChoice();
  await pressOnPanel(dealer, variantName(variant));
  const result = await callToShowdown(casino, guests);
  expect(result).toContain(`${variantName(variant)} · **Showdown**`);
  expect(result.match(/^-# .*[♣♦♥♠] · \w/gm)).toHaveLength(2);
});

it('switches four games off with Deuces wild, and draws the cards that were tapped', async () => {
  const { guests, dealer } = await dealersChoice();
  const games = () => enabledLabels(dealer.panel());
  const all = games();
  await pressOnPanel(dealer, 'Deuces wild');
  await shows(dealer.panel, 'Deuces are wild');
  expect(VARIANT_IDS.map(variantName).filter((name) => all.includes(name) && !games().includes(name))).toEqual([
    'California lowball',
    "Hold'em",
    'Omaha',
    '7-card no peek',
  ]);
  await pressOnPanel(dealer, 'Double draw');
  await expect.poll(() => ownCards(dealer)).toHaveLength(5);

  const dealt = ownCards(dealer);
  await Promise.all(dealt.slice(0, 2).map((card) => dealer.press(dealer.panel(), card)));
  await shows(dealer.panel, `to discard: ${dealt[0]} ${dealt[1]}`);
  await callDown(casino, guests, () => !says(dealer.panel(), /to discard/));
  expect(textOf(dealer.panel())).toContain('drew 2');
  expect(ownCards(dealer).filter((card) => dealt.includes(card))).toEqual(dealt.slice(2));
  expect(await callToShowdown(casino, guests)).toContain('Double draw, deuces wild');
});
