import type { MemberView } from "../../../engine/parties.js";
import type { Member } from "../queries/party-schema.js";
import { ABILITIES } from "../rules/abilities.js";
import { gearInWords } from "./beliefs.js";
import { lossInWords } from "./heroes.js";

export function findsInWords({ finds }: Member): string[] {
  return finds.map((held) => gearInWords(held, held.count));
}

export function memberView(member: Member): MemberView {
  const { sheet, best, isDead } = member;
  const gear = (sheet.gear ?? []).flatMap((item) => (item ? [gearInWords(item, 1)] : []));
  const lost = ABILITIES.flatMap((ability) => {
    const score = sheet.abilities?.[ability] ?? best[ability];
    return score < best[ability] ? [lossInWords(ability, score, best[ability])] : [];
  });
  return { name: sheet.name, role: sheet.role ?? "", carries: [...gear, ...findsInWords(member)], lost, isDead };
}
