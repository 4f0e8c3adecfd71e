/** A table of squares, each of which may be clicked for the moves that it takes part in. */

import { useEffect, useRef } from "preact/hooks";
import { Pickable } from "../actions/pickable";
import { Face } from "../cards/face";
import { CardBack, codeOf, PLAYING_CARD, PlayingCard } from "../cards/playing-card";
import { CHROME, Icon } from "../icons/icon";
import type { Board, BoardRow, Span, Square, Text } from "../page";
import { Words } from "./text";

/** Drawings in letters star a court card, whose face says as much here. */
const COURT_MARK = "*";

export function BoardView({ board, id }: { board: Board; id: string }) {
  const lines = board.rows.filter((row) => row.squares.length);
  const width = Math.max(1, ...lines.map((row) => row.squares.length));
  const tall = lines.filter((row) => !row.between && !row.squares.every(isWritten)).length;
  // A board with named columns is one of playing cards. Faces fit whole in two rows.
  const form = board.columns.length ? "grid" : tall > 2 ? "tiles" : "faces";
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [box, square] = [scroller.current, scroller.current?.querySelector(".in-focus")];
    if (box && square instanceof HTMLElement)
      box.scrollLeft = square.offsetLeft - box.clientWidth / 2;
  }, [board]);

  return (
    <div class="board-frame" ref={scroller}>
      <div class="unseen">
        {board.spoken.map((text) => (
          <p>{text.text}</p>
        ))}
      </div>
      <div class={`board ${form}`} style={{ "--columns": width, "--rows": tall }}>
        {form === "grid" && (
          <div class="board-row" aria-hidden="true">
            <span />
            {board.columns.map((name) => (
              <span class="axis">{name.text}</span>
            ))}
          </div>
        )}
        {board.rows.map((row, y) => {
          // A row with only a note is a key to the marks of a drawing in letters.
          if (!row.squares.length && !row.between && !row.label.text) return null;
          return (
            <div class={`board-row ${row.between ? "between" : ""}`}>
              <span class="axis">
                <Words text={row.label} />
              </span>
              {row.squares.map((square, x) => (
                <SquareView
                  square={square}
                  id={`${id}.${y}.${x}`}
                  name={square.label || `${board.columns[x]?.text ?? ""} ${row.label.text}`}
                  inFocus={board.focus?.[0] === y && board.focus[1] === x}
                />
              ))}
              <Note row={row} id={`${id}.${y}`} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

function isWritten(square: Square): boolean {
  return !square.card && !square.face_down && Boolean(square.marks.text);
}

function SquareView(props: { square: Square; id: string; name: string; inFocus: boolean }) {
  const { square, id } = props;
  const { card, marks } = square;
  const code = card && codeOf(card.name);
  const leads = (move: string) => move.split(" ")[1] === square.label;
  const form = isWritten(square) ? "written" : card || square.face_down ? "filled" : "vacant";
  return (
    <Pickable
      id={id}
      class={`square ${form} ${square.face_down ? "down" : ""} ${props.inFocus ? "in-focus" : ""}`}
      name={[props.name, card?.name.text].filter(Boolean).join(", ")}
      moves={square.moves.toSorted((a, b) => Number(leads(b)) - Number(leads(a)))}
      card={code ? null : card}
    >
      {card &&
        (code ? (
          <PlayingCard key={code} code={code} name={card.name.text} />
        ) : (
          <Face key={card.name.text} card={card} />
        ))}
      {!card && square.face_down && <CardBack />}
      {square.label && <span class="square-label">{square.label}</span>}
      {form === "written" ? <Words text={marks} /> : <Tokens marks={marks} />}
    </Pickable>
  );
}

function Tokens({ marks }: { marks: Text }) {
  return (
    <span class="tokens">
      {marks.spans
        .filter((span) => span.text.trim() && span.text !== COURT_MARK)
        .map(({ role, text }) => (
          <span class="token" data-tone={role}>
            {text === "@" ? <Icon name={CHROME.token} /> : text}
          </span>
        ))}
    </span>
  );
}

/** What follows a playing card in a row's note is about playing that card on the whole row. */
function Note({ row, id }: { row: BoardRow; id: string }) {
  const parts: Span[][] = [];
  for (const span of row.note.spans) {
    if (span.role === PLAYING_CARD || !parts.length) parts.push([]);
    parts.at(-1)?.push(span);
  }
  const shared = row.squares[0]?.moves.filter((m) => row.squares.every((s) => s.moves.includes(m)));
  return (
    <span class="board-note">
      {row.note.text &&
        parts.map((spans, n) => (
          <Pickable
            id={`${id}.note.${n}`}
            class="square written"
            name={row.label.text}
            moves={shared?.filter((move) => move.split(" ").includes(spans[0]?.text ?? "")) ?? []}
          >
            <Words text={{ text: spans.map((span) => span.text).join(""), spans }} />
          </Pickable>
        ))}
    </span>
  );
}
