/** The story's graph. The engine gives each box its column and row. */

import { useState } from "preact/hooks";
import { usePage, usePreview } from "./server";

interface Node {
  key: string;
  kind: string;
  id: string;
  name: string;
  opens: string;
  reached: boolean;
  column: number;
  row: number;
}
interface Link {
  source: string;
  target: string;
  how: "leads" | "sets" | "clears" | "tests";
  phrase: string;
  choices: string;
}
interface Page {
  parts: [key: string, name: string][];
  nodes: Node[];
  links: Link[];
}

const [WIDTH, HEIGHT, COLUMN, ROW, MARGIN] = [196, 66, 310, 92, 28];
const LONGEST_LABEL = 16;
/** No more labels fit beside a box. */
const MOST_LABELS = 4;
const corner = (node: Node) => ({ x: MARGIN + node.column * COLUMN, y: MARGIN + node.row * ROW });

export function Graph({ openScene }: { openScene(id: string): void }) {
  const { say } = usePreview();
  const [around, setAround] = useState("");
  const [lit, setLit] = useState("");
  const { parts = [], nodes, links = [], error } = usePage<Page>({ graph: around });
  const corners = (nodes ?? []).map(corner);
  const size = {
    width: Math.max(0, ...corners.map(({ x }) => x + WIDTH + 3 * MARGIN)),
    height: Math.max(0, ...corners.map(({ y }) => y + ROW + MARGIN)),
  };
  return (
    <div class="story-graph">
      <div class="graph-head">
        <label>
          {say("around")}{" "}
          <select value={around} onChange={(event) => setAround(event.currentTarget.value)}>
            <option value="">{say("whole_story")}</option>
            {parts.map(([key, name]) => (
              <option key={key} value={key}>{`${name} (${key})`}</option>
            ))}
          </select>
        </label>
        <ul class="legend">
          {["leads", "tests", "clears"].map((how) => (
            <li key={how} data-how={how}>
              {say(`key_${how}`)}
            </li>
          ))}
        </ul>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section class="scroll paper" aria-label={say("graph")} tabIndex={0}>
        {(error || nodes?.length === 0) && <p class="empty">{error ?? say("no_story")}</p>}
        <div class="canvas" style={{ width: `${size.width}px`, height: `${size.height}px` }}>
          <svg {...size} aria-hidden="true">
            <marker
              id="tip"
              refX="7"
              refY="4"
              markerWidth="8"
              markerHeight="8"
              orient="auto"
              markerUnits="userSpaceOnUse"
            >
              <polygon points="0,0 8,4 0,8" />
            </marker>
            <Arrows nodes={nodes ?? []} links={links} lit={lit} />
          </svg>
          <ul>
            {nodes?.map((node) => (
              <li
                key={node.key}
                data-kind={node.kind}
                data-lost={!node.reached || undefined}
                style={{
                  left: `${corner(node).x}px`,
                  top: `${corner(node).y}px`,
                  width: `${WIDTH}px`,
                  height: `${HEIGHT}px`,
                }}
                onPointerEnter={() => setLit(node.key)}
                onPointerLeave={() => setLit("")}
                onFocusIn={() => setLit(node.key)}
                onFocusOut={() => setLit("")}
              >
                <Box node={node} links={links} openScene={openScene} />
              </li>
            ))}
          </ul>
        </div>
      </section>
    </div>
  );
}

function Box(props: { node: Node; links: Link[]; openScene(id: string): void }) {
  const { say } = usePreview();
  const { key, kind, id, name, opens, reached } = props.node;
  const spoken = props.links
    .filter((link) => link.source === key)
    .map((link) => `${say(`key_${link.how === "sets" ? "leads" : link.how}`)} ${link.target}`);
  const words = (
    <>
      <b>{name || id}</b> <small>{name ? `${kind} ${id}` : kind}</small>{" "}
      <small class="opens">{reached ? opens : say("never")}</small>
    </>
  );
  const title = [name || id, opens].filter(Boolean).join(": ");
  return (
    <>
      {kind === "scene" ? (
        <button type="button" title={title} data-node={key} onClick={() => props.openScene(id)}>
          {words}
        </button>
      ) : (
        <div title={title}>{words}</div>
      )}
      <span class="unseen">{spoken.join("; ")}</span>
    </>
  );
}

function Arrows({ nodes, links, lit }: { nodes: Node[]; links: Link[]; lit: string }) {
  const at = new Map(nodes.map((node) => [node.key, corner(node)]));
  const arriving = new Map<string, Link[]>();
  for (const link of links) arriving.set(link.target, [...(arriving.get(link.target) ?? []), link]);
  return (
    <>
      {links.map((link) => {
        const [from, to] = [at.get(link.source), at.get(link.target)];
        if (!from || !to) return null;
        const others = arriving.get(link.target) ?? [];
        const end = to.y + (HEIGHT * (others.indexOf(link) + 1)) / (others.length + 1);
        const start = { x: from.x + WIDTH, y: from.y + HEIGHT / 2 };
        const back = to.x < start.x;
        const beside = to.x === from.x && to.y !== from.y;
        const line = beside
          ? sideways(start, to)
          : back
            ? backwards(start, to, end)
            : forwards(start, to.x, end);
        const crowded = others.length > MOST_LABELS && lit !== link.source;
        const label = link.how === "tests" || back || crowded ? "" : link.choices;
        // A counter that half the story moves would bury the rest.
        const rest = crowded && link.how === "sets" ? "faint" : "";
        const touched = [link.source, link.target].includes(lit);
        return (
          <g data-how={link.how} class={lit ? (touched ? "lit" : "faint") : rest}>
            <path d={line}>
              <title>{link.phrase}</title>
            </path>
            <text x={to.x - 12} y={end - 5}>
              {label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label}
            </text>
          </g>
        );
      })}
    </>
  );
}

type Point = { x: number; y: number };

function forwards({ x, y }: Point, toX: number, toY: number): string {
  return `M${x} ${y}C${x + 50} ${y} ${toX - 80} ${toY} ${toX} ${toY}`;
}

/** Within one column: up by the wider curve and down by the narrower, so that the two stay apart. */
function sideways({ x, y }: Point, to: Point): string {
  const [side, bow] = to.y < y ? [1, 60] : [-1, 30];
  const [from, end] = [y + 12 * side, to.y + HEIGHT / 2 + 12 * side];
  return `M${x} ${from}C${x + bow} ${from} ${x + bow} ${end} ${x} ${end}`;
}

/** It returns along the gap beside its own row, so that it crosses no box. */
function backwards({ x, y }: Point, to: Point, end: number): string {
  const gap = y + (to.y + HEIGHT < y ? -ROW : ROW) / 2;
  const turn = `C${x + 26} ${y} ${x + 26} ${gap} ${x - 6} ${gap}`;
  return `M${x} ${y}${turn}H${to.x + 6}C${to.x - 34} ${gap} ${to.x - 34} ${end} ${to.x} ${end}`;
}
