/** A made-up cloud for previews. */

import type { Look, Word } from "./view";

const WORDS = {
  es: `confianza,comunicación,respeto,innovación,pasión,empatía,compromiso,humor,liderazgo,
    servicio al cliente,diversidad,creatividad,escucha,alegría,propósito,café,talento,apoyo,foco,
    constancia,ideas,humildad,energía,aprender,calma,metas,valentía,unión,orden,gratitud,equidad,
    visión,paciencia,curiosidad,ritmo,lealtad`,
  en: `trust,communication,respect,innovation,passion,empathy,commitment,humour,leadership,
    customer service,diversity,creativity,listening,joy,purpose,coffee,talent,support,focus,grit,
    ideas,humility,energy,learning,calm,goals,courage,unity,order,gratitude,fairness,vision,
    patience,curiosity,rhythm,loyalty`,
};

const plain = (text: string) => text.toLowerCase();

/** `own` are the entries made in the preview, which count too unless they were held. */
export function sampleCloud(
  language: keyof typeof WORDS,
  look: Look,
  choices: readonly string[],
  own: readonly { id: string; text: string; held: boolean }[] = [],
) {
  const texts = choices.length ? choices : WORDS[language].split(",").map((text) => text.trim());
  const words: Word[] = [];
  function add(id: string, text: string, count: number): void {
    const at = words.length;
    const colour = look.colours === "sequence" ? at : (at * at * 7 + text.length) % 101;
    words.push({ id, text, count, colour, also: [] });
  }
  for (const [at, text] of texts.entries()) add(`sample-${at}`, text, Math.ceil(48 / (at + 2)));
  for (const { id, text } of own.filter(({ held }) => !held)) {
    const same = words.find((word) => plain(word.text) === plain(text));
    if (same) Object.assign(same, { count: same.count + 1, also: [id] });
    else add(id, text, 1);
  }
  const entries = words.reduce((sum, word) => sum + word.count, 0);
  return { words, total_words: words.length, total_entries: entries };
}
