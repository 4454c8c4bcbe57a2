/**
 * The ranking's settings while they are edited.
 *
 * Nothing is saved unasked, since a half-typed weight would reorder a live stage. The draft stays
 * in this browser meanwhile, and the server checks it after each pause by working the example.
 */

import { type Errors, errorsUnder } from "@web/panel/form/schema";
import { asProblem, fieldErrors, type Problem } from "@web/shell/problem";
import { useAction } from "@web/shell/requests";
import { readStored, writeStored } from "@web/shell/storage";
import { useEffect, useRef, useState } from "preact/hooks";
import type { History, Saved, Settings } from "../../shapes";
import { useDesk } from "../desk";

const PAUSE_MS = 400;

const errorsOf = (problem: Problem) => errorsUnder(fieldErrors(problem), "settings");

export function useDraft(opened: Saved, onSaved: () => void) {
  const { event, staff, calls, changed } = useDesk();
  const key = `ranking-draft:${staff.member.id}:${event.id}`;
  const [saved, setSaved] = useState(opened);
  const [draft, setDraft] = useState(() => readStored<Saved>(key));
  const [edition, setEdition] = useState(0);
  const [errors, setErrors] = useState<Errors>({});
  const [example, setExample] = useState<{ history?: History; problem?: Problem }>({});
  const [conflict, setConflict] = useState(false);
  const latest = useRef(draft);
  const { settings, version } = draft ?? saved;

  function keep(next: Saved | null): void {
    latest.current = next;
    writeStored(key, next);
    setDraft(next);
  }

  useEffect(() => {
    let current = true;
    const check = async () => {
      try {
        const history = await calls.example(settings);
        if (!current) return;
        setErrors({});
        setExample({ history });
      } catch (error) {
        if (!current) return;
        const problem = asProblem(error);
        setErrors(errorsOf(problem));
        setExample(({ history }) => ({ history, problem }));
      }
    };
    const timer = setTimeout(check, draft ? PAUSE_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [settings]);

  const saving = useAction(async (overwrite: boolean) => {
    setConflict(false);
    try {
      const now = await calls.save(settings, overwrite ? null : version);
      const since = latest.current?.settings;
      setSaved(now);
      keep(since && since !== settings ? { version: now.version, settings: since } : null);
      changed();
      onSaved();
    } catch (error) {
      const problem = asProblem(error);
      if (problem.code === "edit_conflict") setConflict(true);
      else if (Object.keys(errorsOf(problem)).length) setErrors(errorsOf(problem));
      else throw problem;
    }
  });

  const discarding = useAction(async () => {
    setConflict(false);
    setSaved(await calls.settings());
    keep(null);
    setEdition(edition + 1);
  });

  return {
    ...{ settings, errors, example, edition, conflict },
    edited: draft !== null,
    busy: saving.busy,
    problem: saving.problem ?? discarding.problem,
    edit: (next: Settings) => keep({ version, settings: next }),
    save: saving.run,
    discard: discarding.run,
    postpone: () => setConflict(false),
  };
}
