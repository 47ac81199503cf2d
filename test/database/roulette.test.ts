import { describe, expect, it } from 'vitest';
import { SPOTS } from '../../src/games/roulette/spots.ts';
import { POCKETS } from '../../src/games/roulette/wheel.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, menuOf, partsOf, shows, textOf } from '../support/guest.ts';

const casino = useCasino();

const altOf = (message) => partsOf(message).find((part) => part.items)?.items[0].description;

describe('a round', () => {
  it('runs from the first chip to the payout', async () => {
    const { ann, bob } = casino;
    await ann.run('/roulette bet:17, red amount:100');
    await casino.rig('17');
    const table = await casino.tableShows('100 on Straight 17 and 100 on Red');
    expect(textOf(table)).toMatch(/Baize · Roulette[\s\S]*<t:\d+:R>\n🟠 \*\*Marguerite[\s\S]*Round \d+ · Min 10/);
    expect(partsOf(table).find((part) => part.items).items[0].description).toContain('200 in bets');
    expect(await ann.balance()).toEqual({ wallet: 19_800, onTables: 200 });

    await bob.press(table, 'Even');
    await casino.tableShows('🔷 **Jun** · 100 on Even');
    await ann.press(table, 'Ready');
    await casino.tableShows('✓ Ready');
    await bob.press(table, 'Ready');
    const result = textOf(await casino.spin());

    expect(result).toContain('## 17 Black\n-# Odd · 1 to 18 · 2nd 12 · 2nd column');
    expect(result).toContain('**Marguerite** won 3,400 · Straight 17 paid 3,500; Red lost');
    expect(result).toContain('**Jun** lost 100 · Even lost');
    const panel = textOf(await shows(ann.panel, 'You won 3,400'));
    expect(panel).toContain('100 on Straight 17: **won 3,500** at 35:1 · 100 on Red: lost');
    expect(panel).toMatch(/^\*\*17 Black · You won 3,400\.\*\*[\s\S]*Wallet: 23,400$/);
    expect(await bob.balance()).toEqual({ wallet: 19_900, onTables: 0 });
  });

  it('closes on the clock, shows the spin without naming the pocket, and keeps the result readable', async () => {
    const { ann } = casino;
    await ann.run('/roulette red 50');
    await casino.rig('00');
    const table = await casino.tableShows('50 on Red');
    casino.time.skip(35_000);
    await casino.tableShows('No more bets');
    expect(buttonsOf(table).find((button) => button.label === 'Red').disabled).toBe(true);
    expect(await ann.ask('/roulette black 50')).toContain('No more bets on this spin');

    casino.time.skip(6000);
    await casino.tableShows('The ball is rolling');
    expect(textOf(table) + partsOf(table).find((part) => part.items).items[0].description).not.toMatch(/\b00\b/);
    await expect.poll(() => altOf(ann.panel())).toContain('The roulette wheel turns');
    casino.time.skip(11_500);
    await casino.tableShows('## 00 Green');

    await ann.press(table, 'Repeat');
    await casino.tableShows(/## 00 Green[\s\S]*lost 50 · 50 on Red/);
    casino.time.skip(9000);
    await casino.tableShows('**Marguerite** · 50 on Red');
    expect(altOf(table)).toContain('Last numbers: 00.');
  });

  it('pays and shows the odds of a higher house edge everywhere', async () => {
    const { ann, admin } = casino;
    await ann.run('/roulette');
    await ann.more();
    await admin.run('/casino set roulette.house_edge 10');
    await expect.poll(() => menuOf(ann.panel(), 'Outside').options[0].label).toBe('Red · pays 0.9:1');
    expect(await ann.read('/rules roulette')).toMatch(/\*\*33\.2:1\*\* Straight[\s\S]*house edge is 10\.00 %\./);
    expect((await ann.suggest('/roulette bet:2nd 12'))[0].label).toContain('pays 1.85:1');

    await ann.run('/roulette 17 11');
    await casino.rig('17');
    await ann.press(await casino.tableShows('11 on Straight 17'), 'Ready');
    await casino.spin();
    await shows(ann.panel, '**won 365** at 33.2:1');
  });

  it('keeps its limits when they are changed halfway', async () => {
    const { ann, admin } = casino;
    await ann.run('/roulette 17 100');
    await admin.run('/casino set roulette.max_inside 50');
    expect(await ann.ask('/roulette 17 100')).toContain('200 on Straight 17');
    await ann.press(ann.panel(), 'Ready');
    await casino.spin();
    expect(await ann.ask('/roulette 17 100')).toContain('The most on one number is 50.');
  });
});

describe('the seat panel', () => {
  it('offers all 161 spots by taps alone, with their odds', async () => {
    const { ann } = casino;
    await ann.run('/roulette bet:2nd 12 amount:200');
    await ann.more();
    const outside = menuOf(ann.panel(), 'Outside').options;
    const offered = new Set(outside.map(({ value }) => value));
    for (const pocket of POCKETS) {
      await ann.pick(Number(pocket) < 19 ? 'Pick a number: 0' : 'Pick a number: 19', pocket);
      await expect.poll(() => buttonsOf(ann.panel()).map(({ label }) => label)).toContain(`Straight ${pocket}`);
      for (const { custom_id } of buttonsOf(ann.panel())) offered.add(/:bet:(.+)$/.exec(custom_id)?.[1] ?? 'red');
    }
    expect([...offered].sort()).toEqual(SPOTS.map((spot) => spot.id).sort());
    expect(textOf(ann.panel())).toContain('1 number pays 35:1, 2 pay 17:1, 3 pay 11:1, 4 pay 8:1, 6 pay 5:1');
    expect(outside.find(({ value }) => value === 'dozen2')).toMatchObject({
      label: '2nd 12 · pays 2:1',
      description: 'Outside · limit 10,000 · you have 200 there',
    });
    expect(ann.privates()).toHaveLength(1);
  });

  it('takes an inside bet in two choices, and then shows the spin and its result', async () => {
    const { ann } = casino;
    await ann.run('/roulette');
    await casino.rig('20');
    await ann.pick('Pick a number: 0', '17');
    await ann.press(ann.panel(), '17-20');
    await shows(ann.panel, '100 on Split 17-20');
    await ann.press(ann.panel(), 'Ready');
    await shows(ann.panel, 'No more bets');
    casino.time.skip(6000);
    await expect.poll(() => altOf(ann.panel())).toContain('The roulette wheel turns');
    casino.time.skip(11_500);
    await shows(ann.panel, /^\*\*20 Black · You won 1,700/);
    expect(altOf(ann.panel())).toContain('the marker on 20 Black');

    await ann.press(ann.panel(), 'Again');
    await shows(ann.panel, /No more bets[\s\S]*100 on Split 17-20/);
  });

  it('gives a member who is alone the full time again when they pick a number or open the form', async () => {
    const { ann } = casino;
    await ann.run('/roulette red 100');
    await casino.tableShows('100 on Red');
    for (const press of [() => ann.pick('Pick a number: 0', '17'), () => ann.press(ann.panel(), 'Bet…')]) {
      casino.time.skip(25_000);
      await press();
      await casino.settled();
    }
    casino.time.skip(25_000);
    await casino.settled();
    expect(textOf(casino.table())).toContain('Place your bets');
    casino.time.skip(10_000);
    await casino.tableShows('No more bets');
  });

  it('places, takes back, undoes and clears', async () => {
    const { ann } = casino;
    await ann.run('/roulette');
    await ann.more();
    await ann.pick('Chip', '500');
    await ann.pick('Outside', 'column2');
    await ann.pick('Pick a number: 0', '0');
    await ann.press(ann.panel(), '0-00');
    await shows(ann.panel, 'Wallet: 19,000');
    await ann.press(ann.panel(), 'Back');
    await expect.poll(() => altOf(ann.panel())).toContain('1,000 in bets');
    await ann.more();
    await ann.pick('Outside', 'red');
    await shows(ann.panel, /stake 18,500 more on this spin[\s\S]*Wallet: 18,500/);

    await ann.pick('Take', '0-00');
    await shows(ann.panel, /Your bets:\*\* 500 on 2nd column, 500 on Red$/m);
    await ann.press(ann.panel(), 'Undo');
    await shows(ann.panel, /Your bets:\*\* 500 on 2nd column$/m);
    await ann.press(ann.panel(), 'Clear');
    await shows(ann.panel, 'Wallet: 20,000');
    expect(textOf(await casino.tableShows('no bet'))).not.toContain('<t:');
  });

  it('shows a refusal in place', async () => {
    const { ann } = casino;
    await ann.run('/roulette 17 800');
    await ann.more();
    await ann.pick('Chip', '500');
    await ann.pick('Pick a number: 0', '17');
    await ann.press(ann.panel(), 'Straight 17');
    await shows(ann.panel, 'too much on 17. The most on one number is 1,000. You have 800 there.');
    expect(ann.privates()).toHaveLength(1);
  });

  it('switches between felt and wheel', async () => {
    const { ann } = casino;
    await ann.run('/roulette');
    await ann.more();
    await ann.press(ann.panel(), 'Wheel');
    await expect.poll(() => altOf(ann.panel())).toContain('roulette wheel');
    await ann.press(ann.panel(), 'Back');
    await expect.poll(() => altOf(ann.panel())).toContain('felt');
  });

  it("shows the clock that another's first bet starts, and is not redrawn by their later bets", async () => {
    const { ann, bob } = casino;
    await ann.run('/roulette');
    await bob.run('/roulette red 100');
    await shows(ann.panel, /Closes <t:\d+:R>/);
    await casino.settled();
    const { version } = ann.panel();
    await bob.run('/roulette 17 100');
    await casino.tableShows('100 on Straight 17');
    await casino.settled();
    expect(ann.panel().version).toBe(version);
  });

  it("fits Discord's limits with six long names on all 161 spots, and pages the bets", async () => {
    const six = casino.everyone.slice(0, 6);
    for (const player of six) {
      player.member.nick = '*_'.repeat(16);
      for (let first = 0; first < SPOTS.length; first += 60) {
        const spots = SPOTS.slice(first, first + 60).map((spot) => spot.id);
        await player.run(`/roulette bet:${spots.join(',')} amount:100`);
      }
    }
    const { ann } = casino;
    const listed = new Set();
    await ann.more();
    for (let page = 1; page <= 7; page += 1) {
      await expect.poll(() => menuOf(ann.panel(), 'Take').options.at(-1).label).toBe(`Next stacks (${page}/7)`);
      for (const { value } of menuOf(ann.panel(), 'Take').options.slice(0, -1)) listed.add(value);
      await ann.pick('Take', 'next');
    }
    expect(listed.size).toBe(161);

    await casino.rig('2');
    casino.time.skip(35_000);
    await casino.spin();
    for (const player of six) await player.press(casino.table(), 'Repeat');
    await shows(six[5].panel, '16,100 on 161 spots');
    casino.time.skip(9000);
    await casino.tableShows(/(16,100 on 161 spots[\s\S]*){6}/);
  });
});

describe('typing a bet', () => {
  it('works in the form, which seats the member', async () => {
    const { ann, bob } = casino;
    await ann.run('/roulette');
    await bob.fill(await bob.press(await casino.tableShows('Marguerite'), 'Bet…'), {
      spots: 'corner 17, 2nd 12',
      amount: '0.5k',
    });
    await shows(bob.panel, '500 on Corner 17-18-20-21, 500 on 2nd 12');
    await bob.fill(await bob.press(bob.panel(), 'Bet…'), { spots: 'odd' });
    await shows(bob.panel, '100 on Odd');
    await bob.fill(await bob.press(casino.table(), 'Bet…'), { spots: '1-36' });
    await shows(bob.lastPrivate, 'is not a spot');
  });

  it.each([
    ['bet:17 amount:-5', 'is not more than zero. Try `500`'],
    ['bet:17 amount:1e30', 'is more than there can be'],
    ['bet:17 amount:10.5', 'is not a whole number'],
    ['bet:17 amount:5', 'The smallest bet here is 10.'],
    ['bet:red, 17 amount:2k', 'The most on one number is 1,000.'],
    ['bet:red, black, odd amount:7k', 'The most on one spin is 20,000.'],
    ['bet:red, 17-21 amount:100', 'The nearest are `Corner 17-18-20-21`'],
    ['bet:37 amount:100', 'not on the wheel'],
    ['bet:@everyone amount:100', 'is not a spot on the felt. Try `red`'],
    ['amount:100', 'Say what to bet on'],
  ])('refuses %s privately, and opens no table', async (options, explanation) => {
    const reply = await casino.ann.run(`/roulette ${options}`);
    expect(textOf(reply)).toContain(explanation);
    expect(reply.viewerId).toBe(casino.ann.id);
    expect(await casino.rows()).toEqual([]);
    expect(await casino.ann.balance()).toEqual({ wallet: 20_000, onTables: 0 });
  });

  it('is completed with the facts of the spot being typed', async () => {
    const { ann } = casino;
    await ann.run('/roulette 17 800');
    const [first] = await ann.suggest('/roulette bet:red, 17');
    expect(first.label).toBe('red, Straight 17 ⟨pays 35:1 · Inside · limit 1,000 · you have 800 there⟩');
    expect(await ann.ask(`${first.text}amount:max`)).toContain('1,000 on Straight 17, 200 on Red');
  });
});

it('shows a nickname as text, and mentions nobody', async () => {
  const { ann } = casino;
  ann.member.nick = '@everyone **<@1>** a.gg/x\u0000\ud83c';
  await ann.run('/roulette red 100');
  const table = await casino.tableShows('100 on Red');
  expect(textOf(table)).toContain('@\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\* a.\u200bgg/x**');
  expect(table.pinged).toEqual([]);
});
