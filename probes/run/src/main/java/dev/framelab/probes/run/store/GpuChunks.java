package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Stores each line's GPU objects over the frames, and the stalls. */
final class GpuChunks implements OptionalChunks {
  private static final String LINE = "objs";
  private static final String STALLS = "stal";
  private static final String EXTENT = "gpux";
  private static final int ENTRIES_IN_A_CHUNK = 2_000;
  private static final int BYTES_PER_JSON_BYTE = 2;

  record Stalls(List<GpuPast.Stall> stalls) {}

  /** It follows the others, and says how far they can be trusted. */
  record Extent(long knownFrom, boolean complete) {}

  @Override
  public List<Part> write(Run run) {
    GpuPast gpu = run.gpu();
    List<Part> parts = new ArrayList<>();
    for (GpuPast.Line line : gpu.lines()) {
      parts.addAll(
          pieces(LINE, line.levels(), some -> new GpuPast.Line(line.kind(), line.site(), some)));
    }
    parts.addAll(pieces(STALLS, gpu.stalls(), Stalls::new));
    if (!gpu.equals(GpuPast.NONE)) {
      parts.add(part(EXTENT, new Extent(gpu.knownFrom(), gpu.complete())));
    }
    return parts;
  }

  @Override
  public void read(Chunk chunk, Recording run, LongConsumer take) {
    if (List.of(LINE, STALLS).contains(chunk.kind())) {
      take.accept((long) BYTES_PER_JSON_BYTE * chunk.body().length);
    }
    switch (chunk.kind()) {
      case LINE -> {
        GpuPast.Line line = Json.read(chunk, GpuPast.Line.class);
        line.levels().forEach(level -> run.gpu().counted(line.kind(), line.site(), level));
      }
      case STALLS -> Json.read(chunk, Stalls.class).stalls().forEach(run.gpu()::stalled);
      case EXTENT -> {
        Extent extent = Json.read(chunk, Extent.class);
        run.gpu().dropBefore(extent.knownFrom());
        if (!extent.complete()) {
          run.gpu().missedSome();
        }
      }
      default -> {}
    }
  }

  private static <T> List<Part> pieces(String kind, List<T> all, Function<List<T>, Record> body) {
    List<Part> parts = new ArrayList<>();
    for (int from = 0; from < all.size(); from += ENTRIES_IN_A_CHUNK) {
      int to = Math.min(all.size(), from + ENTRIES_IN_A_CHUNK);
      parts.add(part(kind, body.apply(all.subList(from, to))));
    }
    return parts;
  }

  private static Part part(String kind, Record body) {
    return new Part(-1, () -> new Chunk(kind, Json.bytes(body)));
  }
}
