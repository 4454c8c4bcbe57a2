import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { useAction } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { type Access, type Command, sendCommand } from "../room";
import { texts } from "./texts";

/** A command that cannot be undone. */
export interface Drastic {
  verb: string;
  warning: string;
  command: Command;
}

export function Confirm(props: Drastic & { access: Access; onCancel(): void; onDone(): void }) {
  const t = useTexts(texts);
  const { run, busy, problem } = useAction(() =>
    sendCommand(props.access, props.command).then(props.onDone),
  );
  const actions = (
    <>
      <Button variant="secondary" onClick={props.onCancel}>
        {t.cancel}
      </Button>
      <Button variant="danger" busy={busy} onClick={() => run()}>
        {props.verb}
      </Button>
    </>
  );
  return (
    <Dialog title={props.verb} onClose={props.onCancel} actions={actions}>
      <p>{props.warning}</p>
      <Alert>{problem?.detail}</Alert>
    </Dialog>
  );
}
