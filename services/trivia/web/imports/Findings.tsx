/** What a file will import and what it will not, a page at a time. */

import { Alert } from "@web/kit/Alert";
import { Tabs } from "@web/kit/Tabs";
import { Pager } from "@web/questions/editing/Pager";
import type { Question } from "@web/questions/editing/question";
import { Summary } from "@web/questions/editing/Summary";
import { useTexts } from "@web/shell/texts";
import { CircleAlert, Info } from "lucide-preact";
import { useState } from "preact/hooks";
import { illustrated } from "./attachments";
import type { Preview, Ready } from "./files";
import { texts } from "./texts";

const PAGE = 50;
const TABS = ["ready", "noted", "skipped"] as const;

interface FindingsProps {
  preview: Preview;
  unticked: ReadonlySet<Ready>;
  onChange(unticked: ReadonlySet<Ready>): void;
}

export function Findings({ preview, unticked, onChange }: FindingsProps) {
  const { questions: ready, skipped } = preview;
  const t = useTexts(texts);
  const lists = { ready, noted: ready.filter(({ notes }) => notes.length), skipped };
  const [tab, setTab] = useState<keyof typeof lists>(skipped.length ? "skipped" : "ready");
  const [offset, setOffset] = useState(0);
  const page = <T,>(list: T[]) => list.slice(offset, offset + PAGE);

  function toggle(one: Ready): void {
    const next = new Set(unticked);
    if (!next.delete(one)) next.add(one);
    onChange(next);
  }

  return (
    <>
      <Alert tone={ready.length ? "info" : "wrong"}>
        {skipped.length > 0 && t.someSkipped(skipped.length, skipped.length + ready.length)}
      </Alert>
      <Tabs
        label={t.findings}
        tabs={TABS.filter((value) => lists[value].length).map((value) => ({
          value,
          label: t[value](lists[value].length),
        }))}
        value={tab}
        onChange={(next) => {
          setTab(next);
          setOffset(0);
        }}
      >
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <ul key={`${tab} ${offset}`} class="trivia-import-list" tabIndex={0}>
          {tab === "skipped"
            ? page(skipped).map(({ reason, text }, at) => (
                <li key={at} class="trivia-import-skipped">
                  <CircleAlert aria-hidden />
                  <p>
                    <b>{reason}</b>
                    <small class="muted truncate" dir="auto">
                      {text}
                    </small>
                  </p>
                </li>
              ))
            : page(lists[tab]).map((one, at) => (
                <Row key={at} ready={one} ticked={!unticked.has(one)} onToggle={toggle} />
              ))}
        </ul>
        <Pager offset={offset} size={PAGE} total={lists[tab].length} onChange={setOffset} />
      </Tabs>
    </>
  );
}

function Row(props: { ready: Ready; ticked: boolean; onToggle(one: Ready): void }) {
  const { ready, ticked, onToggle } = props;
  return (
    <li>
      <label>
        <input type="checkbox" checked={ticked} onChange={() => onToggle(ready)} />
        <Summary question={illustrated(ready) as Question} />
        <small class="muted numeric">{ready.place}</small>
      </label>
      {ready.notes.map(({ code, detail }) => (
        <small key={code} class="trivia-import-note">
          <Info aria-hidden /> {detail}
        </small>
      ))}
    </li>
  );
}
