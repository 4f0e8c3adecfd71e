/** The standard pack, from codes like `QH`. */

import { CHROME, defaultIcon, Glyph, Icon } from "../icons/icon";
import type { Point, Text } from "../page";

export const PLAYING_CARD = "playing-card";

export function codeOf(name: Text): string | undefined {
  const [span, ...others] = name.spans;
  return span?.role === PLAYING_CARD && !others.length ? span.text : undefined;
}

function read(code: string) {
  if (!/^.+[SHDC]$/.test(code)) {
    return { rank: "", pip: defaultIcon("playing", "joker") ?? CHROME.unknown, ink: "joker" };
  }
  const [rank, suit] = [code.slice(0, -1).replace(/^T$/, "10"), code.slice(-1)];
  const pip = defaultIcon("playing", suit) ?? CHROME.unknown;
  return { rank, pip, ink: "HD".includes(suit) ? "red-suit" : "black-suit" };
}

const pairs = (...ys: number[]) =>
  ys.flatMap((y): Point[] => [
    [-15, y],
    [15, y],
  ]);
const middle = (...ys: number[]) => ys.map((y): Point => [0, y]);
const PIPS: Record<string, Point[]> = {
  2: middle(-36, 36),
  3: middle(-36, 0, 36),
  4: pairs(-36, 36),
  5: [...pairs(-36, 36), ...middle(0)],
  6: pairs(-36, 0, 36),
  7: [...pairs(-36, 0, 36), ...middle(-18)],
  8: [...pairs(-36, 0, 36), ...middle(-18, 18)],
  9: [...pairs(-39, -13, 13, 39), ...middle(0)],
  10: [...pairs(-39, -13, 13, 39), ...middle(-26, 26)],
};

export function PlayingCard({ code, name }: { code: string; name: string }) {
  const { rank, pip, ink } = read(code);
  const court = defaultIcon("playing", rank);
  return (
    <svg class={`playing-card ${ink}`} viewBox="-50 -70 100 140" role="img" aria-label={name}>
      <rect class="stock" x="-49.5" y="-69.5" width="99" height="139" rx="7" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <text x="-37" y="-49">
            {rank}
          </text>
          <Glyph name={pip} size={14} x={-37} y={-38} />
        </g>
      ))}
      {court && (
        <>
          <rect class="court" x="-26" y="-50" width="52" height="100" rx="3" />
          <Glyph name={court} size={46} y={-19} />
          <Glyph name={pip} size={30} y={27} />
        </>
      )}
      {(rank === "A" || !rank) && <Glyph name={pip} size={54} />}
      {PIPS[rank]?.map(([x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) rotate(${y > 0 ? 180 : 0})`}>
          <Glyph name={pip} size={21} />
        </g>
      ))}
    </svg>
  );
}

export function CardBack() {
  return (
    <span class="card-back">
      <Icon name={CHROME.back} />
    </span>
  );
}

export function InlineCard({ code }: { code: string }) {
  const { rank, pip, ink } = read(code);
  return (
    <span class={`inline-card ${ink}`}>
      {rank}
      <Icon name={pip} />
    </span>
  );
}
