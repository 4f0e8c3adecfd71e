import { useMemo } from "preact/hooks";
import { useGame } from "../game";
import { CHROME, defaultIcon, Glyph } from "../icons/icon";
import type { MapBlock, Path } from "../page";
import { along, line, move, scaled } from "./geometry";

const drawn = (paths: Pick<Path, "run">[]) =>
  paths.map(({ run }) => line(run.map(scaled))).join("");

export function Roads({ map }: { map: MapBlock }) {
  return useMemo(() => roads(map), [map.paths, map.exits]);
}

function roads(map: MapBlock) {
  const shut = map.paths.filter((path) => !path.passable);
  const open = map.paths.filter((path) => path.passable);
  return (
    <g class="roads">
      {/* A path each, so that the browser can pass over those that are out of view. */}
      {[...open, ...map.exits].map((path) => (
        <path class="verge" d={drawn([path])} />
      ))}
      {[...open, ...map.exits].map((path) => (
        <path class="near track" d={drawn([path])} />
      ))}
      {shut.map((path) => (
        <path class="shut" d={drawn([path])} />
      ))}
      {map.paths
        .filter((path) => path.kind || !path.passable)
        .map((path) => (
          <Crossing path={path} />
        ))}
    </g>
  );
}

/** A sign halfway along a path that is closed, or of some special kind. */
function Crossing({ path: { run, kind, toll, passable } }: { path: Path }) {
  const { word } = useGame();
  const named = kind
    .split(" ")
    .map((part) => defaultIcon("path", part))
    .findLast(Boolean);
  const points = along(run.map(scaled), 2);
  return (
    <g
      class={`near crossing ${passable ? "" : "barred"}`}
      transform={move(points[points.length >> 1] ?? [0, 0])}
    >
      <title>{[kind, toll, !passable && word("path_closed")].filter(Boolean).join(", ")}</title>
      <rect x="-8" y="-8" width="16" height="16" rx="3" />
      <Glyph name={passable ? (named ?? CHROME.crossing) : CHROME.closed} size={13} />
    </g>
  );
}

/** The way through these clearings, in order. */
export function Way({ map, through }: { map: MapBlock; through: string[] }) {
  const legs = map.paths.filter(({ ends }) => {
    const [a = -1, b = -1] = ends.map((end) => through.indexOf(end));
    return a >= 0 && b >= 0 && Math.abs(a - b) === 1;
  });
  return (
    <g class="way">
      <path d={drawn(legs)} />
      <path d={drawn(legs)} />
    </g>
  );
}
