package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.ForgottenAssets;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import java.util.function.LongConsumer;

/** Stores what is left of the destroyed assets that are no longer listed: a chunk for each line. */
final class ForgottenChunks implements OptionalChunks {
  private static final String KIND = "gone";

  @Override
  public List<Part> write(Run run) {
    return run.omitted().byLoad().stream()
        .map(assets -> new Part(-1, () -> new Chunk(KIND, Json.bytes(assets))))
        .toList();
  }

  @Override
  public void read(Chunk chunk, Recording run, LongConsumer take) {
    if (chunk.kind().equals(KIND)) {
      take.accept(4L * chunk.body().length);
      run.forgot(Json.read(chunk, ForgottenAssets.class));
    }
  }
}
