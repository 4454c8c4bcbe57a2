import { ImageDown } from "lucide-preact";
import { Button } from "../kit/Button";
import { toast } from "../kit/Toasts";
import { asProblem } from "../shell/problem";
import { useTexts } from "../shell/texts";
import { type Picture, savePicture } from "./pictures";
import { texts } from "./texts";
import "./results.css";

export function PictureButtons(picture: Picture) {
  const t = useTexts(texts);
  return (
    <div class="results-pictures">
      <ImageDown aria-hidden />
      {(["png", "jpg"] as const).map((format) => (
        <Button
          key={format}
          variant="ghost"
          size="small"
          aria-label={t.picture(format.toUpperCase(), picture.title)}
          onClick={() =>
            savePicture(picture, format).catch((error) => toast(asProblem(error).detail, "wrong"))
          }
        >
          {format.toUpperCase()}
        </Button>
      ))}
    </div>
  );
}
