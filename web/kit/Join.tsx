import { defineTexts, useTexts } from "../shell/texts";
import "./Join.css";

const texts = defineTexts({ es: { qr: "QR para entrar" }, en: { qr: "QR to join" } });

/** Sized by the surrounding font. The gap in the middle is style, so a copy has no space in it. */
export function JoinCode({ code }: { code: string }) {
  return (
    <span class="join-code" data-testid="code" translate={false}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </span>
  );
}

/** As wide as `--qr-size`. */
export function JoinQr({ code }: { code: string }) {
  const t = useTexts(texts);
  return (
    <img class="join-qr" src={`/api/v1/hub/codes/${encodeURIComponent(code)}/qr.svg`} alt={t.qr} />
  );
}

/** What to read out from a short link: the host, where the code is typed. */
export const joinAddress = (url: string) => url.replace(/^https?:\/\//, "").replace(/\/.*/, "");
