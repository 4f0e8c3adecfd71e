/** Ridges at dusk, behind the menus. */

import { CHROME, Glyph } from "../icons/icon";
import { chance } from "./chance";
import { merged, stamp } from "./motifs";

const RIDGES = [
  { level: 560, rough: 190, colour: "#8a5560", trees: 0 },
  { level: 660, rough: 130, colour: "#5d3f52", trees: 0 },
  { level: 760, rough: 50, colour: "#3b2c3e", trees: 1.5 },
  { level: 860, rough: 44, colour: "#251d2a", trees: 3 },
  { level: 975, rough: 30, colour: "#140f15", trees: 6 },
].map(({ level, rough, colour, trees }) => {
  const next = chance(`ridge ${level}`);
  const phase = next() * 6;
  const height = (x: number) =>
    level - rough * (Math.abs(Math.sin(x / 310 + phase)) + 0.35 * Math.sin(x / 83 + phase * 2));
  const xs = Array.from({ length: 81 }, (_, n) => n * 20);
  const line = xs.map((x) => `${x} ${height(x) + next() * rough * 0.12}`).join("L");
  const wood = xs
    .filter(() => trees && next() < 2 / (1 + trees))
    .map((x) => stamp("trees", x, height(x) + 5 * trees, trees * (0.9 + next() * 0.8), 0));
  return { colour, height, land: `M0 1000L${line}V1000z`, wood: merged(wood).body };
});

const star = chance("stars");
const STARS = Array.from({ length: 120 }, () => `M${star() * 1600} ${star() ** 2 * 380}h.1`).join(
  "",
);

export function Landscape() {
  return (
    <svg
      class="landscape"
      viewBox="0 0 1600 1000"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path d={STARS} stroke="#fbeccb" stroke-width="2" stroke-linecap="round" opacity=".7" />
      <circle cx="330" cy="400" r="150" fill="#ffdf9e" opacity=".12" />
      <circle cx="330" cy="400" r="90" fill="#ffe6ae" />
      {RIDGES.map(({ colour, land, wood, height }, depth) => (
        <g key={colour} fill={colour}>
          <path d={land} />
          <path d={wood} />
          {depth === 2 && <Glyph name={CHROME.skyline} size={210} x={1330} y={height(1330) - 62} />}
        </g>
      ))}
    </svg>
  );
}
