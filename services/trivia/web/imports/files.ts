/** Sending a file of questions to be read, and saving one. */

import type { Question } from "@web/questions/editing/question";
import { saveFile } from "@web/results/files";
import { sendRequest } from "@web/shell/http";
import { ownProblem, problemFrom } from "@web/shell/problem";
import { currentLanguage, type Language } from "@web/shell/texts";
import type { components } from "../api.generated";

export type Preview = components["schemas"]["Preview"];
export type Ready = Preview["questions"][number];

export interface Exported {
  question: Question;
  category?: string;
  language?: Language;
}

const API = "/api/v1/trivia";
const LARGEST_FILE = 20 * 1024 * 1024;
const PATIENCE_MS = 80_000;

/** `fetch` cannot report how much it has sent. */
export async function previewOf(
  file: File,
  token: string,
  onProgress: (share: number) => void,
): Promise<Preview> {
  if (file.size > LARGEST_FILE) throw ownProblem("body_too_large", 413);
  const request = new XMLHttpRequest();
  request.open("POST", `${API}/imports`);
  request.setRequestHeader("Authorization", `Bearer ${token}`);
  request.setRequestHeader("Accept-Language", currentLanguage());
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
  request.upload.onload = () => onProgress(1);
  await new Promise((ended) => {
    request.onloadend = ended;
    request.send(file);
  });
  const { status, responseText } = request;
  if (status === 0) throw ownProblem("network");
  if (status !== 200) throw await problemFrom(new Response(responseText, { status }));
  return JSON.parse(responseText);
}

export const templateAddress = (language: Language) =>
  `${API}/imports/template?language=${language}`;

export async function saveQuestions(questions: Exported[], token: string): Promise<void> {
  const body = JSON.stringify({ questions });
  const request = new Request(`${API}/exports`, { method: "POST", body });
  const response = await sendRequest(request, { token, retryDelaysMs: [], timeoutMs: PATIENCE_MS });
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1];
  saveFile(await response.blob(), name ?? "questions.xlsx");
}
