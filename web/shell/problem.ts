import { currentLanguage, defineTexts } from "./texts";

/** Services translate their own refusals; these come from the network or the gateway. */
const texts = defineTexts({
  es: {
    network: "No hay conexión. Revisa tu red e inténtalo de nuevo.",
    service_unavailable: "El servicio no responde por ahora. Inténtalo en unos segundos.",
    body_too_large: "Lo que enviaste es demasiado grande.",
    not_found: "No encontramos lo que buscas.",
    unexpected: "Algo salió mal. Inténtalo de nuevo.",
  },
  en: {
    network: "There is no connection. Check your network and try again.",
    service_unavailable: "The service is not responding. Try again in a few seconds.",
    body_too_large: "What you sent is too large.",
    not_found: "We could not find what you are looking for.",
    unexpected: "Something went wrong. Try again.",
  },
});

type OwnCode = keyof typeof texts.es;

export interface FieldProblem {
  field: string | null;
  code: string;
  detail: string;
}

/** A failure whose `detail` is ready to show. `status` is 0 when no HTTP reply carried it. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: string,
    readonly field: string | null = null,
    /** Every field at fault, when the input did not validate. */
    readonly errors: readonly FieldProblem[] = [],
  ) {
    super(detail);
  }
}

/** The messages to put beside a form's fields, by dotted path. */
export function fieldErrors(problem: Problem | null | undefined): Record<string, string> {
  const faults = problem?.errors.length ? problem.errors : problem?.field ? [problem] : [];
  return Object.fromEntries(faults.map(({ field, detail }) => [field ?? "", detail]).reverse());
}

export function ownProblem(code: OwnCode, status = 0): Problem {
  return new Problem(status, code, texts[currentLanguage()][code]);
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  console.error(error);
  return ownProblem("unexpected");
}

export async function problemFrom(response: Response): Promise<Problem> {
  const { status } = response;
  const { code, detail, field, errors } = (await response.json().catch(() => null)) ?? {};
  if (code === "service_unavailable" || code === "body_too_large" || code === "not_found") {
    return ownProblem(code, status);
  }
  if (typeof code === "string" && typeof detail === "string") {
    return new Problem(status, code, detail, field ?? null, errors ?? []);
  }
  return ownProblem(status > 501 ? "service_unavailable" : "unexpected", status);
}
