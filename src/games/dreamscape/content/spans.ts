import { HIGHEST_VALUE } from "../rules/cards.js";

export const VALUES: readonly number[] = Array.from({ length: HIGHEST_VALUE }, (_, index) => index + 1);

export type Spans = Readonly<Record<string, string>>;

/** The card values that `1-3` or `10` stands for; none if it is neither. */
export function valuesIn(span: string): number[] {
  const [, from, to = from] = /^\s*(\d+)\s*(?:[-−\p{Pd}]\s*(\d+))?\s*$/u.exec(span) ?? [];
  if (Number(from) < 1 || Number(to) > HIGHEST_VALUE) return [];
  return VALUES.filter((value) => value >= Number(from) && value <= Number(to));
}

export function givenBy(spans: Spans, value: number): string | undefined {
  return Object.entries(spans).find(([span]) => valuesIn(span).includes(value))?.[1];
}

export interface Run {
  span: string;
  gives: string | undefined;
}

/** Groups the card values 1 to 10 into runs that lead to the same thing, or to nothing. */
export function runsOf(spans: Spans): Run[] {
  const starts = VALUES.filter((value) => value === 1 || givenBy(spans, value) !== givenBy(spans, value - 1));
  return starts.map((from, index) => {
    const to = (starts[index + 1] ?? HIGHEST_VALUE + 1) - 1;
    return { span: from === to ? `${from}` : `${from}-${to}`, gives: givenBy(spans, from) };
  });
}
