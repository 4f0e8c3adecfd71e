/** The chart is drawn in hundredths of a hex's radius. */

import type { Point } from "../page";

export const RADIUS = 100;
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
export const CLEARING = 15.5;

export const scaled = ([x, y]: Point): Point => [x * RADIUS, y * RADIUS];
export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const move = ([x, y]: Point) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
export const line = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export function towards([x, y]: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

const SIX = [0, 60, 120, 180, 240, 300];
export const corners = (centre: Point, radius = RADIUS) =>
  SIX.map((a) => towards(centre, a, radius));
export const neighbours = (centre: Point) => SIX.map((a) => towards(centre, a + 30, 2 * APOTHEM));

/** How far a point lies within the hex at the origin. */
export function inset([x, y]: Point): number {
  return APOTHEM - Math.max(Math.abs(y), Math.abs(y) / 2 + (Math.abs(x) * Math.sqrt(3)) / 2);
}

/** Points along a line, at most `step` apart. */
export function along(run: Point[], step: number): Point[] {
  return run.flatMap((to, n): Point[] => {
    const from = run[n - 1];
    if (!from) return [to];
    const parts = Math.ceil(apart(from, to) / step);
    return Array.from({ length: parts }, (_, k): Point => {
      const share = (k + 1) / parts;
      return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    });
  });
}
