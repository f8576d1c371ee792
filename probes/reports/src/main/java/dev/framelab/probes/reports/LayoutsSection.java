package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.memory.writeup.LayoutTables;
import dev.framelab.probes.memory.writeup.SettingsView;
import dev.framelab.probes.memory.writeup.TypeView;
import java.util.ArrayList;
import java.util.List;

/**
 * The C++ types in detail, for the templates named "layouts".
 *
 * @param withMaps whether each type has its byte map, as it does where no other section has them
 */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
record LayoutsSection(CppFacts facts, boolean withMaps) {
  Table cppSummary() {
    return LayoutTables.summary(facts);
  }

  boolean hasBudget() {
    return !facts.frames().isEmpty();
  }

  List<Table> cppBudget() {
    List<Table> tables = new ArrayList<>();
    if (hasBudget()) {
      tables.add(LayoutTables.budget(facts.frames()));
    }
    LayoutTables.lists(facts.frames()).ifPresent(tables::add);
    return tables;
  }

  /** Beside Java's sizes the sums have a table of their own. */
  List<String> sums() {
    return withMaps ? LayoutTables.arithmetic(facts) : List.of();
  }

  boolean hasCppSettings() {
    return !facts.knownSettings().isEmpty();
  }

  List<SettingsView> cppSettings() {
    return SettingsView.of(facts);
  }

  List<String> leftOut() {
    return facts.leftOut();
  }

  List<TypeView> cppTypes() {
    return facts.types().stream().map(TypeView::of).toList();
  }
}
