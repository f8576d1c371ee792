package dev.framelab.probes.reports;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.ByteMapView;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.project.SampleFacts;
import dev.framelab.probes.run.analysis.Allocation;
import dev.framelab.probes.run.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;

/** What the report's memory templates read. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
final class MemorySection {
  private final Analysis analysis;
  private final Sizes sizes;
  private final CppFacts facts;

  record Json(boolean own, List<String> notes, CppFacts facts) {}

  record Maps(String label, List<MapColumn> columns) {}

  record MapColumn(String heading, String bytes, String note, List<ByteMapView> maps) {}

  MemorySection(Analysis analysis) {
    this.analysis = analysis;
    sizes = Sizes.of(analysis);
    CppBudget own = analysis.ownCpp();
    facts =
        own == null
            ? SampleFacts.of(Sizes.shape(analysis), Config.DEBUG)
            : requireNonNullElse(own.facts(), CppFacts.NONE);
  }

  /** The JSON report's {@code cpp}. */
  Json json() {
    return new Json(analysis.ownCpp() != null, sizes.cpp().notes(), facts);
  }

  Table sizes() {
    return Tables.sizes(sizes);
  }

  List<String> sizeNotes() {
    return sizes.cpp().notes();
  }

  String capacityNote() {
    return sizes.note();
  }

  Table arithmetic() {
    return Tables.arithmetic(sizes);
  }

  Table otherMemory() {
    return Tables.otherMemory(analysis);
  }

  String allocationFormula() {
    return Allocation.formula(analysis.outline());
  }

  LayoutsSection layouts() {
    return new LayoutsSection(facts, false);
  }

  List<Maps> byteMaps() {
    List<Maps> maps = new ArrayList<>();
    for (SizeRow row : sizes.rows()) {
      if (row.type() != SizedType.FRAMES) {
        List<MapColumn> columns = row.columns().stream().map(MemorySection::mapColumn).toList();
        maps.add(new Maps(row.label(), columns));
      }
    }
    return maps;
  }

  private static MapColumn mapColumn(SizeRow.Column column) {
    Size size = column.size();
    if (size == null) {
      return new MapColumn(column.heading(), column.bytes(), "", List.of());
    }
    List<ByteMapView> maps = size.maps().stream().map(ByteMapView::of).toList();
    return new MapColumn(column.heading(), column.bytes() + " bytes", size.note(), maps);
  }
}
