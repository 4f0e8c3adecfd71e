/** Draws any block by its kind. */

import { CardView } from "../cards/card";
import { useGame } from "../game";
import { Picture } from "../icons/icon";
import { Chart } from "../map/chart";
import type { Block, Cards, Meter, Passage, Table } from "../page";
import { BoardView } from "./board";
import { Words } from "./text";

/** `id` sets these blocks' cards apart from all others on the screen. */
export function Blocks({ blocks, id }: { blocks: Block[]; id: string }) {
  return (
    <>
      {blocks.map((block, n) => (
        <BlockView block={block} id={`${id}.${n}`} />
      ))}
    </>
  );
}

function BlockView({ block, id }: { block: Block; id: string }) {
  switch (block.kind) {
    case "prose":
      return (
        <p class="prose" data-lead={block.text.spans[1] && block.text.spans[0]?.role}>
          <Words text={block.text} />
        </p>
      );
    case "passage":
      return <PassageView passage={block} />;
    case "meter":
      return <MeterView meter={block} />;
    case "card":
      return <CardView card={block} id={id} />;
    case "cards":
      return <CardsView cards={block} id={id} />;
    case "table":
      return <TableView table={block} />;
    case "board":
      return <BoardView board={block} id={id} />;
    case "map":
      return <Chart map={block} />;
  }
}

function PassageView({ passage }: { passage: Passage }) {
  // With nobody to picture, it shows the land where it happens.
  const map = useGame().reply.panels.map?.find((block) => block.kind === "map");
  const here = map?.clearings.find(({ id }) => id === map.here);
  const land = map?.regions.find(({ id }) => id === here?.region)?.terrain_entry;
  return (
    <div class="passage">
      <div class="vignette">
        <Picture entry={passage.entry ?? land ?? ["scene", ""]} />
      </div>
      {passage.title && <h2>{passage.title}</h2>}
      {passage.paragraphs.map((text) => (
        <p>
          <Words text={text} />
        </p>
      ))}
    </div>
  );
}

function MeterView({ meter: { label, value, most, role } }: { meter: Meter }) {
  const share = most > 0 ? Math.max(0, Math.min(1, value / most)) : 1;
  return (
    <div class="meter" data-tone={role}>
      <i style={{ width: `${100 * share}%` }} />
      <span>{label}</span>{" "}
      <b>
        {value} / {most}
      </b>
    </div>
  );
}

function CardsView({ cards: { title, cards }, id }: { cards: Cards; id: string }) {
  if (!cards.length) return null;
  return (
    <div class="cards">
      {title.text && (
        <h2>
          <Words text={title} />
        </h2>
      )}
      <div class="spread">
        {cards.map((card, n) => (
          <CardView key={`${card.name.text}.${n}`} card={card} id={`${id}.${n}`} />
        ))}
      </div>
    </div>
  );
}

function TableView({ table: { title, rows } }: { table: Table }) {
  return (
    <div class="table">
      {title.text && (
        <h2>
          <Words text={title} />
        </h2>
      )}
      <ul>
        {rows.map((row) => (
          <li title={row.note.text} data-entry={row.entry?.[0]}>
            <span class="row-label">
              {row.entry && <Picture entry={row.entry} />}
              <span>
                <Words text={row.label} />
              </span>
            </span>
            <span class="row-cells">
              {row.cells.map((cell) => (
                <span>
                  <Words text={cell} />{" "}
                </span>
              ))}
            </span>
            <span class="row-note">
              <Words text={row.note} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
