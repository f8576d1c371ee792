package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.HeapPast;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Tallies;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Stores what is known of the heap beyond each frame's own figures. */
final class HeapChunks implements OptionalChunks {
  private static final String HEAP = "heap";
  private static final String SITES = "site";
  private static final int BYTES_PER_JSON_BYTE = 4;

  /** Far above any time or sum of bytes, and so low that a run's sums cannot overflow. */
  private static final long LARGEST = 1L << 54;

  /** The body of the one {@link #HEAP} chunk. A reading is its time, its bytes and its pause. */
  record Body(boolean traced, long bytes, List<long[]> collections, List<long[]> checks) {}

  @Override
  public List<Part> write(Run run) {
    HeapPast heap = run.heap();
    List<Part> parts = new ArrayList<>();
    if (!heap.equals(HeapPast.NONE)) {
      Body body =
          new Body(heap.traced(), heap.maxBytes(), rows(heap.collections()), rows(heap.checks()));
      parts.add(new Part(-1, () -> new Chunk(HEAP, Json.bytes(body))));
    }
    for (HeapPast.Stretch stretch : heap.stretches()) {
      parts.add(new Part(stretch.last(), () -> new Chunk(SITES, Json.bytes(stretch))));
    }
    return parts;
  }

  @Override
  public void read(Chunk chunk, Recording run, LongConsumer take) {
    if (chunk.kind().equals(HEAP)) {
      take.accept((long) BYTES_PER_JSON_BYTE * chunk.body().length);
      Body body = Json.read(chunk, Body.class);
      if (body.traced()) {
        run.heap().trace();
      }
      run.heap().limited(body.bytes());
      body.collections().forEach(row -> run.heap().collected(reading(row)));
      body.checks().forEach(row -> run.heap().checked(reading(row)));
    } else if (chunk.kind().equals(SITES)) {
      take.accept((long) BYTES_PER_JSON_BYTE * chunk.body().length);
      HeapPast.Stretch stretch = Json.read(chunk, HeapPast.Stretch.class);
      Refusal.require(
          SITES,
          stretch.frames() >= 1
              && stretch.frames() <= stretch.last() - stretch.first() + 1
              && stretch.tallies().size() <= Tallies.MOST
              && stretch.tallies().stream().allMatch(tally -> tally.bytes() <= Json.LARGE));
      run.heap().traced(stretch, 0);
    }
  }

  private static List<long[]> rows(List<HeapPast.Reading> readings) {
    return readings.stream().map(r -> new long[] {r.time(), r.bytes(), r.pauseNanos()}).toList();
  }

  private static HeapPast.Reading reading(long[] row) {
    Refusal.require(
        HEAP, row.length >= 3 && LongStream.of(row).allMatch(n -> n >= 0 && n <= LARGEST));
    return new HeapPast.Reading(row[0], row[1], row[2]);
  }
}
