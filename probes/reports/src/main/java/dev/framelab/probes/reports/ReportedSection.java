package dev.framelab.probes.reports;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.run.analysis.ReportedSizes;
import java.util.List;

/** A C++ program's own sizes, for the templates named "reported" and for JSON. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
record ReportedSection(ReportedSizes sizes) {
  List<Table> types() {
    return sizes.rows().isEmpty() ? List.of() : List.of(Tables.reportedSizes(sizes));
  }

  List<String> notes() {
    return sizes.notes();
  }

  List<LayoutsSection> layouts() {
    return sizes.facts().filter(facts -> !facts.types().isEmpty()).stream()
        .map(facts -> new LayoutsSection(facts, true))
        .toList();
  }

  /** Fills the keys "reportedSizes", "sizes" and "cpp". */
  void json(ObjectNode root) {
    ObjectNode reported = root.putObject("reportedSizes");
    ArrayNode types = reported.putArray("types");
    for (ReportedSizes.Row row : sizes.rows()) {
      types
          .addObject()
          .put("type", row.type())
          .put("kind", row.kind())
          .put("bytes", row.bytes())
          .put("alive", row.alive())
          .put("aliveBytes", row.aliveBytes())
          .put("layoutBytes", row.layoutBytes())
          .put("check", row.check().id())
          .put("note", row.note());
    }
    CppBudget layouts = sizes.layouts();
    reported.put("layoutBuild", layouts == null ? null : sizes.layoutBuild());
    sizes.notes().forEach(reported.putArray("notes")::add);
    if (layouts == null) {
      return;
    }
    ArrayNode list = root.putArray("sizes");
    for (SizedType type : SizedType.values()) {
      list.addObject()
          .put("type", type.id())
          .putNull("javaBytes")
          .put("cppX64Bytes", layouts.size(type, Target.X64).map(Size::bytes).orElse(null))
          .put("cppX86Bytes", layouts.size(type, Target.X86).map(Size::bytes).orElse(null))
          .putNull("comparableX64Bytes")
          .putNull("comparableX86Bytes");
    }
    CppFacts facts = sizes.facts().orElse(CppFacts.NONE);
    root.set("cpp", JsonReport.tree(new MemorySection.Json(true, layouts.notes(), facts)));
  }
}
