package dev.framelab.probes.run.store;

import dev.framelab.probes.common.sizes.ClassCensus;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import java.util.function.LongConsumer;

/** Stores the latest count of a game's classes, in one chunk. */
final class CensusChunks implements OptionalChunks {
  private static final String KIND = "clss";
  private static final int BYTES_PER_JSON_BYTE = 4;

  @Override
  public List<Part> write(Run run) {
    ClassCensus census = run.census();
    return census == null
        ? List.of()
        : List.of(new Part(-1, () -> new Chunk(KIND, Json.bytes(census))));
  }

  @Override
  public void read(Chunk chunk, Recording run, LongConsumer take) {
    if (chunk.kind().equals(KIND)) {
      take.accept((long) BYTES_PER_JSON_BYTE * chunk.body().length);
      run.classesCounted(Json.read(chunk, ClassCensus.class));
    }
  }
}
