import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Percent, Play } from "lucide-preact";
import type { JSX } from "preact";
import { timeText } from "../../play/words.ts";
import { Button } from "../ui/button.tsx";
import type { Coach } from "./coach.ts";
import { type Player, SPEEDS } from "./player.ts";

function Clock({ player }: { player: Player }): JSX.Element {
  return <span class="review-clock">{timeText(Math.max(0, player.time.value))}</span>;
}

function Speed({ player }: { player: Player }): JSX.Element {
  const choose = (event: Event) => {
    player.speed.value = Number((event.currentTarget as HTMLSelectElement).value);
  };
  return (
    <select class="review-speed" aria-label="Speed" value={player.speed.value} onChange={choose}>
      {SPEEDS.map((speed) => (
        <option key={speed} value={speed}>
          {speed}×
        </option>
      ))}
    </select>
  );
}

export function Transport({ player, coach }: { player: Player; coach: Coach }): JSX.Element {
  const atStart = player.moment.value === 0;
  const atEnd = player.moment.value === player.lastMoment;
  const isPlaying = player.isPlaying.value;
  return (
    <div class="transport">
      <Clock player={player} />
      <div class="transport-steps">
        <Button
          icon={ChevronsLeft}
          label="Previous key moment"
          disabled={atStart}
          onClick={() => player.leap(-1)}
        />
        <Button
          icon={ChevronLeft}
          label="Previous click"
          disabled={atStart}
          onClick={() => player.step(-1)}
        />
        <Button
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? "Pause" : "Play"}
          look="primary"
          onClick={() => player.togglePlaying()}
        />
        <Button icon={ChevronRight} label="Next click" disabled={atEnd} onClick={() => player.step(1)} />
        <Button
          icon={ChevronsRight}
          label="Next key moment"
          disabled={atEnd}
          onClick={() => player.leap(1)}
        />
      </div>
      <div class="transport-options">
        <Speed player={player} />
        <Button
          icon={Percent}
          label="Chances of a mine"
          pressed={coach.showsChances.value}
          onClick={() => coach.toggleChances()}
        />
      </div>
    </div>
  );
}
