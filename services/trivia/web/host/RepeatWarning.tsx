import { call } from "@web/engine/calls";
import { Alert } from "@web/kit/Alert";
import { useLoad } from "@web/shell/requests";
import { defineTexts, formatNumber, useTexts } from "@web/shell/texts";
import { type Access, readRoom } from "../room";

const texts = defineTexts({
  es: {
    played: (n: number) =>
      `${n === 1 ? "1 persona ya jugó" : `${formatNumber(n)} personas ya jugaron`} esta trivia.`,
    advice:
      "Quien repita no sumará en el ranking general, que cuenta solo el primer intento. Se cambia en las reglas del ranking.",
  },
  en: {
    played: (n: number) =>
      `${n === 1 ? "1 person has" : `${formatNumber(n)} people have`} already played this trivia.`,
    advice:
      "Playing again adds nothing to the general ranking, which counts only the first play. The ranking's rules can change that.",
  },
});

interface RankingRules {
  settings: { games: { game: string; counted: boolean; repeats: string }[] };
}

/** How many would play for nothing. With ranking away, its default is assumed. */
async function countUnscored(access: Access): Promise<number> {
  const { earlier_players: earlier, event_id: eventId } = await readRoom(access);
  if (!earlier) return 0;
  const wanted = { game: "ranking", path: `/events/${eventId}/settings`, token: access.token };
  const rules = await call<RankingRules>(wanted).catch(() => null);
  const own = rules?.settings.games.find(({ game }) => game === "trivia");
  return !own || (own.counted && ["default", "first"].includes(own.repeats)) ? earlier : 0;
}

/** For the lobby, where the host can still do something about it. */
export function RepeatWarning({ access }: { access: Access }) {
  const t = useTexts(texts);
  const { data: unscored } = useLoad(() => countUnscored(access), [access.id]);
  return unscored ? <Alert tone="info">{`${t.played(unscored)} ${t.advice}`}</Alert> : null;
}
