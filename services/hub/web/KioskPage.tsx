import { useBrand } from "@web/brand/useBrand";
import { eventPage, playPage } from "@web/engine/addresses";
import { Alert } from "@web/kit/Alert";
import { Button, LinkButton } from "@web/kit/Button";
import { useRehearsal } from "@web/kit/RehearsalMark";
import { Loading } from "@web/kit/Spinner";
import { signOut } from "@web/panel/staff";
import { useFresh } from "@web/panel/useFresh";
import { createApi, dataOf } from "@web/shell/api";
import {
  forgetVisitor,
  KIOSK_EXIT,
  KIOSK_PAGE,
  noteTouch,
  startKiosk,
  useKiosk,
} from "@web/shell/kiosk";
import { goHome, navigate, useFlash } from "@web/shell/router";
import { keepIdentity } from "@web/shell/session";
import { readStored, writeStored } from "@web/shell/storage";
import { useTexts, useTitle } from "@web/shell/texts";
import { TabletSmartphone } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { components, paths } from "./api.generated";
import { RecoverDialog } from "./dialogs";
import { Entrance } from "./Entrance";
import { DetailsForm } from "./entry/DetailsForm";
import { type Admission, join } from "./joining";
import { kioskTexts } from "./kioskTexts";
import { useLinkSecret } from "./linkSecret";

type Screen = components["schemas"]["KioskScreen"];

const open = (secret: string) =>
  dataOf(createApi<paths>().POST("/api/v1/hub/kiosk", { body: { secret } }));

const firstPage = ({ event, activity }: Screen) =>
  activity ? playPage(activity, event.id) : eventPage(event.id);

/** Where a kiosk link leads, and then where each visitor begins. */
export default function KioskPage() {
  const t = useTexts(kioskTexts);
  const kiosk = useKiosk();
  const secret = useLinkSecret() || kiosk?.secret || "";
  const running = secret === kiosk?.secret;
  const { data, problem, reload } = useFresh(() => open(secret), [secret]);
  // The next visitor need not wait for a venue's Wi-Fi to see the form.
  const remembered = running ? readStored<Screen>("kiosk:screen") : null;
  const screen = problem?.code === "kiosk_not_found" ? null : (data ?? remembered);
  const dressed = useBrand(screen?.event.id);
  useRehearsal(Boolean(screen?.event.rehearsal));
  useTitle(screen?.event.name);
  useLayoutEffect(() => {
    if (!secret) goHome();
    if (!running) return;
    forgetVisitor();
    history.replaceState(null, "", KIOSK_PAGE);
  }, [running]);
  useEffect(() => {
    if (running && data) writeStored("kiosk:screen", data);
  }, [running, data]);

  if (!screen && problem) {
    return (
      <Entrance heading={<h1 class="entrance-event">{t.unavailable}</h1>}>
        <div class="card paper stack">
          <Alert>{problem.detail}</Alert>
          <Button onClick={reload}>{t.retry}</Button>
          {kiosk && (
            <LinkButton variant="ghost" href={KIOSK_EXIT}>
              {t.leave}
            </LinkButton>
          )}
        </div>
      </Entrance>
    );
  }
  if (!screen || !dressed) {
    return (
      <main class="centered-page">
        <Loading />
      </main>
    );
  }
  const { event, activity } = screen;
  const heading = (
    <>
      <p class="eyebrow">{activity ? event.name : t.welcome}</p>
      <h1 class="entrance-event" dir="auto">
        {activity?.title ?? event.name}
      </h1>
      {running && <p class="entrance-lead">{t.lead}</p>}
    </>
  );
  return (
    <Entrance heading={heading}>
      {running ? (
        <Reception screen={screen} onOutdated={reload} />
      ) : (
        <Setup screen={screen} secret={secret} />
      )}
    </Entrance>
  );
}

/** A scanned link asks first, since it wipes whatever this browser knows. */
function Setup({ screen, secret }: { screen: Screen; secret: string }) {
  const t = useTexts(kioskTexts);
  function begin(): void {
    const [page = ""] = firstPage(screen).split("?");
    signOut();
    startKiosk({ secret, eventId: screen.event.id, page: screen.activity && page });
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
  return (
    <div class="card paper stack">
      <h2>{t.setup}</h2>
      <p class="muted">{t.setupAdvice}</p>
      <Button size="large" block icon={TabletSmartphone} onClick={begin}>
        {t.begin}
      </Button>
    </div>
  );
}

function Reception({ screen, onOutdated }: { screen: Screen; onOutdated(): void }) {
  const t = useTexts(kioskTexts);
  const flash = useFlash();
  const [recovering, setRecovering] = useState(false);
  const here = useRef(true);
  useEffect(
    () => () => {
      here.current = false;
    },
    [],
  );
  function admit(admission: Admission): void {
    // A reply may come after its visitor has left, and the next one is typing.
    if (!here.current) return;
    keepIdentity(admission);
    noteTouch();
    navigate(firstPage(screen));
  }
  const { event, form } = screen;
  return (
    <div class="join-card card paper stack">
      <Alert>{flash}</Alert>
      <DetailsForm
        form={form}
        initialName=""
        onSubmit={(answers, name) => join({ code: event.code, event }, name, answers).then(admit)}
        onOutdated={onOutdated}
      />
      <Button variant="ghost" size="small" onClick={() => setRecovering(true)}>
        {t.personalCode}
      </Button>
      {recovering && (
        <RecoverDialog
          personal
          initialCode={event.code}
          onEnter={admit}
          onClose={() => setRecovering(false)}
        />
      )}
    </div>
  );
}
