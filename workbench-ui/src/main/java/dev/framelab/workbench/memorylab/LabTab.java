package dev.framelab.workbench.memorylab;

import javafx.scene.Node;

/** One of the lab's tabs. */
interface LabTab {
  Node node();

  /** Gives the keyboard to the control that is used first. */
  void focus();
}
