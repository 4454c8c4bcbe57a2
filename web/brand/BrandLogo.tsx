import { useLayoutEffect, useState } from "preact/hooks";
import { observable, useObservable } from "../shell/observable";
import { useWorn } from "./brand";
import { logosOf, type Place, type PlacedLogo, TOP } from "./logos";
import { phoneSized } from "./media";
import "./BrandLogo.css";

const charts = observable(0);

/** The client's logos for one place, or nothing. With no chart on screen, its logo goes below. */
export function BrandLogo({ place }: { place: Place }) {
  const chartless = useObservable(charts) === 0;
  useLayoutEffect(() => {
    if (place !== "under_chart") return;
    charts.set(charts.get() + 1);
    return () => charts.set(charts.get() - 1);
  }, [place]);
  const here = logosOf(useWorn()).filter(
    (logo) =>
      logo.place === place || (logo.place === "under_chart" && place === "bottom" && chartless),
  );
  if (here.length === 0) return null;
  return (
    <span class="brand-logos" data-place={place}>
      {here.map((logo, index) => (
        <LogoImage key={`${index}${logo.link}`} logo={logo} />
      ))}
    </span>
  );
}

export function LogoImage({ logo }: { logo: PlacedLogo }) {
  const [broken, setBroken] = useState(false);
  if (broken) return null;
  return (
    <img
      class="brand-logo"
      src={phoneSized(logo.link)}
      alt="Logo"
      style={{ "--logo-scale": logo.scale }}
      onError={() => setBroken(true)}
    />
  );
}

/** The three places along the top, as one row. */
export function TopLogos() {
  if (!logosOf(useWorn()).some((logo) => TOP.includes(logo.place))) return null;
  return (
    <div class="brand-top">
      {TOP.map((place) => (
        <BrandLogo key={place} place={place} />
      ))}
    </div>
  );
}
