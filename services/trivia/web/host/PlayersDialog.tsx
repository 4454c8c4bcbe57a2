import { Alert } from "@web/kit/Alert";
import { Button } from "@web/kit/Button";
import { Dialog } from "@web/kit/Dialog";
import { Field } from "@web/kit/Field";
import { Avatar } from "@web/kit/marks";
import { Loading } from "@web/kit/Spinner";
import { useLoad } from "@web/shell/requests";
import { useTexts } from "@web/shell/texts";
import { useState } from "preact/hooks";
import { readSeats, type Seat } from "../room";
import type { RoomView } from "../stage/view";
import { words } from "../words";
import { Confirm } from "./Confirm";
import { order } from "./moves";
import { LateJoining } from "./Rules";
import { texts } from "./texts";

const LISTED = 30;

export function PlayersDialog({ view, onClose }: { view: RoomView; onClose(): void }) {
  const t = useTexts(texts);
  const w = useTexts(words);
  const [search, setSearch] = useState("");
  const [leaving, setLeaving] = useState<Seat | null>(null);
  const { data, problem } = useLoad(() => readSeats(view.access, search.trim(), LISTED), [search]);
  if (leaving) {
    return (
      <Confirm
        access={view.access}
        verb={t.remove}
        warning={t.removeWarning(leaving.name)}
        command={{ type: "remove", participant_id: leaving.participant_id }}
        onCancel={() => setLeaving(null)}
        onDone={onClose}
      />
    );
  }
  return (
    <Dialog title={t.players} onClose={onClose}>
      {view.frame.question !== null && (
        <LateJoining
          rules={view.frame.rules}
          choose={(change) => order(view, { type: "adjust", ...change })}
        />
      )}
      <Field type="search" label={t.search} value={search} onChange={setSearch} />
      <Alert>{problem?.detail}</Alert>
      {!data && !problem && <Loading />}
      {data?.seats.length === 0 && <p class="muted">{t.noMatch}</p>}
      <ul class="trivia-picks">
        {data?.seats.map((seat) => (
          <li key={seat.participant_id} class="row">
            <Avatar id={seat.participant_id} name={seat.name} />
            <p>
              <bdi>{seat.name}</bdi> {!seat.connected && <span class="muted">({w.offline})</span>}
            </p>
            <Button
              variant="secondary"
              size="small"
              aria-label={`${t.remove}: ${seat.name}`}
              onClick={() => setLeaving(seat)}
            >
              {t.remove}
            </Button>
          </li>
        ))}
      </ul>
      {data?.seats.length === LISTED && <p class="muted">{t.searchForMore}</p>}
    </Dialog>
  );
}
