import { SIDES } from "../rules/path.js";
import type { Paragraph } from "./paragraphs.js";
import type { Passage } from "./passage.js";
import type { Reading, Result } from "./reading.js";

/** Writes into an encounter's paragraphs where each leads and what each does, as read from every side in turn. */
export function linkParagraphs(paragraphs: readonly Paragraph[], readings: readonly Reading[]): void {
  const printed = ({ number }: Passage): Partial<Paragraph> => paragraphs.find((each) => each.number === number) ?? {};
  const noteEffect = ({ passage, effect }: Result): void => {
    printed(passage).effect = effect;
  };

  for (const [index, { scene, approaches, bypass }] of readings.entries()) {
    const { leads = [] } = printed(scene);
    const lead = (by: string, label: string, { number: turnTo }: Passage): void => {
      const known = leads.find((each) => each.by === by && each.turnTo === turnTo);
      if (known) known.sides.push(...SIDES.slice(index, index + 1));
      else leads.push({ by, label, turnTo, sides: SIDES.slice(index, index + 1) });
    };
    for (const { skill, label, need, opening, results } of approaches) {
      const { beaten, met, missed } = results;
      const numbers = { beaten: beaten.passage.number, met: met.passage.number, missed: missed.passage.number };
      lead(skill, label, opening);
      printed(opening).test = { skill, need, results: numbers };
      Object.values(results).forEach(noteEffect);
    }
    lead(bypass.item, bypass.label, bypass.result.passage);
    noteEffect(bypass.result);
    leads.sort((one, other) => (one.turnTo ?? 0) - (other.turnTo ?? 0));
  }
}
