import type { ComponentType } from "preact";
import { Unreachable } from "../api/errors";
import { useLoad } from "../lib/async";
import { ErrorNote, Loading } from "./Status";

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  return (props: P) => {
    const { error } = useLoad(async () => {
      Loaded = await load();
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // Browsers remember a failed import, and a deploy renames the chunks: only a reload cures both.
    return error ? (
      <ErrorNote error={new Unreachable()} retry={() => location.reload()} />
    ) : (
      <Loading />
    );
  };
}
