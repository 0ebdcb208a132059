import type { Display, ScriptContext, Words } from '../discovery/script';

type Show<State, W extends Words> = (context: ScriptContext<State>) => Display<W>;

/** Draws the view back to `spanMetres` once the pilot has taken a find up. */
export function withWiderView<State, W extends Words>(spanMetres: number, show: Show<State, W>): Show<State, W> {
  return (context) => (context.encounter.started ? { ...show(context), spanMetres } : show(context));
}
