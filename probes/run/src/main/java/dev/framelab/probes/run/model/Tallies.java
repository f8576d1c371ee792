package dev.framelab.probes.run.model;

import dev.framelab.probes.run.model.HeapPast.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds allocations up by line and class. */
public final class Tallies {
  /** Past this many, the smallest are added up as one. */
  public static final int MOST = 500;

  public static final String OTHERS = "(smaller sites together)";

  private final Map<Key, long[]> sums = new HashMap<>();

  private record Key(@Nullable CodeLine line, String type) {}

  public void add(Tally tally) {
    long[] sum = sums.computeIfAbsent(new Key(tally.line(), tally.type()), unused -> new long[2]);
    sum[0] += tally.bytes();
    sum[1] += tally.objects();
  }

  /** The largest first, and at most {@link #MOST}. */
  public List<Tally> largestFirst() {
    List<Tally> all = new ArrayList<>();
    sums.forEach((key, sum) -> all.add(new Tally(key.line(), key.type(), sum[0], sum[1])));
    all.sort(
        Comparator.<Tally>comparingLong(tally -> -tally.bytes())
            .thenComparing(tally -> tally.line() == null ? "" : tally.line().site())
            .thenComparing(Tally::type));
    if (all.size() <= MOST) {
      return List.copyOf(all);
    }
    Tallies fewer = new Tallies();
    for (int i = 0; i < all.size(); i++) {
      Tally tally = all.get(i);
      fewer.add(i < MOST - 1 ? tally : new Tally(null, OTHERS, tally.bytes(), tally.objects()));
    }
    return fewer.largestFirst();
  }
}
