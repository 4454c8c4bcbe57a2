import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { Alert } from "../../kit/Alert";
import { Dialog } from "../../kit/Dialog";
import { Spinner } from "../../kit/Spinner";
import { useAction } from "../../shell/requests";
import { navigate } from "../../shell/router";
import { defineTexts, useLanguage, useTexts } from "../../shell/texts";
import { usePanel } from "../context";
import { eventAddress } from "../hub";
import { useAdditions } from "../manifests";
import { activitiesApi } from "./api";
import { GameMark } from "./GameMark";

const texts = defineTexts({ es: { title: "Elige un juego" }, en: { title: "Choose a game" } });

export function AddActivityDialog({ eventId, onClose }: { eventId: string; onClose(): void }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { staff } = usePanel();
  const { games } = useAdditions();
  const [chosen, setChosen] = useState("");
  const { run, busy, problem } = useAction(async (game: string) => {
    setChosen(game);
    const { id } = await activitiesApi(staff, game).create(eventId);
    navigate(eventAddress(eventId, game, id));
  });
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="game-choices">
        {games.map((game) => (
          <button key={game.slug} type="button" value={game.slug} onClick={() => run(game.slug)}>
            <GameMark game={game} />
            <span>
              <strong>{game.name[language]}</strong>{" "}
              <span class="field-help">{game.blurb[language]}</span>
            </span>
            {busy && chosen === game.slug ? <Spinner /> : <ChevronRight aria-hidden />}
          </button>
        ))}
      </div>
      <Alert>{problem?.detail}</Alert>
    </Dialog>
  );
}
