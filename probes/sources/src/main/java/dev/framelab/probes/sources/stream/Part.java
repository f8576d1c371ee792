package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.agrona.collections.IntArrayList;

/** What one side of the program did for one frame: its spans, its pairs and its marks. */
final class Part {
  /** Further pairs of a frame are only counted. */
  static final int MAX_PAIRS = 1_000_000;

  final List<Span> spans = new ArrayList<>();
  final IntArrayList pairIds = new IntArrayList();
  final MarkBook.Page marks = new MarkBook.Page();
  final FrameFigures figures = new FrameFigures();

  /** The assets that were retained, or created, while this part was being filled. */
  final Set<Asset> held = new HashSet<>();

  /** Each asset of the pairs, with the place of its first draw. */
  final Map<Asset, Integer> drawn = new LinkedHashMap<>();

  /** An asset remembers a part by this, which spares a look-up and keeps no frame alive. */
  private final Object token = new Object();

  long pairs;

  /** {@link Layout#LOST} and {@link Layout#PAUSED}, if either came while it was being made. */
  int flags;

  /** The number that its frame is expected to have. */
  long frame;

  Part(long frame) {
    this.frame = frame;
  }

  void span(SpanKind kind, long start, long end) {
    span(kind, start, end, end - start);
  }

  void span(SpanKind kind, long start, long end, long nanos) {
    spans.add(new Span(kind, start, Math.max(start, end), Math.max(0, nanos)));
  }

  void pair(Asset mesh, Asset effect, int place) {
    if (pairs < MAX_PAIRS) {
      draw(mesh, place);
      draw(effect, place);
    }
    pair(mesh.id, effect.id);
  }

  void pair(int meshId, int effectId) {
    if (pairs++ < MAX_PAIRS) {
      pairIds.addInt(meshId);
      pairIds.addInt(effectId);
    }
  }

  void hold(Asset asset) {
    if (asset.lastHeldIn != token && held.size() < MAX_PAIRS) {
      asset.lastHeldIn = token;
      held.add(asset);
    }
  }

  private void draw(Asset asset, int place) {
    if (asset.lastDrawnIn != token) {
      asset.lastDrawnIn = token;
      drawn.putIfAbsent(asset, place);
    }
  }
}
