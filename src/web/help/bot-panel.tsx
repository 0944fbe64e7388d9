import type { JSX } from "preact";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { botThought, type Pace, pace, stopBot } from "./bot.ts";

const PACE_NAMES: Record<Pace, string> = { slow: "Slow", steady: "Steady", fast: "Fast" };

function setPace(chosen: Pace): void {
  pace.value = chosen;
}

export function BotPanel(): JSX.Element {
  return (
    <section class="panel result" aria-label="Bot">
      <p>
        <strong>The bot is playing</strong> <span class="soft">{botThought}</span>
      </p>
      <div class="tools">
        <Choice bare label="Pace" value={pace.value} options={PACE_NAMES} onChange={setPace} />
        <Button look="primary" onClick={stopBot}>
          Stop
        </Button>
      </div>
    </section>
  );
}
