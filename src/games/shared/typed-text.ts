const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from zero to nine, so a digit's value is its place in that row. */
function digitValue(digit: string): number {
  const codePoint = digit.codePointAt(0) ?? 0;
  let first = codePoint;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
  return (codePoint - first) % 10;
}

/** Writes the digits of any script as 0 to 9. NFKC would turn "10²" into "102", so only full-width forms are folded. */
export const withPlainDigits = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[^\P{Nd}0-9]/gu, (digit) => `${digitValue(digit)}`);

/** What a member typed, in lower case, with plain digits and single spaces, and without marks that cannot be seen. */
export const tidied = (typed: string): string =>
  withPlainDigits(typed.normalize('NFC'))
    .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
