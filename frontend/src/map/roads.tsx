import type { MapBlock, Path } from "../page";
import { line, move, scaled } from "./geometry";

const drawn = (paths: Pick<Path, "run">[]) =>
  paths.map(({ run }) => line(run.map(scaled))).join("");

export function Roads({ map }: { map: MapBlock }) {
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
        <>
          <path class="shut" d={drawn([path])} />
          <path
            class="bar"
            d="M-5-5l10 10m0-10l-10 10"
            transform={move(scaled(path.run[path.run.length >> 1] ?? [0, 0]))}
          />
        </>
      ))}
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
