import { Crown } from "lucide-preact";
import { formatNumber, useLanguage } from "../shell/texts";
import { Avatar } from "./marks";
import "./Podium.css";

export interface Finisher {
  id: string;
  name: string;
  avatar?: string | null;
  points: number;
  /** Given when places can be shared; otherwise the order decides. */
  position?: number;
}

/** The first three, best first. They rise from third to first in about two seconds. */
export function Podium({ finishers }: { finishers: readonly Finisher[] }) {
  useLanguage();
  return (
    <ol class="podium">
      {finishers.slice(0, 3).map(({ id, name, avatar, points, position }, index) => {
        const place = position ?? index + 1;
        return (
          <li key={id} data-position={place}>
            <div class="podium-who">
              {place === 1 && <Crown aria-hidden />}
              <Avatar id={id} name={name} avatar={avatar} />
              <bdi class="podium-name">{name}</bdi>
            </div>
            <div class="podium-step">
              <span class="podium-place">{place}</span>
              <span class="podium-points">{formatNumber(points)} pts</span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
