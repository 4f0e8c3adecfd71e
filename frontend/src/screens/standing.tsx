/** How the game stands. A wide screen leaves out whatever its panels already show. */

import { Words } from "../blocks/text";
import { Figures, Tags } from "../cards/face";
import { useGame } from "../game";
import { type Block, cardsIn } from "../page";

/** The day, health and gold lead the status, and the panels have all three. */
const LEADING = 3;

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

function labels(block: Block): string[] {
  if (block.kind === "meter") return [block.label];
  if (block.kind === "prose") return [block.text.text];
  return block.kind === "card" ? [block.name.text, ...block.figures.map(({ label }) => label)] : [];
}

export function Standing() {
  const { page, panels } = useGame().reply;
  const [tally] = cardsIn(panels.tally ?? []);
  const said = [...Object.keys(panels), ...Object.values(panels).flat().flatMap(labels)];
  const shown = new Set(said.flatMap(wordsOf));
  const repeats = (text: string, n: number) =>
    tally && (n < LEADING || wordsOf(text).some((word) => shown.has(word)));
  return (
    <div class="standing">
      {tally && (
        <div class="tally">
          <Tags tags={tally.tags} />
          <Figures figures={tally.figures} />
        </div>
      )}
      <ul class="status">
        {page.status.map((part, n) => (
          <li class={repeats(part.text, n) ? "repeated" : ""}>
            <Words text={part} />
          </li>
        ))}
      </ul>
    </div>
  );
}
