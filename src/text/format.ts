import { excerpt } from '../discord/markdown.ts';

const NUMBER = new Intl.NumberFormat('en-US');
const LIST = { and: new Intl.ListFormat('en-GB'), or: new Intl.ListFormat('en-GB', { type: 'disjunction' }) };

export const chips = (amount: number): string => NUMBER.format(amount);
export const listOf = (items: string[], word: 'and' | 'or' = 'and'): string => LIST[word].format(items);
export const plural = (count: number, noun: string): string => `${chips(count)} ${noun}${count === 1 ? '' : 's'}`;
export const walletLine = (wallet: number): string => `Wallet: ${chips(wallet)}`;
export const quoted = (typed: string): string => `“${excerpt(typed)}”`;
