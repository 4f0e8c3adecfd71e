import { Icon } from "../icons/icon";
import { usePreview } from "./server";

export function Search({ value, set }: { value: string; set(value: string): void }) {
  const { say } = usePreview();
  return (
    <label class="search">
      <Icon name="magnifying-glass" />
      <span class="unseen">{say("search")}</span>
      <input
        type="search"
        placeholder={say("search")}
        maxLength={200}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}
