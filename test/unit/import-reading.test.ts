import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readBalances } from '../../src/casino/import-export/reading/balances.ts';

const [A, B] = ['91234567890123457', '812345678901234567'];
const BOTH = [
  [A, 75],
  [B, 1200],
];
const PLAIN = `id,balance\n${B},1200\n${A},75\n`;
const read = (contents) => readBalances(Buffer.from(contents));
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('the sample files', () => {
  it.each(['cash-and-bank.csv', 'leaderboard.json'])('%s adds cash to bank, and forgives a debt', (name) => {
    expect(read(readFileSync(`test/fixtures/import/${name}`))).toMatchObject({
      holdings: [
        [A, 0],
        ['412345678901234561', 75],
        [B, 1200],
        ['1123456789012345679', 1_234_567],
      ],
      total: 1_235_842,
      debts: 1,
      skippedRows: [],
      pages: 1,
    });
  });

  it('balances.csv leaves its names alone', () => {
    expect(read(readFileSync('test/fixtures/import/balances.csv'))).toMatchObject({ total: 1_255_842, debts: 0 });
  });
});

describe('files as people save them', () => {
  it.each(
    Object.entries({
      'a byte-order mark': `\ufeff${PLAIN}`,
      'UTF-16': utf16(`\ufeff${PLAIN}`),
      'UTF-16, big end first': utf16(`\ufeff${PLAIN}`).swap16(),
      'UTF-16 with no mark': utf16(PLAIN),
      'Windows-1252': Buffer.from(`name;id;balance\nZoë;${B};1\xa0200\nx;${A};75`, 'latin1'),
      CRLF: PLAIN.replaceAll('\n', '\r\n'),
      'mixed line ends': `id,balance\r\n${B},1200\r${A},75\n\x1a`,
      semicolons: `sep=;\nID;Balance\n${B};1.200\n${A};75`,
      tabs: `name\tUser ID\tBALANCE ($)\n\t${B}\t1,200\nx\t${A}\t75`,
      'a title': `[Export] Balances, server 700000000000000001\n\n${PLAIN}`,
      'blank rows': `\n\nid,balance\n,\n${B},1200\n\n${A},75\n${',\n'.repeat(500_000)}`,
      padding: ` id , balance \n ${B} , "1,200" \n${A},75 `,
      'no header': `${B},1200\n${A},75`,
      mentions: `member,coins\n<@${B}>,1200\n<@!${A}>,75`,
      'ids kept as text': `id,balance\n="${B}",1200\n'${A},75`,
      'a point after whole numbers': `id,balance\n${B}.0,1200.0\n${A}.0,75.0`,
      "a database's own key": `id,user_id,wallet,bank\n1,${B},200,1000\n2,${A},75,`,
      'a code fence': `\`\`\`csv\n${PLAIN}\`\`\`\n`,
      'odd names': `id,balance,name\n${B},1200,"two\nlines"\n${A},75,6" of \0`,
      'bare JSON with numbers for ids': `[{"user_id":${B},"cash":200,"bank":1e3},{"user_id":${A},"total":75.0}]`,
      'JSON in a code fence': `\`\`\`json\n[{"id":"${B}","balance":"1,200"},{"id":"${A}","balance":75}]\n\`\`\``,
    }),
  )('reads %s', (_, contents) => expect(read(contents)).toMatchObject({ holdings: BOTH, skippedRows: [] }));

  it('says which rows it skipped', () => {
    const contents = `id,balance\n,-\n${B},1200\nid,balance\n${A},75\nTotal,1275\nSaved on 25 December`;
    expect(read(contents)).toMatchObject({ holdings: BOTH, skippedRows: [2, 4, 6, 7] });
  });

  it('notices one page of a longer leaderboard', () => {
    expect(read(`{"users":[{"user_id":"${A}","total":1}],"total_pages":3}`).pages).toBe(3);
  });

  it.each([
    ...['1,234,567', '1.234.567', '1 234 567', '1\u202f234\u202f567', '1’234’567', '12,34,567'].map((x) => [
      x,
      1_234_567,
    ]),
    ...['$1,200', '1.200,00 €', '1,200.00', '+1200', '1200 chips', '１２００', '1.200E+3'].map((x) => [x, 1200]),
    ...['-500', '−500', '(500)', '-$500', '$-500', '500-', '0.00'].map((x) => [x, 0]),
    ['8999999999999999', 8_999_999_999_999_999],
  ])('reads %s as %d', (written, balance) => {
    expect(read(`id\tbalance\n${A}\t${written}`).holdings).toEqual([[A, balance]]);
  });
});

describe('refusals', () => {
  const after = (row) => `Title\n\nid,balance\n${A},75\n${row}\n`;

  it.each([
    ['1.23457E+17,5', 'roundedId'],
    ['alice,5', 'notAnId'],
    ['12345,5', 'notAnId'],
    [`<@&${B}>,5`, 'notAnId'],
    [',5', 'noId'],
    [`<@${A}>,5`, 'listedTwice'],
    [`${B},`, 'noFigure'],
    [`${B}`, 'noFigure'],
    ...['NaN', 'Infinity', 'n/a', '#DIV/0!', 'about 12', '1.2k', '0x10', '-', '1 2'].map((x) => [
      `${B},${x}`,
      'notANumber',
    ]),
    [`${B},12.5`, 'fraction'],
    [`${B},1.23457E+11`, 'roundedFigure'],
    [`${B},9007199254740993`, 'hugeFigure'],
    [`${B},1,200`, 'extraCells'],
    [`${B},"12`, 'openQuote'],
  ])('%s: %s, with its row', (row, cause) => expect(read(after(row)).problems).toMatchObject([{ cause, row: 5 }]));

  it.each(
    Object.entries({
      empty: 'id,balance\n',
      workbook: 'PK\x03\x04',
      notText: '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01 and so on, for a good while',
      noColumns: 'who,what\n1,2',
      twoColumns: `id,balance,Balance\n${A},1,2`,
      balanceAndBank: `id,balance,bank\n${A},1,2`,
      wrongTotal: `id,cash,bank,total\n${A},1,2,4`,
      noFigure: `id,cash,bank\n${A},1`,
      ambiguous: `id,balance\n${A},1.200\n${B},75.00`,
      extraCells: `id,balance,\n${A},1,200`,
      openQuote: `id,balance,name\n${A},1,"Al\n${B},2,Bo"`,
      fraction: `[{"user_id":"${A}","cash":1.200}]`,
      roundedId: '[{"user_id":8.123456789012346e17,"cash":1}]',
      badJson: `// saved today\n[{"user_id":"${A}","cash":1}]`,
      notAList: '{"members":[]}',
      hugeFigure: `id,cash,bank\n${A},5000000000000000,5000000000000000`,
      longRow: `id,balance,name\n${A},1,${'x'.repeat(20_001)}`,
      tooLarge: ' '.repeat(10 * 1024 * 1024 + 1),
      tooManyRows: `id,balance\n${'1,1\n'.repeat(200_001)}`,
    }),
  )('%s', (cause, contents) => expect(read(contents).problems).toMatchObject([{ cause }]));

  it('refuses millions of blank rows, and counts a few when it names a row', () => {
    expect(read(`id,balance\n${'\n'.repeat(10_000_000)}${A},1`).problems).toEqual([{ cause: 'tooManyRows' }]);
    expect(read(`Title\n\nid,balance\r\n\r\n \r\n${A},x`).problems).toMatchObject([{ cause: 'notANumber', row: 6 }]);
  });

  it('stops early in a file whose rows are not members, and not for rows of bare commas', () => {
    expect(read(`id,balance\n${'x\n'.repeat(300_000)}`).problems).toMatchObject([{ cause: 'notAnId', row: 10_002 }]);
    expect(read(`id,balance\r${',,\r\n'.repeat(300_000)}${A},x`).problems).toMatchObject([{ row: 300_002 }]);
  });

  it('reads an export that was compressed for Discord, and no more than the limit of a larger one', () => {
    expect(read(gzipSync(PLAIN)).holdings).toEqual(BOTH);
    expect(read(gzipSync(Buffer.alloc(11 * 1024 * 1024))).problems).toEqual([{ cause: 'tooLarge' }]);
    expect(read(gzipSync(PLAIN).subarray(0, -9)).problems).toEqual([{ cause: 'notText' }]);
  });

  it('knows ids that lost their last digits by how many there are', () => {
    const file = (ids) => `id,balance\n${ids.map((id) => `${id},1\n`).join('')}`;
    const viaDouble = [1n, 2n, 3n, 4n, 5n].map((step) => `${Number(BigInt(B) + step * 77_777n)}`);
    expect(read(file(['812345678901234000', '912345678901234000'])).problems[0].cause).toBe('zeroedId');
    expect(read(file(viaDouble)).problems[0].cause).toBe('zeroedId');
    expect(read(file(['812345678901234000', A])).total).toBe(2);
    expect(read(file(['<@812345678901234000>', '<@912345678901234000>'])).total).toBe(2);
  });

  it('lists the first ten problems, and counts the rest', () => {
    const { problems, count } = read(`id,balance\n${'7,1\n'.repeat(25)}`);
    expect([problems.length, count]).toEqual([10, 25]);
  });
});
