import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Loading } from "../kit/Spinner";
import { ErrorState } from "../kit/States";
import { Toasts } from "../kit/Toasts";
import { ownProblem } from "./problem";
import { useLoad } from "./requests";
import { followHistory, usePlace } from "./router";
import { findPage } from "./services";
import { useLanguage } from "./texts";

const notFound = { load: () => import("./NotFound"), params: {} };

export function App() {
  const { path, search } = usePlace();
  const language = useLanguage();
  useEffect(() => followHistory((to) => findPage(to) !== null), []);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <>
      <Page key={findPage(path)?.key ?? path} path={path} search={search} />
      <Toasts />
    </>
  );
}

function Page({ path, search }: { path: string; search: string }) {
  const page = findPage(path) ?? notFound;
  const { data, problem } = useLoad(async () => page.load(), []);
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (data && !crash) {
    return <data.default params={page.params} query={new URLSearchParams(search)} />;
  }
  // Browsers remember a failed import, and an upgrade renames the files: only a reload cures both.
  const failure = crash ? ownProblem("unexpected") : problem && ownProblem("network");
  return (
    <main class="centered-page">
      {failure ? <ErrorState problem={failure} onRetry={() => location.reload()} /> : <Loading />}
    </main>
  );
}
