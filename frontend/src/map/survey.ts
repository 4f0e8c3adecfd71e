/** Finds room in each region for its name, its marks and its scenery, clear of every path. */

import { chance } from "../art/chance";
import type { MapBlock, Point, Region } from "../page";
import { APOTHEM, along, apart, CLEARING, inset, RADIUS, scaled, towards } from "./geometry";

/** All points are from the region's centre. */
export interface Survey {
  name: Nameplate | null;
  scenery: Point[];
  /** Where the badge of whoever holds the region stands. */
  banner: Point;
  /** By clearing, the places for its marks, the roomiest first. */
  perches: Map<string, Point[]>;
}
interface Nameplate {
  at: Point;
  lines: string[];
  size: number;
  width: number;
  height: number;
}
type Obstacle = [at: Point, radius: number];

const GRID: Point[] = [];
for (let x = -RADIUS; x <= RADIUS; x += 4) {
  for (let y = -84; y <= APOTHEM; y += 4) if (inset([x, y]) > 6) GRID.push([x, y]);
}
/** A generous width for a letter of the chart's italic, in ems. Names are fitted to it. */
const LETTER = 0.43;

const surveyed = new Map<string, Survey>();

/** By region. One is surveyed again only if its paths have changed. */
export function survey(map: MapBlock): Map<number, Survey> {
  const regionOf = new Map(map.clearings.map((clearing) => [clearing.id, clearing.region]));
  const runs = new Map(map.regions.map((region) => [region.id, [] as Point[][]]));
  for (const { ends, run } of map.paths) {
    // A road may run straight over regions in which it has no end.
    const far = apart(run[0] ?? [0, 0], run.at(-1) ?? [0, 0]) > 1.2 ? along(run, 0.1) : [];
    const crossed = far.length
      ? map.regions.filter(({ centre }) => far.some((at) => apart(at, centre) < 1))
      : [];
    const ids = [...ends.map((end) => regionOf.get(end)), ...crossed.map(({ id }) => id)];
    for (const id of new Set(ids)) runs.get(id ?? -1)?.push(run);
  }
  for (const exit of map.exits) runs.get(regionOf.get(exit.clearing) ?? -1)?.push(exit.run);
  return new Map(
    map.regions.map((region) => {
      const own = runs.get(region.id) ?? [];
      const key = `${region.name} ${region.centre} ${own.map((run) => [run[0], run.at(-1)])}`;
      const found = surveyed.get(key) ?? surveyRegion(map, region, own);
      surveyed.set(key, found);
      return [region.id, found];
    }),
  );
}

function surveyRegion(map: MapBlock, region: Region, runs: Point[][]): Survey {
  const local = ([x, y]: Point) => scaled([x - region.centre[0], y - region.centre[1]]);
  const clearings = map.clearings.filter((clearing) => clearing.region === region.id);
  const radius = clearings.length === 1 && !region.terrain ? 40 : CLEARING + 3;
  const roads = runs.flatMap((run) => along(run.map(local), 4)).filter((at) => inset(at) > -6);
  const obstacles = [
    ...clearings.map(({ position }): Obstacle => [local(position), radius]),
    ...roads.map((at): Obstacle => [at, inset(at) < 8 ? 8 : 5]),
  ];
  const name = region.terrain ? placeName(region.name, local(region.label), obstacles) : null;
  const room = (at: Point) =>
    Math.min(name ? fromPlate(name, at) : RADIUS, ...obstacles.map(([o, r]) => apart(at, o) - r));

  const perches = clearings.map(({ id, position }): [string, Point[]] => {
    const around = [-90, -30, -150, 30, 150, 90].map((a) =>
      towards(local(position), a, radius + 7),
    );
    const score = (at: Point) => Math.min(name ? fromPlate(name, at) : 13, 13) * 4 + room(at);
    return [id, around.sort((a, b) => Math.round(score(b) - score(a)))];
  });

  const [scenery, next] = [[] as Point[], chance(`${region.name} ${region.centre}`)];
  for (let tries = 0; tries < 260; tries++) {
    const at: Point = [(next() * 2 - 1) * RADIUS, (next() * 2 - 1) * APOTHEM];
    if (inset(at) > 10 && scenery.every((other) => apart(at, other) > 16) && room(at) > 7.5) {
      scenery.push(at);
    }
  }
  const banner = scenery.reduce(
    (best, at) => (room(at) > room(best) ? at : best),
    scenery[0] ?? [0, 0],
  );
  return { name, banner, scenery: scenery.sort((a, b) => a[1] - b[1]), perches: new Map(perches) };
}

function fromPlate({ at, width, height }: Nameplate, [x, y]: Point): number {
  const [across, down] = [Math.abs(x - at[0]) - width / 2, Math.abs(y - at[1]) - height / 2];
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

/** The largest lettering that fits, on one line or two. A name that fits nowhere is left off. */
function placeName(name: string, wanted: Point, obstacles: Obstacle[]): Nameplate | null {
  const words = name.split(" ");
  const longest = (lines: string[]) => Math.max(...lines.map((text) => text.length));
  const halves = words
    .slice(1)
    .map((_, n) => [words.slice(0, n + 1).join(" "), words.slice(n + 1).join(" ")])
    .sort((a, b) => longest(a) - longest(b));
  const spots = GRID.toSorted((a, b) => apart(a, wanted) - apart(b, wanted));
  for (const size of [14, 12.5, 11, 9.5, 8]) {
    for (const lines of [[name], ...halves.slice(0, 1)]) {
      const [width, height] = [longest(lines) * size * LETTER + 4, lines.length * size * 0.95 + 2];
      for (const at of spots) {
        if (inset([Math.abs(at[0]) + width / 2, Math.abs(at[1]) + height / 2]) < 1) continue;
        const plate = { at, lines, size, width, height };
        if (obstacles.every(([o, radius]) => fromPlate(plate, o) > radius)) return plate;
      }
    }
  }
  return null;
}
