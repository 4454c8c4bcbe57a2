import { LanguageSwitch } from "@web/kit/LanguageSwitch";
import { Logo } from "@web/kit/marks";
import { Tabs } from "@web/kit/Tabs";
import { createApi, dataOf } from "@web/shell/api";
import type { PageProps } from "@web/shell/manifest";
import { useLoad } from "@web/shell/requests";
import { navigate } from "@web/shell/router";
import { services } from "@web/shell/services";
import { defineTexts, useTexts, useTitle } from "@web/shell/texts";
import { useTheme } from "@web/shell/theme";
import { useEffect, useRef } from "preact/hooks";
import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import type { paths } from "./api.generated";
import "./DocsPage.css";

const texts = defineTexts({
  es: { title: "Referencia de la API", services: "Servicios" },
  en: { title: "API reference", services: "Services" },
});

export default function DocsPage({ query }: PageProps) {
  const t = useTexts(texts);
  useTheme("panel");
  useTitle(t.title);
  const { data } = useLoad(() => dataOf(createApi<paths>().GET("/api/v1/hub/services")), []);
  const tabs = services
    .filter(({ name }) => data?.services.includes(name) ?? true)
    .map(({ name }) => ({ value: name, label: name }));
  const service = tabs.find((tab) => tab.value === query.get("service"))?.value ?? "hub";
  return (
    <main class="docs stack">
      <header class="row">
        <a href="/">
          <Logo />
        </a>
        <LanguageSwitch />
      </header>
      <h1>{t.title}</h1>
      <Tabs
        label={t.services}
        tabs={tabs}
        value={service}
        onChange={(name) => navigate(`/docs?service=${name}`, { replace: true })}
      >
        <Reference key={service} service={service} />
      </Tabs>
    </main>
  );
}

function Reference({ service }: { service: string }) {
  const viewer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Without a null validator, the viewer sends our address to an outside site.
    SwaggerUI({
      domNode: viewer.current,
      url: `/api/v1/${service}/openapi.json`,
      validatorUrl: null,
    });
  }, [service]);
  return <div ref={viewer} lang="en" />;
}
