package dev.framelab.probes.reports;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.run.analysis.Allocation;
import dev.framelab.probes.run.analysis.AllocationSites;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.HeapTrend;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.HeapPast;
import java.util.List;

/** The JSON report's keys about garbage and the heap. */
final class HeapJson {
  private HeapJson() {}

  static void write(ObjectNode root, ObjectNode allocation, Analysis analysis) {
    HeapPast past = analysis.run().heap();
    AllocationSites traced = AllocationSites.of(analysis);
    allocation
        .put("loadBytesPerFrame", analysis.allocation().map(Allocation::forLoads).orElse(null))
        .put("traced", past.traced())
        .put("sitesNote", analysis.run().has(Capability.HEAP) ? traced.note() : null)
        .putNull("sites");
    if (traced.sites() != null) {
      ArrayNode sites = allocation.putArray("sites");
      for (AllocationSites.Site site : traced.sites()) {
        sites
            .addObject()
            .put("site", site.site())
            .put("type", site.type())
            .put("bytesPerFrame", site.bytesPerFrame())
            .put("objectsPerFrame", site.objectsPerFrame());
      }
    }
    if (past.collections().isEmpty() && past.checks().isEmpty()) {
      root.putNull("heap");
      return;
    }
    HeapTrend trend = HeapTrend.of(analysis);
    HeapTrend.Growth growth = trend.growth();
    ObjectNode heap =
        root.putObject("heap")
            .put("maxBytes", past.maxBytes() == 0 ? null : Long.valueOf(past.maxBytes()))
            .put("keptBytes", trend.keptBytes().orElse(null))
            .put(
                "growthBytesPerSecond",
                growth == null ? null : Long.valueOf(growth.bytesPerSecond()));
    points(heap.putArray("collections"), trend.collections());
    points(heap.putArray("checks"), trend.checks());
  }

  private static void points(ArrayNode list, List<HeapTrend.Point> points) {
    points.forEach(
        point -> list.addObject().put("frame", point.frame()).put("bytes", point.bytes()));
  }
}
