/** What can be clicked on the chart: clearings with their marks, and open exits. */

import { useMemo } from "preact/hooks";
import { CHROME, Glyph, usePicture } from "../icons/icon";
import type { Clearing, Exit, Mark, Point } from "../page";
import { CLEARING, move, scaled, towards } from "./geometry";

const MOST_MARKS = 4;

/** The attributes of a shape that acts as a button. Only the next steps take a turn at Tab. */
function control(name: string, near: boolean, act: () => void) {
  return {
    role: "button" as const,
    tabindex: near ? 0 : -1,
    "aria-label": name,
    onClick: act,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) act();
    },
  };
}

export function describe({ name, title, summary, marks }: Clearing): string {
  return [name, title, summary, ...marks.map((mark) => mark.name)].filter(Boolean).join(", ");
}

interface ClearingProps {
  clearing: Clearing;
  home: boolean;
  onPick(): void;
}

/** A step changes the distance of every clearing, and the look of very few. */
export function ClearingView(props: ClearingProps) {
  const { id, danger, safe, quiet, moves, position } = props.clearing;
  const look = [id, danger, safe, quiet, moves.length, ...position, describe(props.clearing)];
  return useMemo(() => drawClearing(props), look);
}

function drawClearing(props: ClearingProps) {
  const { id, danger, safe, quiet, moves, name } = props.clearing;
  const threat = safe
    ? "safe"
    : danger < 4
      ? "low"
      : danger < 7
        ? "middling"
        : danger < 11
          ? "high"
          : "deadly";
  const label = describe(props.clearing);
  return (
    <g
      class={`clearing ${threat} ${quiet ? "quiet" : ""} ${moves.length ? "next" : ""}`}
      transform={move(scaled(props.clearing.position))}
    >
      <g class="spot" data-place={id} {...control(label, moves.length > 0, props.onPick)}>
        <title>{label}</title>
        <circle class="reach" r={props.home ? 42 : CLEARING + 5} />
        <circle class="disc" r={props.home ? 36 : CLEARING} />
        {props.home && <Glyph name={CHROME.town} size={42} y={-9} />}
      </g>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it is only lettering, which the label repeats */}
      <g class="near" aria-hidden="true">
        {props.home ? (
          <text class="home-name" y="24">
            {name}
          </text>
        ) : (
          <>
            <text class="danger" y="1">
              {danger}
            </text>
            <text class="place-id" y="11">
              {id}
            </text>
          </>
        )}
      </g>
    </g>
  );
}

export function MarkViews({ marks, perches }: { marks: Mark[]; perches: Point[] }) {
  return (
    <>
      {marks
        .slice(0, MOST_MARKS)
        .map((mark, n) => <MarkView mark={mark} at={perches[n] ?? [0, 0]} />)
        .reverse()}
    </>
  );
}

export function MarkView({ mark, at }: { mark: Mark; at: Point }) {
  const { icon, art } = usePicture(mark.entry);
  const r = mark.kind === "you" ? 15 : mark.kind === "nemesis" ? 13 : 10.5;
  return (
    <g class="mark" data-kind={mark.kind} transform={move(at)}>
      <circle r={r} />
      {art ? (
        <image href={art} x={-r * 0.7} y={-r * 0.7} width={r * 1.4} height={r * 1.4} />
      ) : (
        <Glyph name={icon} size={r * 1.45} />
      )}
    </g>
  );
}

/** Where an exit's arrow stands, just past the edge, and the way that it points. */
export function signpost({ run }: Exit): { at: Point; heading: number } {
  const [from = [0, 0], to = [0, 0]] = run.slice(-2).map(scaled);
  const heading = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return { at: towards(to, heading, 13), heading };
}

export function ExitView({ exit, name, onPick }: { exit: Exit; name: string; onPick(): void }) {
  const { at, heading } = signpost(exit);
  const open = exit.moves.length > 0;
  const beyond = towards([0, 0], heading, 27);
  return (
    <g
      class={`exit ${open ? "next" : ""}`}
      data-exit={exit.edge}
      transform={move(at)}
      {...control(name, open, onPick)}
    >
      <title>{name}</title>
      <circle class="reach" r="17" />
      <path class="arrow" d="M-13-4h10v-7l16 11l-16 11v-7h-10z" transform={`rotate(${heading})`} />
      {exit.glimpse && (
        <Glyph class="glimpse" name={CHROME.glimpse} size={18} x={beyond[0]} y={beyond[1]} />
      )}
    </g>
  );
}
