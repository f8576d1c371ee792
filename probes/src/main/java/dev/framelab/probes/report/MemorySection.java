package dev.framelab.probes.report;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.analysis.Allocation;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.SizeRow;
import dev.framelab.probes.layout.Config;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.layout.CppFacts;
import dev.framelab.probes.layout.Size;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.markup.ByteMapView;
import dev.framelab.probes.markup.Table;
import dev.framelab.probes.project.SampleFacts;
import dev.framelab.probes.writeup.LayoutTables;
import dev.framelab.probes.writeup.TypeView;
import java.util.List;

/** What the report's memory templates read. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
final class MemorySection {
  private final Analysis analysis;
  private final CppFacts facts;

  record Json(boolean own, List<String> notes, CppFacts facts) {}

  record Maps(String label, List<MapColumn> columns) {}

  record MapColumn(String heading, String bytes, String note, List<ByteMapView> maps) {}

  MemorySection(Analysis analysis) {
    this.analysis = analysis;
    CppBudget own = analysis.ownCpp();
    facts =
        own == null
            ? SampleFacts.of(analysis.shape(), Config.DEBUG)
            : requireNonNullElse(own.facts(), new CppFacts(List.of(), List.of(), List.of()));
  }

  /** The JSON report's {@code cpp}. */
  Json json() {
    return new Json(analysis.ownCpp() != null, analysis.cpp().notes(), facts);
  }

  Table sizes() {
    return Tables.sizes(analysis);
  }

  List<String> sizeNotes() {
    return analysis.cpp().notes();
  }

  Table arithmetic() {
    return Tables.arithmetic(analysis);
  }

  Table otherMemory() {
    return Tables.otherMemory(analysis);
  }

  String allocationFormula() {
    return Allocation.FORMULA;
  }

  Table cppSummary() {
    return LayoutTables.summary(facts);
  }

  List<Table> cppBudget() {
    return facts.frames().isEmpty() ? List.of() : List.of(LayoutTables.budget(facts.frames()));
  }

  List<String> leftOut() {
    return facts.leftOut();
  }

  List<TypeView> cppTypes() {
    return facts.types().stream().map(TypeView::of).toList();
  }

  List<Maps> byteMaps() {
    return analysis.sizes().stream()
        .filter(row -> row.type() != SizedType.FRAMES)
        .map(
            row ->
                new Maps(
                    row.type().label(),
                    row.columns().stream().map(MemorySection::mapColumn).toList()))
        .toList();
  }

  private static MapColumn mapColumn(SizeRow.Column column) {
    Size size = column.size();
    return size == null
        ? new MapColumn(column.heading(), column.bytes(), "", List.of())
        : new MapColumn(
            column.heading(),
            column.bytes() + " bytes",
            size.note(),
            size.maps().stream().map(ByteMapView::of).toList());
  }
}
