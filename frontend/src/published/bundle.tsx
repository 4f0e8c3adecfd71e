/** Opening a friend's bundle. */

import { Sheet } from "../screens/dialog";
import { say } from "./settings";
import { FilePicker, ProblemList, useUpload } from "./upload";
import type { Visit } from "./visit";

export function BundleSheet({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { upload, working, found } = useUpload(visit, "bundle");
  const pick = async (file: File) => (await upload(file)) && onClose();
  return (
    <Sheet title={say("bundle")} close={say("close")} onClose={onClose}>
      <p>{say("bundle_about")}</p>
      <FilePicker label={say("bundle_file")} disabled={working} onPick={pick} />
      <p role="status">{working && say("working")}</p>
      {found && <ProblemList found={found} heading={say("bad_bundle")} />}
    </Sheet>
  );
}
