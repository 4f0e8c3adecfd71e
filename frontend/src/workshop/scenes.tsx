/** A scene as it is written, and the state to play it with. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Search } from "./search";
import { ask, usePage, usePreview } from "./server";

interface Field {
  name: string;
  label: string;
  form: "box" | "number" | "list";
  value: string;
  options: [value: string, label: string][];
  tests: string[];
}
interface Scene {
  id: string;
  name: string;
  place: string;
  phrases: string[];
  lines: { phrases: string[]; paragraphs: string[] }[];
  choices: { word: string; text: string; phrases: string[] }[];
  fields: Field[];
  unsettable: string[];
}
/** What the author has set, by scene and field. */
export type Forms = Record<string, Record<string, string>>;

interface Props {
  id: string;
  forms: Forms;
  done(): void;
}

export function Scenes({ choose, ...props }: Props & { choose(id: string): void }) {
  const { say } = usePreview();
  const [search, setSearch] = useState("");
  const { scenes, error } = usePage<{ scenes: { id: string; name: string }[] }>({ scenes: search });
  const id = props.id || scenes?.[0]?.id;
  // Whatever opened the scene from another section is gone, and the focus with it.
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) box.current?.focus();
  }, []);
  return (
    <div class="bench">
      <div class="finder">
        <Search value={search} set={setSearch} />
        <ul class="picks" aria-label={say("scenes")}>
          {scenes?.map((scene) => (
            <li key={scene.id}>
              <button
                type="button"
                data-scene={scene.id}
                aria-pressed={scene.id === id}
                onClick={() => choose(scene.id)}
              >
                <span>{scene.name}</span> <small>{scene.id}</small>
              </button>
            </li>
          ))}
        </ul>
        {search && scenes?.length === 0 && <p class="empty">{say("nothing")}</p>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section ref={box} class="scroll table-top" aria-label={say("scenes")} tabIndex={0}>
        {id ? (
          <Written key={id} {...props} id={id} />
        ) : (
          <p class="empty">{error ?? (scenes && !search && say("no_scenes"))}</p>
        )}
      </section>
    </div>
  );
}

function Phrases({ phrases }: { phrases: string[] }) {
  if (!phrases.length) return null;
  return (
    <span class="phrases">
      {phrases.map((phrase) => (
        <code>{phrase}</code>
      ))}
    </span>
  );
}

function Written(props: Props) {
  const { say } = usePreview();
  const page = usePage<Scene>({ scene: props.id });
  if (!page.id) return <p class="empty">{page.error}</p>;
  const scene = page as Scene;
  return (
    <div class="staging">
      <div class="script paper">
        <h3>{scene.name}</h3>
        <p class="source">
          <code>{`scene.${scene.id}`}</code> <code>{scene.place}</code>
        </p>
        <Phrases phrases={scene.phrases} />
        {scene.lines.map((line) => (
          <div class={`line ${line.phrases.length ? "tested" : ""}`}>
            <Phrases phrases={line.phrases} />
            {line.paragraphs.map((text) => (
              <p>{text}</p>
            ))}
          </div>
        ))}
        <ul aria-label={say("choices")}>
          {scene.choices.map(({ word, text, phrases }) => (
            <li key={word}>
              <b>{text}</b> <small>{word}</small>
              <Phrases phrases={phrases} />
            </li>
          ))}
        </ul>
      </div>
      <Stage {...props} scene={scene} />
    </div>
  );
}

function Stage({ scene, forms, done }: Props & { scene: Scene }) {
  const { say } = usePreview();
  const [set, setSet] = useState(Object.hasOwn(forms, scene.id) ? forms[scene.id] : {});
  const [[busy, error], setSent] = useState<[boolean, string?]>([false]);
  const valueIn = (field: Field) => set?.[field.name] ?? field.value;
  const change = (name: string, value: string) => {
    forms[scene.id] = { ...set, [name]: value };
    setSet(forms[scene.id]);
  };
  const jump = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setSent([true]);
    const state = Object.fromEntries(scene.fields.map((field) => [field.name, valueIn(field)]));
    const answer = await ask({ jump: scene.id, state }, say("offline"));
    setSent([false, answer.error]);
    if (!answer.error) done();
  };
  return (
    <form class="stage-form paper" onSubmit={jump}>
      <h3>{say("state")}</h3>
      {scene.fields.map((field) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: Control is one
        <label key={field.name}>
          <span>
            {field.label}
            <Phrases phrases={field.tests} />
          </span>
          <Control field={field} value={valueIn(field)} set={(to) => change(field.name, to)} />
        </label>
      ))}
      {scene.unsettable.length > 0 && (
        <p class="note">{say("unsettable", scene.unsettable.join(", "))}</p>
      )}
      {error && (
        <p class="remark refusal" role="alert">
          {error}
        </p>
      )}
      <button type="submit" class="button primary" data-preview="jump" aria-busy={busy}>
        {say("jump")}
      </button>
      <p class="note">{say("jump_note")}</p>
    </form>
  );
}

function Control({ field, value, set }: { field: Field; value: string; set(to: string): void }) {
  const { say } = usePreview();
  const { name, form, options } = field;
  if (form === "box")
    return (
      <input
        type="checkbox"
        name={name}
        checked={!!value}
        onChange={() => set(value ? "" : "on")}
      />
    );
  if (form === "number")
    return (
      <input
        type="number"
        name={name}
        placeholder={say("as_usual")}
        defaultValue={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    );
  return (
    <select name={name} value={value} onChange={(event) => set(event.currentTarget.value)}>
      {name !== "hero" && <option value="">{say("as_usual")}</option>}
      {options.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}
