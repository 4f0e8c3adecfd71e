/** The map. One click on a place shows the way there and its risk, and another takes it. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { usePointedCommand } from "../actions/pointing";
import { Words } from "../blocks/text";
import { sending, useGame } from "../game";
import { CHROME, Icon, Picture } from "../icons/icon";
import { useKeys } from "../keys";
import { type Clearing, cardsIn, type Exit, type MapBlock, type Point } from "../page";
import type { Route } from "../transport/protocol";
import { type Bounds, holds, useCamera } from "./camera";
import { along, move, RADIUS, scaled } from "./geometry";
import { Land } from "./land";
import { ClearingView, describe, ExitView, MarkViews, signpost } from "./places";
import { Roads, Way } from "./roads";
import { survey } from "./survey";

interface Plan {
  map: MapBlock;
  target: Clearing | Exit;
  at: Point;
  about: string;
  route: Omit<Route, "place">;
}

function boundsOf(map: MapBlock, margin: number): Bounds {
  const [xs = [], ys = []] = [0, 1].map((axis) =>
    map.regions.map((r) => scaled(r.centre)[axis] ?? 0),
  );
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    left,
    top,
    width: Math.max(...xs) + margin - left,
    height: Math.max(...ys) + margin - top,
  };
}

/** Every shape costs the browser time at each click, even out of view, so those are left out. */
function usePartOf(map: MapBlock, drawn: Bounds): MapBlock {
  const regions = useMemo(
    () => map.regions.filter(({ centre }) => holds(drawn, scaled(centre), 1.1 * RADIUS)),
    [map.regions, drawn],
  );
  const [paths, exits] = useMemo(() => {
    const passes = ({ run }: { run: Point[] }) =>
      along(run.map(scaled), RADIUS).some((at) => holds(drawn, at, 2.7 * RADIUS));
    return [map.paths.filter(passes), map.exits.filter(passes)] as const;
  }, [map.paths, map.exits, drawn]);
  return useMemo(() => {
    const ids = new Set(regions.map(({ id }) => id));
    const clearings = map.clearings.filter(({ region }) => ids.has(region));
    return { ...map, regions, clearings, paths, exits };
  }, [map, regions, paths, exits]);
}

/** With `whole`, it draws back to show all the land. */
export function Chart({ map, whole = false }: { map: MapBlock; whole?: boolean }) {
  const game = useGame();
  const { word } = game;
  const [planned, setPlan] = useState<Plan | null>(null);
  const plan = planned?.map === map ? planned : null;
  const clearing = (id: string) => map.clearings.find((each) => each.id === id);
  const where = (id: string) => scaled(clearing(id)?.position ?? [0, 0]);
  const camera = useCamera(boundsOf(map, 1.25 * RADIUS), where(map.focus ?? map.here));
  useEffect(() => {
    if (!whole) return;
    camera.whole();
    return camera.recentre;
  }, [whole]);
  useKeys((key) => {
    if (key === "Escape") setPlan(null);
    return false;
  });

  async function choose(target: Clearing | Exit) {
    if (plan?.target === target) {
      if (plan.route.command && !plan.route.closed) game.send(plan.route.command);
      return;
    }
    const isExit = "edge" in target;
    const place = clearing(isExit ? target.clearing : target.id);
    if (!place) return;
    const step = isExit && game.actions.get(target.moves[0] ?? "");
    const route = step
      ? { ...step, path: [] }
      : await game.transport.route(place.id).catch(game.fail);
    const at = isExit ? signpost(target).at : where(place.id);
    if (route) setPlan({ map, target, at, route, about: step ? word("exit") : describe(place) });
  }
  // The layers are drawn once for each reply, and must still call the newest `choose`.
  const pick = useRef(choose);
  pick.current = choose;

  const part = usePartOf(map, camera.drawn);
  const [under, over] = useMemo(() => {
    const surveys = survey(part);
    const regions = new Map(part.regions.map((region) => [region.id, region]));
    return [
      <>
        <Land map={map} surveys={surveys} />
        <Roads map={part} />
      </>,
      <>
        {part.exits.map((exit) => (
          <ExitView
            key={`${exit.clearing} ${exit.edge}`}
            exit={exit}
            name={[word("exit"), exit.clearing, exit.edge, exit.glimpse].filter(Boolean).join(", ")}
            onPick={() => pick.current(exit)}
          />
        ))}
        {part.clearings.map((each) => (
          <ClearingView
            key={each.id}
            clearing={each}
            home={each.region === 0}
            onPick={() => pick.current(each)}
          />
        ))}
        {part.clearings
          .filter((each) => each.marks.length)
          .map(({ id, marks, region }) => (
            <g key={id} transform={move(scaled(regions.get(region)?.centre ?? [0, 0]))}>
              <MarkViews marks={marks} perches={surveys.get(region)?.perches.get(id) ?? []} />
            </g>
          ))}
      </>,
    ];
  }, [part]);

  const { left, top, width, height } = boundsOf(map, 3 * RADIUS);
  const hereRadius = clearing(map.here)?.region === 0 ? 40 : 19.5;
  return (
    <section class="chart" aria-label={word("panel_map")} onKeyDown={camera.onKeyDown}>
      <div class="rose">
        <Icon name={CHROME.compass} />
      </div>
      <div class="chart-window">
        <div class="chart-sheet" ref={camera.sheet}>
          {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would be a tooltip everywhere */}
          <svg
            viewBox={`${left} ${top} ${width} ${height}`}
            width={width}
            height={height}
            style={{ marginLeft: `${left}px`, marginTop: `${top}px` }}
          >
            {under}
            {plan && (
              <Way
                map={map}
                through={[map.here, ...plan.route.path.filter((id) => id !== map.here)]}
              />
            )}
            <circle class="here" r={hereRadius} transform={move(where(map.here))} />
            {over}
            {plan && <circle class="aim" r="23" transform={move(plan.at)} />}
            <Pointed map={map} />
          </svg>
        </div>
      </div>

      <div class="unseen">
        {map.spoken.map(({ text }) => (
          <p>{text}</p>
        ))}
      </div>
      <Weather />
      <div class="chart-tools">
        <button
          type="button"
          aria-label={word("zoom_in")}
          title={word("zoom_in")}
          onClick={() => camera.zoom(1.3)}
        >
          +
        </button>
        <button
          type="button"
          aria-label={word("zoom_out")}
          title={word("zoom_out")}
          onClick={() => camera.zoom(1 / 1.3)}
        >
          −
        </button>
        <button
          type="button"
          aria-label={word("whole_map")}
          title={word("whole_map")}
          onClick={camera.whole}
        >
          <Icon name={CHROME.whole} />
        </button>
        <button
          type="button"
          aria-label={word("find_hero")}
          title={word("find_hero")}
          onClick={camera.recentre}
        >
          <Icon name={CHROME.here} />
        </button>
      </div>
      <div class="plan-slot" role="status">
        {plan && <PlanView plan={plan} onClose={() => setPlan(null)} />}
      </div>
      {!plan && <p class="chart-key">{map.caption.text || word("map_key")}</p>}
    </section>
  );
}

function Weather() {
  const [card] = cardsIn(useGame().reply.panels.weather ?? []);
  if (!card) return null;
  return (
    <div class="weather">
      <Picture entry={card.entry} />
      <p>
        <b>{card.name.text}</b>
        <br />
        {card.rules.map((rule) => rule.text).join(" ")}
      </p>
    </div>
  );
}

function PlanView({ plan: { about, route }, onClose }: { plan: Plan; onClose(): void }) {
  const game = useGame();
  return (
    <div class="plan paper">
      <p>
        <b>{about}</b>
        <br />
        <Words text={route.closed ?? route.detail} />
      </p>
      {route.command && (
        <button
          type="button"
          class="button primary"
          {...sending(game, route.command, route.closed !== null)}
        >
          {route.label}
        </button>
      )}
      <button type="button" class="button" onClick={onClose}>
        {game.word("close")}
      </button>
    </div>
  );
}

/** Rings the place that the action under the pointer leads to. */
function Pointed({ map }: { map: MapBlock }) {
  const command = usePointedCommand();
  const exit = map.exits.find(({ moves }) => moves.includes(command));
  const named = command.split(" ")[1];
  const place = map.clearings.find(({ id, moves }) => moves.includes(command) || id === named);
  const at = exit ? signpost(exit).at : place && scaled(place.position);
  return at ? <circle class="aim" r="23" transform={move(at)} /> : null;
}
