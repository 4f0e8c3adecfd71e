/** Problems as `realm check` words them. */

import { type Problem, usePreview } from "./server";

export function Problems({ problems, total }: { problems: Problem[]; total: number }) {
  const { say } = usePreview();
  return (
    <ul class="problems">
      {problems.map(({ severity, file, line, column, message, source }) => (
        <li data-severity={severity}>
          <p>
            <b>{say(`severity_${severity}`)}</b> <code>{`${file}:${line}:${column}`}</code>
          </p>
          <p>{message.split(/`([^`]*)`/).map((part, n) => (n % 2 ? <code>{part}</code> : part))}</p>
          {source.join("").trim() && <SourceLine line={line} source={source} />}
        </li>
      ))}
      {total > problems.length && <li>{say("more_problems", total - problems.length)}</li>}
    </ul>
  );
}

/** It marks the string or the word that starts at the column. */
function SourceLine({ line, source: [before, rest] }: Pick<Problem, "line" | "source">) {
  const [marked = ""] = rest.match(/^(?:"[^"]*"?|[\p{L}\p{N}_-]+|.)/u) ?? [];
  return (
    <pre>
      <span class="line-number">{line}</span>
      <span>
        {before}
        <mark>{marked || " "}</mark>
        {rest.slice(marked.length)}
      </span>
    </pre>
  );
}
