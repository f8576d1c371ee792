package dev.framelab.workbench.panels;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.View;
import javafx.scene.Node;

/** One view of the run, in the window. It is shown only runs that have what it needs. */
public interface Panel {
  /**
   * What a panel says of itself.
   *
   * @param help "What am I looking at", for someone who meets the idea for the first time
   */
  record About(View view, String help) {}

  About about(Outline run);

  Node content();

  /** Shows the run as it is now, and returns a few words for the title bar. */
  String show(Analysis analysis);
}
