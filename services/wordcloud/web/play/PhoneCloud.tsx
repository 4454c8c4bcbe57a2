import { BrandLogo } from "@web/brand/BrandLogo";
import { Alert } from "@web/kit/Alert";
import { useChannel } from "@web/live/useChannel";
import { useLanguage, useTexts } from "@web/shell/texts";
import { Check, Hourglass } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import type { CloudProps } from "../cloud/Cloud";
import { LazyCloud } from "../cloud/LazyCloud";
import { sampleCloud } from "../sample";
import { texts } from "../texts";
import { channelOf, type Frame, type GameProps, type Look, type View } from "../view";
import { useOwnWords } from "./useOwnWords";

export function PhoneCloud(props: GameProps) {
  return props.preview ? <Sample view={props.play.view} /> : <Live {...props} />;
}

function Live({ play: { view }, activityId, token, refresh }: GameProps) {
  const { frames, fatal } = useChannel<Frame>(channelOf(activityId), token);
  const wasReset = (frames.look?.reset_at ?? 0) > view.started_at;
  useEffect(() => {
    if (wasReset) refresh();
  }, [wasReset, frames.look?.reset_at]);
  const cloud = useOwnWords(frames.cloud, view.mine, activityId, token);
  if (fatal) return <Alert>{fatal.detail}</Alert>;
  return <Shown view={view} look={frames.look ?? view.look} cloud={cloud} />;
}

function Sample({ view }: { view: View }) {
  const language = useLanguage();
  const cloud = useMemo(
    () => sampleCloud(language, view.look, view.choices, view.mine),
    [language, view],
  );
  return <Shown view={view} look={view.look} cloud={cloud} />;
}

function Shown({ view, look, cloud }: { view: View; look: Look; cloud?: CloudProps["cloud"] }) {
  const t = useTexts(texts);
  const inCloud = (id: string) => cloud?.words.some((w) => w.id === id || w.also.includes(id));
  return (
    <div class="cloud-phone">
      <div class="cloud-phone-box">
        <LazyCloud cloud={cloud} look={look} mine={view.mine.map(({ id }) => id)} />
      </div>
      <BrandLogo place="under_chart" />
      {view.mine.length > 0 && (
        <ul class="cloud-mine" aria-label={t.mine}>
          {view.mine.map(({ id, text, held }) => {
            const waits = held && !inCloud(id);
            return (
              <li key={id} class="pop">
                {waits ? <Hourglass aria-hidden /> : <Check aria-hidden />}
                <span>
                  <bdi>{text}</bdi>
                  {waits && <span class="muted">{` · ${t.held}`}</span>}
                </span>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
