import { useEffect, useState } from "preact/hooks";
import { JoinCode, joinAddress } from "../kit/Join";
import { useTexts } from "../shell/texts";
import { insist } from "./calls";
import { texts } from "./texts";
import "./Invitation.css";

/** A link as hub writes it, at the address that phones can reach. Waits for hub if it is away. */
export function useHubLink(path: string): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const leaving = new AbortController();
    const patience = { signal: leaving.signal, onTrouble() {} };
    insist<{ url: string }>({ game: "hub", path, token: null }, patience).then(
      (link) => setUrl(link.url),
      () => setUrl(undefined),
    );
    return () => leaving.abort();
  }, [path]);
  return url;
}

/** A stage's big QR, with the code for those who would rather type. `path` is hub's for the link. */
export function Invitation({ path, code }: { path: string; code: string }) {
  const t = useTexts(texts);
  const url = useHubLink(path);
  return (
    <div class="stage-invitation paper pop">
      {url && (
        <>
          <h2>{t.scan}</h2>
          <img class="join-qr" src={`/api/v1/hub${path}/qr.svg`} alt={t.qr} />
        </>
      )}
      <p class="muted">
        {t.goTo} <b>{joinAddress(url ?? location.origin)}</b>
      </p>
      <JoinCode code={code} />
    </div>
  );
}
