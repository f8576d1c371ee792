package dev.framelab.probes.report;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.AssetRow;
import dev.framelab.probes.analysis.KeyNames;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.capture.FrameRecord;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** One row for each measured frame. A cell is empty where nothing was measured. */
final class CsvReport {
  private static final int MAX_ASSET_COLUMNS = 100;

  private CsvReport() {}

  static void write(Analysis analysis, Writer out) throws IOException {
    List<AssetRow> assets = analysis.assets().stream().limit(MAX_ASSET_COLUMNS).toList();
    List<String> head =
        new ArrayList<>(
            List.of(
                "frame",
                "engineFrame",
                "structure",
                "keys",
                "steps",
                "pairs",
                "dropped",
                "drawCalls",
                "binds"));
    Stream.of(Measure.values()).forEach(measure -> head.add(measure.id() + "Ms"));
    head.addAll(List.of("applicationBytes", "renderBytes"));
    // The prefix also keeps a name such as =1+1 from being a formula.
    assets.forEach(row -> head.add("references:" + row.asset().name()));
    CSVFormat.RFC4180.printRecord(out, head.toArray());

    for (FrameRecord frame : analysis.frames()) {
      List<Object> cells = new ArrayList<>();
      cells.add(frame.number() - analysis.frames().get(0).number());
      cells.add(frame.number());
      cells.add(frame.structure());
      cells.add(KeyNames.in(frame.keysRead()).stream().map(KeyNames::of).collect(joining(" ")));
      cells.addAll(
          List.of(frame.steps(), frame.pairs(), frame.dropped(), frame.drawCalls(), frame.binds()));
      for (Measure measure : Measure.values()) {
        cells.add(
            measure.occurredIn(frame)
                ? BigDecimal.valueOf(measure.nanos(frame), 6).toPlainString()
                : "");
      }
      cells.add(frame.applicationBytes() < 0 ? "" : frame.applicationBytes());
      cells.add(frame.renderBytes() < 0 ? "" : frame.renderBytes());
      for (AssetRow row : assets) {
        cells.add(
            row.history()
                .at(frame.number())
                .map(count -> Integer.toString(count.references()))
                .orElse(""));
      }
      CSVFormat.RFC4180.printRecord(out, cells.toArray());
    }
  }
}
