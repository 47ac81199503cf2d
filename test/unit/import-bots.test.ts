import { describe, expect, it } from 'vitest';
import { readBalances } from '../../src/casino/import-export/reading/balances.ts';
import { problemLines, summaryOf } from '../../src/commands/import-export/wording.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';

const IDS = { G: '123456789012345678', H: '998877665544332211', A: '812345678901234567', B: '823456789012345671' };
const BOTH = [
  [IDS.A, 1200],
  [IDS.B, 50],
];

/** In these files, @G is the server being imported, @H another server, and @A and @B are members. */
const bytesOf = (text) => Buffer.from(text.replace(/@([GHAB])/g, (_, name) => IDS[name]));
const read = (text) => readBalances(bytesOf(text), IDS.G);
const summary = (text) => summaryOf(ENGLISH, read(text));

const ONE_SERVER = {
  'wallets and banks by id': '{"@A":{"wallet":1000,"bank":200,"bag":[{"item":"pc","amount":1}]},"@B":{"wallet":50}}',
  'numbers by id': '{"@A":1200,"@B":"50"}',
  'numbers and records by id': '{"@A":1200,"@B":{"balance":50}}',
  'numbers under a name of their own': '{"version":2,"a":{"b":{"shells":{"@A":1200,"@B":50}}}}',
  'numbers beside other numbers': '{"xp":{"@A":7,"@H":8},"balances":{"@A":1200,"@B":50}}',
  'wallets and banks apart': '{"wallets":{"@A":1000,"@B":50},"banks":{"@A":200}}',
  'records under a server': '{"@G":{"@A":{"balance":1200,"created_at":"2017-05-14"},"@B":{"balance":50}}}',
  'a list, deep down': '{"a":{"b":[{"c":[{"userID":@A,"coins":1200},{"userID":@B,"coins":50}]}]}}',
  'money, deep down': '{"@A":{"a":{"b":{"c":{"d":{"cash":1200}}}}},"@B":{"a":{"b":{"c":{"d":{"cash":50}}}}}}',
  'nested fields': `[{"user":{"id":"@A"},"economy":{"wallet":1000,"bank":{"amount":200,"max":9}},"daily":{"amount":5}},
    {"user":{"id":"@B"},"economy":{"wallet":50},"inventory":{"gold":3}}]`,
  'a balance of two parts': '{"@A":{"balance":{"wallet":1000,"bank":200}},"@B":{"balance":{"wallet":50,"bank":0}}}',
  'records under usernames': '{"ann":{"id":"@A","balance":1200},"bob":{"id":"@B","balance":50}}',
  'records that repeat their key': '{"@A":{"id":"@A","money":1200},"@B":{"id":"@B","money":50}}',
  'records with a history': `{"@A":{"cash":1200,"history":[{"user_id":"@B","amount":5}],"friends":{"@B":3}},
    "@B":{"cash":50,"gifts":[{"amount":1}]}}`,
  'a page of items': '{"items":[{"user_id":"@A","balance":1200},{"userId":"@B","Balance":50}]}',
  'a bank under a server': '{"@G":{"bank":{"@A":{"balance":1200},"@B":{"balance":50}}}}',
  'a ranking under a server': '{"@G":{"top_ranks":{"@A":{"balance":1200},"@B":{"balance":50}}}}',
  'unnamed money under a server': '{"@G":{"shells":{"@A":1200,"@B":50}}}',
  'a member with only a reward': '{"@A":{"cash":1200},"@B":{"cash":50},"@H":{"daily":{"amount":5}}}',
  "an export in which a name is the server's id": 'id,balance,name\n@A,1200,@G\n@B,50,Jun',
  'a saved Map': '[["@A",{"balance":1200}],["@B",{"balance":50}]]',
  "a server's own bank": '{"@G":{"bank":9,"users":{"@A":{"cash":1200},"@B":{"cash":50}}}}',
  "Red's global bank": `{"384734293238749":{"GLOBAL":{"is_global":true,"currency":"credits","default_balance":100},
    "USER":{"@A":{"name":"a","balance":1200},"@B":{"name":"b","balance":50}}}}`,
  mongoexport: `{"_id":{"$oid":"61234567890123456789abcd"},"userId":{"$numberLong":"@A"},"coinsInWallet":{"$numberInt":"1000"},"coinsInBank":{"$numberDouble":"200.0"},"bankSpace":5000,"__v":0}
    {"_id":{"$oid":"61234567890123456789abce"},"userId":"@B","coinsInWallet":50,"at":{"$date":{"$numberLong":"1"}}}\n`,
  "ids in MongoDB's own key": '[{"_id":{"$numberLong":"@A"},"wallet":1200},{"_id":@B,"wallet":50}]',
  NadekoBot: 'Id,AvatarId,CurrencyAmount,TotalXp,UserId,Username\n1,abc,1200,55,@A,one\n2,def,50,5,@B,two',
  'a bank under another name': 'user_id,wallet,bank_amount,bank_limit\n@A,1000,200,9\n@B,50,0,9',
  "a database's own user_id": 'user_id,discord_id,balance,currency\n1,@A,1200,coins\n2,@B,50,coins',
  'two moneys that agree': 'id,balance,coins\n@A,1200,1200\n@B,50,50',
  'a delimiter after the balance': 'id,balance\n@A,1200,\n@B,50,',
  "MongoDB's own key with a long run of digits": `{"_id":{"$oid":"61234567890123456789abcd"},"id":"@A","wallet":1200}
    {"_id":"612345678901234567890123","id":"@B","wallet":50}`,
  'records under such keys':
    '{"65a123456789012345678bcd":{"userId":"@A","cash":1200},"65a123456789012345678bce":{"userId":"@B","cash":50}}',
  'pages joined with nothing between': '{"users":[{"id":"@A","cash":1200}]}{"users":[{"id":"@B","cash":50}]}',
  'pages under their numbers': '{"page1":[{"id":"@A","cash":1200}],"page_2":[{"id":"@B","cash":50}]}',
  'records with commas but no brackets': '{"id":"@A","balance":1200},\n{"id":"@B","balance":50},\n',
  'a leaderboard that repeats its viewer':
    '{"player":{"id":"@A","balance":1200},"players":[{"id":"@A","balance":1200},{"id":"@B","balance":50}]}',
  'a currency that is an emoji': `{"GUILD":{"@G":{"currency":"<:c:700000000000000001>"}},
    "MEMBER":{"@G":{"@A":{"balance":1200},"@B":{"balance":50}}}}`,
  Keyv: 'key,value\nkeyv:@A,"{""value"":1200,""expires"":null}"\nkeyv:@B,"{""value"":50,""expires"":null}"',
  'Enmap 6': String.raw`{"t":0,"v":{"keys":{"t":4,"v":[
    {"t":0,"v":{"key":{"t":1,"v":"@A"},"value":{"t":1,"v":"{\"t\":0,\"v\":{\"coins\":{\"t\":2,\"v\":1200},\"pet\":{\"t\":5}}}"}}},
    {"t":0,"v":{"key":{"t":1,"v":"@B"},"value":{"t":1,"v":"{\"t\":0,\"v\":{\"coins\":{\"t\":8,\"v\":\"50\"}}}"}}}]}}}`,
  'rows as lists under a header': '{"values":[["id","cash","bank"],["@A",1000,200],["@B","50"]]}',
  'rows as lists beside their columns': '{"columns":["balance","user_id"],"rows":[[1200,@A],[50,@B]]}',
  "a database's blank": 'user_id,wallet,bank\n@A,1000,200\n@B,50,NULL',
  'parts that are named in brackets': 'author_id,Balance (cash),Balance (bank)\n@A,1000,200\n@B,50,0',
  'a bank that nobody uses': 'sid,id,balance,bank\n1,@A,1200,0\n2,@B,50,',
  'a total beside the cash': 'id,wallet,total\n@A,1000,1200\n@B,50,50',
  'a total beside a balance and a bank': 'id,balance,bank,total\n@A,1000,200,1200\n@B,50,0,50',
  'digits of another script': 'id,balance\n@A,١٢٠٠\n@B,५०',
};

const TWO_SERVERS = {
  'a column': 'guild_id,user_id,balance\n@G,@A,1200\n@H,@A,n/a\n@G,@B,50',
  'joined ids in a column': 'id,user,points,level\n@G-@A,@A,1200,1\n@H-@A,@A,9,1\n@G-@B,@B,50,1',
  'a field':
    '[{"Guild":"@G","User":"@A","Wallet":1200},{"Guild":"@H","User":"@A","Wallet":9},{"Guild":@G,"User":@B,"Wallet":50}]',
  'a column under an odd name': 'id_guild,id_user,money\n@G,@A,1200\n@H,@A,9\n@G,@B,50',
  'a key of two fields': `{"_id":{"guild":"@G","user":"@A"},"cash":1200}{"_id":{"guild":"@G","user":"@B"},"cash":50}
    {"_id":{"guild":"@H","user":"@A"},"cash":9}`,
  'keys, where the other has other money': '{"@H":{"@A":{"points":9}},"@G":{"@A":{"coins":1200},"@B":{"coins":50}}}',
  'a column, where the other has another currency':
    'guild,id,balance,currency\n@G,@A,1200,coins\n@G,@B,50,coins\n@H,@A,9,gems',
  keys: '{"@H":{"@A":9},"@G":{"@A":1200,"@B":50}}',
  'keys with the member first': '{"@A":{"@G":1200,"@H":9},"@B":{"@G":50}}',
  'keys over lists': '{"@G":[{"id":"@A","bal":1200},{"id":"@B","bal":50}],"@H":[{"id":"@A","bal":9}]}',
  'records around lists': `{"guilds":[{"id":"@G","members":[{"id":"@A","cash":1200},{"id":"@B","cash":50}]},
    {"id":"@H","members":[{"id":"@A","cash":9}]}]}`,
  'lists in members': `[{"user_id":"@A","servers":[{"guild_id":"@G","cash":1200},{"guild_id":"@H","cash":9}]},
    {"user_id":"@B","servers":[{"guild_id":"@G","cash":50}]}]`,
  'keys in members': '{"@A":{"guilds":{"@G":{"cash":1200},"@H":{"cash":9}}},"@B":{"guilds":{"@G":{"cash":50}}}}',
  "Red's bank": `{"384734293238749":{"GUILD":{"@G":{"currency":"credits","default_balance":100}},
    "MEMBER":{"@G":{"@A":{"balance":1200},"@B":{"balance":50}},"@H":{"@A":{"balance":9}}}}}`,
  'discord-economy-super': `{"@G":{"shop":[{"id":1,"price":5}],"settings":{"dailyAmount":9},"currencies":[],
    "@A":{"money":1000,"bank":200,"dailyCooldown":1,"inventory":[]},"@B":{"money":50}},"@H":{"@A":{"money":9}}}`,
  'quick.db': `[{"ID":"money_@G_@A","data":1000},{"ID":"bank_@G_@A","data":"200"},{"ID":"daily_@G_@A","data":1609459200000},
    {"ID":"prefix_@G","data":"!"},{"ID":"money_@H_@A","data":9},{"ID":"money_@G_@B","data":50}]`,
  "quick.db's table": 'ID,json\nmoney_@G_@A,1000\nbank_@A_@G,200\nmoney_@H_@A,9\nmoney_@G_@B,50\nprefix_@G,"""!"""',
  Enmap: String.raw`{"name":"points","version":"5.8.0","exportDate":1,"keys":[{"key":"@G-@A","value":"{\"user\":\"@A\",\"guild\":\"@G\",\"points\":1200}"},
    {"key":"@H-@A","value":"{\"points\":9}"},{"key":"@G-@B","value":"{\"points\":50}"}]}`,
};

describe("other bots' data", () => {
  it.each(Object.entries(ONE_SERVER))('reads %s', (_, file) => {
    expect(read(file)).toMatchObject({ holdings: BOTH, otherServerRows: 0 });
    expect(readBalances(bytesOf(file)).holdings).toEqual(BOTH);
  });

  it.each(Object.entries(TWO_SERVERS))('tells servers apart by %s', (_, file) => {
    expect(read(file)).toMatchObject({ holdings: BOTH, otherServerRows: 1 });
    expect(readBalances(bytesOf(file)).problems).toMatchObject([{ cause: 'severalServers' }]);
    expect(readBalances(bytesOf(file), '700000000000000001').problems).toMatchObject([{ cause: 'otherServers' }]);
  });

  it("knows the server's column by its id, whatever it is called", () => {
    expect(read('realm,id,balance\n@G,@A,1200\n@H,@B,50').holdings).toEqual([[IDS.A, 1200]]);
    expect(read('id,user_id,balance\n@G,@A,1200\n@H,@B,50').holdings).toEqual([[IDS.A, 1200]]);
  });
});

describe('a file that could be misread', () => {
  it.each(
    [
      ['twoMoneys', 'user_id,wallet,points\n@A,5000,12', '`wallet` and `points` could each be the money'],
      ['twoMoneys', 'id,cash,bank,savings\n@A,1,2,4', '`savings`'],
      ['twoMoneys', 'id,balance,casino_balance\n@A,1,2', '`casino_balance`'],
      ['twoMoneys', '[{"id":"@A","wallet":5},{"id":"@B","points":12}]', '`wallet` and `points`'],
      ['twoMoneys', '{"@A":{"coins":5,"rpg":{"gold":2}}}', '`coins` and `rpg.gold`'],
      ['twoMoneys', '{"coins":{"@A":5},"gems":{"@A":2}}', '`coins` and `gems`'],
      ['twoMoneys', 'id,wallet,casino_chips\n@A,1,2', '`casino_chips`'],
      ['twoMoneys', 'id,wallet,total\n@A,1000,12', '`wallet` and `total`'],
      ['twoMoneys', 'id,balance,bank,total\n@A,1,2,7', '`balance`, `bank` and `total`'],
      ['scaled', 'id,Balance (thousands)\n@A,12', '`Balance (thousands)`'],
      ['noMoney', 'user_id,shells\n@A,5', '`user_id` and `shells`'],
      ['noMoney', '{"columns":["user_id","xp"],"rows":[["@A",5]]}', '`user_id` and `xp`'],
      ['noMoney', '{"guild":{"id":"@G"},"players":[{"id":"@A","xp":5},{"id":"@B","xp":5}]}', '`xp`'],
      ['extraCells', '[["id","cash"],["@A",1,200]]', 'more cells'],
      ['otherServers', '{"meta":{"guild_id":"@H"},"users":[{"id":"@A","cash":1}]}', `It is about ${IDS.H}`],
      ['otherServers', '[{"id":"@A","info":{"guildId":"@H"},"cash":1}]', `It is about ${IDS.H}`],
      ['otherServers', 'GuildDiscordId,UserId,Balance\n@H,@A,1', `It is about ${IDS.H}`],
      ['otherServers', 'sid,uid,money\n@H,@A,1', `It is about ${IDS.H}`],
      ['badJson', '{"id":"@A","cash":1}\n{"id":"@B","cash":2}\n{"id":', 'line 3'],
      ['database', "CREATE TABLE users(id TEXT);\nINSERT INTO users VALUES('@A',1);", 'as CSV'],
      ['wrongTotal', 'id,balance,total\n@A,1,2', '`balance` and `total`'],
      ['balanceAndBank', '{"@A":{"credits":5,"bank_amount":2}}', '`credits` and `bank_amount`'],
      ['twoCurrencies', 'id,currency,amount\n@A,gold,1\n@B,gems,2', '`currency`'],
      ['twoIds', 'user_id,member_id,balance\n@A,@B,1', '`user_id` and `member_id`'],
      ['twoLists', '{"old":{"@A":{"cash":1}},"new":{"@B":{"cash":2}}}', '`old` and `new`'],
      ['twoColumns', '[{"id":"@A","cash":1,"Cash":2}]', '`cash`'],
      ['roundedId', 'id,value\n@A,1\n8.12346E+17,2', '8.12346E+17'],
      ['noId', '[["@A",1],["ann",2]]', 'Row 2'],
      ['twoKeys', '{"@A":1,"@A":2}', IDS.A],
      ['listedTwice', '{"money_@G_@A":1,"money_@A_@G":2}', IDS.A],
      ['noMoney', '{"xp":{"@A":5}}', '`xp`'],
      ['noMoney', '{"@A":{"level":5,"shells":2}}', '`level` and `shells`'],
      ['otherServers', '{"guild_id":"@H","users":[{"user_id":"@A","cash":1}]}', `It is about ${IDS.H}`],
      ['otherServers', '{"guild":{"id":"@H"},"players":[{"id":"@A","coins":1}]}', `It is about ${IDS.H}`],
      ['serversWithoutIds', 'server,id,balance\nHome,@A,1\nAway,@B,2', '`server`'],
      ['noServer', 'guild,id,balance\n@G,@A,1\n,@B,2', 'Row 3'],
      ['noServer', '{"money_@G_@A":1,"money_@B":2}', IDS.B],
      ['roundedId', 'guild,id,balance\n1.23457E+17,@A,1', 'Row 2'],
      ['tooManyIds', '{"@G":{"@A":{"@B":5}}}', IDS.B],
      ['notAnId', '{"@A":1,"81234567":2}', '81234567'],
      ['noId', '[{"id":"@A","cash":1},{"cash":2}]', 'Row 2'],
      ['noFigure', '[{"id":"@A","cash":1},{"id":"@B"}]', 'Row 2'],
      ['fraction', '{"@A":{"wallet":1.5}}', `Under “${IDS.A}”`],
      ['fraction', 'ID,json\nmoney_@A,1.234', '1.234'],
      ['badValue', '[{"key":"@A","value":"{\\"cash\\":1"}]', 'broken JSON'],
      ['extraCells', 'id,balance,name\n@A,1,200,', 'Row 2'],
      ['secondHeader', 'id,balance\n@A,1\nid,points\n@B,2', 'Row 3'],
      ['database', 'SQLite format 3\0', 'as CSV'],
      ['tooDeep', `${'{"a":'.repeat(64)}{"@A":1}${'}'.repeat(64)}`, '64 levels'],
      ['tooManyValues', `[[${'1,'.repeat(1_600_000)}1]]`, '1,600,000'],
      ['tooManyFields', `{"@A":{"cash":1,${Array.from({ length: 1000 }, (_, at) => `"f${at}":1`)}}}`, '1,000'],
    ].map(([cause, file, words]) => ({ cause, file, words })),
  )('is refused as $cause: $words', ({ cause, file, words }) => {
    const refusal = read(file);
    expect(refusal.problems).toMatchObject([{ cause }]);
    expect(problemLines(ENGLISH, refusal)[0]).toContain(words);
  });

  it('is read at the greatest depth', () => {
    expect(read(`${'{"a":'.repeat(63)}{"@A":1}${'}'.repeat(63)}`).total).toBe(1);
  });
});

describe('the summary', () => {
  it('names the columns that were used and those that were not, and counts what was skipped', () => {
    expect(summary('guild_id,user_id,cash,bank,total,xp\n@G,@A,1000,200,1200,7\n@H,@B,1,1,2,7').split('\n')).toEqual([
      '1 member, with 1,200 chips in all.',
      '1 row of another server was skipped.',
      'Server: `guild_id`',
      'Ids: `user_id`',
      'Balances: `cash` and `bank`, added up',
      'Checked against: `total`',
      'Not used: `xp`',
    ]);
    expect(summary('{"shells":{"@A":5}}')).toContain('Balances: `shells`');
    expect(summary('{"@A":{"cash":5},"undefined":{"cash":1}}')).toContain('Not used: `undefined.cash`');
    expect(summary('{"@A":5}')).toContain('Ids: the file’s keys\nBalances: the number beside each id');
    expect(summary('{"shop":[],"@A":{"cash":5},"@B":{"xp":1}}')).toMatch(
      /1 id with no member’s balance.*Not used: `xp` and `shop`/s,
    );
  });

  it('keeps names as text, and few', () => {
    const names = ['a`@everyone', 'x'.repeat(500), ...Array.from({ length: 40 }, (_, at) => `c${at}`)];
    const unused = summary(`id,balance,${names}\n@A,1`).split('\n').at(-1);
    expect(unused).toMatch(/^Not used: `a'@everyone`, `x{23}…`, .* and 17 more$/);
  });

  it('says when pages are missing', () => {
    const page = (id, more) => `{"users":[{"user_id":"${id}","cash":1}],${more}}`;
    expect(summary(page('@A', '"page":1,"totalPages":3'))).toContain('one page of 3');
    expect(summary(page('@A', '"meta":{"last_page":"4"}'))).toContain('one page of 4');
    expect(summary(page('@A', '"has_more":true'))).toContain('another page follows');
    expect(summary(page('@A', '"page":2'))).toContain('does not say how many');
    const two = (count) => summary(['@A', '@B'].map((id) => page(id, `"total_pages":${count}`)).join('\n'));
    expect(two(3)).toContain('2 pages of 3');
    expect(two(2)).not.toContain('page');
  });
});
