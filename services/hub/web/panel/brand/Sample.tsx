import { BrandLogo } from "@web/brand/BrandLogo";
import { type Brand, LocalBrand } from "@web/brand/brand";
import { logosOf } from "@web/brand/logos";
import { tokensOf } from "@web/brand/tokens";
import { Badge, Logo } from "@web/kit/marks";
import { PhoneLayout } from "@web/kit/PhoneLayout";
import { optionColour } from "@web/kit/palette";
import { Shape } from "@web/kit/Shape";
import { useTexts } from "@web/shell/texts";
import { Check, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { brandTexts } from "./texts";
import "./Sample.css";

/** A picture of a brand inside the panel. Nothing in it can be reached or pressed. */
function Dressed(props: { brand: Brand; class: string; children: ComponentChildren }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    for (const button of box.current?.querySelectorAll("button") ?? []) button.tabIndex = -1;
  });
  return (
    <LocalBrand.Provider value={props.brand}>
      <span
        ref={box}
        class={`brand-dressed ${props.class}`}
        style={tokensOf(props.brand, true)}
        aria-hidden="true"
      >
        {props.children}
      </span>
    </LocalBrand.Provider>
  );
}

/** A phone's screen that uses every colour, in the real layout. */
export function Sample({ brand }: { brand: Brand }) {
  const t = useTexts(brandTexts);
  const action = <span class="button button-primary">{t.next}</span>;
  return (
    <Dressed brand={brand} class="brand-sample">
      <PhoneLayout participant={{ id: "sample", name: "Camila" }} points={1250} action={action}>
        <span class="brand-sample-progress" />
        <span class="display brand-sample-question">{t.question}</span>
        <div class="brand-sample-options">
          {t.options.map((option, index) => (
            <span key={option} style={{ background: optionColour(index) }}>
              <Shape index={index} />
              {option}
            </span>
          ))}
        </div>
        <BrandLogo place="under_chart" />
        <div class="row brand-sample-verdicts">
          <Badge tone="right" icon={Check}>
            {t.right}
          </Badge>
          <Badge tone="wrong" icon={X}>
            {t.wrong}
          </Badge>
        </div>
      </PhoneLayout>
    </Dressed>
  );
}

export function Thumbnail({ brand }: { brand: Brand }) {
  const t = useTexts(brandTexts);
  const [logo] = logosOf(brand);
  const sized = { ...brand, logo_size: 80, alternate_logo_size: 80 };
  return (
    <Dressed brand={sized} class="brand-thumbnail">
      <span class="brand-thumbnail-head" data-plain={!logo?.place.startsWith("top") || undefined}>
        <Logo />
      </span>
      <span class="display">{t.question}</span>
      <span class="brand-thumbnail-foot">
        {[0, 1, 2, 3].map((index) => (
          <i key={index} style={{ background: optionColour(index) }} />
        ))}
        <b>{t.next}</b>
      </span>
    </Dressed>
  );
}
