package dev.framelab.workbench.panels;

import dev.framelab.probes.analysis.Analysis;
import javafx.scene.Node;

/** One view of the run. */
public interface Panel {
  String title();

  /** "What am I looking at", for someone who meets the idea for the first time. */
  String help();

  Node content();

  /** Shows the run as it is now, and returns a few words for the title bar. */
  String show(Analysis analysis);
}
