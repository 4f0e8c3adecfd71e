/** Panning and zooming, by pointer, wheel and key. The chart's origin starts in the middle. */

import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../page";
import { apart } from "./geometry";

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Below this scale, lettering and scenery are too small to be worth drawing. */
const FAR = 0.42;
const LEGIBLE = 0.95;
const CLOSEST_FIT = 1.5;
const DRAG = 6;
const REST = 160;
/** How far past the window's edges the chart is drawn, so that a step or a short drag draws nothing. */
const SPARE = 180;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function around([x, y]: Point, [width, height]: Point, margin: number): Bounds {
  const [across, down] = [width + 2 * margin, height + 2 * margin];
  return { left: x - across / 2, top: y - down / 2, width: across, height: down };
}

export function holds({ left, top, width, height }: Bounds, [x, y]: Point, margin = 0): boolean {
  const within = (at: number, length: number) => at >= -margin && at <= length + margin;
  return within(x - left, width) && within(y - top, height);
}

/** Whether `drawn` covers the view, and is not far larger. */
function serves(drawn: Bounds, { left, top, width, height }: Bounds): boolean {
  const covers = holds(drawn, [left, top]) && holds(drawn, [left + width, top + height]);
  return covers && drawn.width < 2 * (width + 2 * SPARE);
}

/** `drawn` is the part of the chart that is in view, or nearly. */
export function useCamera(bounds: Bounds, subject: Point) {
  const sheet = useRef<HTMLDivElement>(null);
  const panzoom = useRef<PanzoomObject | null>(null);
  // Until the player takes hold of it, the camera frames the chart as it grows.
  const state = useRef({ bounds, subject, held: false, pressed: [0, 0] as Point });
  Object.assign(state.current, { bounds, subject });
  const [drawn, setDrawn] = useState(around(subject, [0, 0], SPARE));

  const camera = useMemo(() => {
    const size = (): Point => [sheet.current?.clientWidth ?? 0, sheet.current?.clientHeight ?? 0];
    const look = ([x, y]: Point, scale: number) => {
      panzoom.current?.zoom(scale);
      panzoom.current?.pan(-x, -y);
    };
    const frame = (least: number) => {
      const [{ bounds, subject }, [across, down]] = [state.current, size()];
      const fit = Math.min(across / bounds.width, down / bounds.height, CLOSEST_FIT);
      const scale = Math.max(fit, least);
      const centred = (start: number, length: number, view: number, wanted: number) =>
        length <= view
          ? start + length / 2
          : Math.min(Math.max(wanted, start + view / 2), start + length - view / 2);
      const x = centred(bounds.left, bounds.width, across / scale, subject[0]);
      look([x, centred(bounds.top, bounds.height, down / scale, subject[1])], scale);
    };
    const zoom = (factor: number) => {
      state.current.held = true;
      panzoom.current?.zoom(panzoom.current.getScale() * factor);
    };
    return {
      zoom,
      whole() {
        state.current.held = true;
        frame(0);
      },
      recentre() {
        state.current.held = false;
        frame(LEGIBLE);
      },
      follow() {
        if (!panzoom.current) return;
        if (!state.current.held) return frame(LEGIBLE);
        const [{ x, y }, scale] = [panzoom.current.getPan(), panzoom.current.getScale()];
        const { subject } = state.current;
        if (apart(subject, [-x, -y]) * scale > Math.min(...size()) * 0.4) look(subject, scale);
      },
      onKeyDown(event: KeyboardEvent) {
        const [x, y] = ARROWS[event.key] ?? [0, 0];
        const step = 80 / (panzoom.current?.getScale() ?? 1);
        if (x || y) panzoom.current?.pan(x * step, y * step, { relative: true });
        else if ("+=-".includes(event.key) && !event.ctrlKey && !event.metaKey) {
          zoom(event.key === "-" ? 0.8 : 1.25);
        } else return;
        state.current.held = true;
        event.preventDefault();
      },
    };
  }, []);

  useLayoutEffect(() => {
    const [element, frame] = [sheet.current, sheet.current?.parentElement];
    if (!element || !frame) return;
    const { subject } = state.current;
    let resting = 0;
    let room: Point = [frame.clientWidth, frame.clientHeight];
    const made = Panzoom(element, {
      canvas: true,
      minScale: 0.06,
      maxScale: 3.5,
      overflow: "clip",
      startX: -subject[0],
      startY: -subject[1],
      handleStartEvent: (event) => {
        if (event instanceof PointerEvent) state.current.pressed = [event.clientX, event.clientY];
      },
      setTransform: (_, { x, y, scale }) => {
        element.style.transform = `scale(${scale}) translate(${x}px, ${y}px)`;
        const [middle, size]: [Point, Point] = [
          [-x, -y],
          [room[0] / scale, room[1] / scale],
        ];
        setDrawn((old) =>
          serves(old, around(middle, size, 0)) ? old : around(middle, size, SPARE),
        );
        // While it moves the chart is a bitmap. It is drawn afresh once it has come to rest.
        element.style.willChange = "transform";
        clearTimeout(resting);
        resting = setTimeout(() => {
          element.style.willChange = "";
          element.classList.toggle("far", scale < FAR);
        }, REST);
      },
    });
    panzoom.current = made;
    frame.addEventListener("wheel", (event) => {
      state.current.held = true;
      made.zoomWithWheel(event);
    });
    // The end of a drag is not a click on whatever lies under it.
    const endDrag = (event: MouseEvent) => {
      if (!event.detail || apart(state.current.pressed, [event.clientX, event.clientY]) < DRAG)
        return;
      state.current.held = true;
      event.stopPropagation();
    };
    frame.addEventListener("click", endDrag, true);
    // Panzoom sets its starting position in a timer of its own.
    const timer = setTimeout(camera.follow);
    const resizing = new ResizeObserver(() => {
      room = [frame.clientWidth, frame.clientHeight];
      camera.follow();
      // A larger window shows more, even if the camera has not moved.
      made.zoom(made.getScale());
    });
    resizing.observe(frame);
    return () => {
      clearTimeout(timer);
      clearTimeout(resting);
      resizing.disconnect();
      made.destroy();
    };
  }, [camera]);

  useLayoutEffect(camera.follow, [subject[0], subject[1], bounds.width, bounds.height]);
  return { sheet, drawn, ...camera };
}
